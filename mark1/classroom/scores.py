"""A student's score over all the lessons that they have begun."""

from collections.abc import Collection
from typing import NamedTuple

from ..console.student.records import LessonRecord
from ..lessons.script import built_in_lessons
from .store import Student


class Score(NamedTuple):
    earned: int
    out_of: int | None  # None if the points of some lesson are not known


def records_of(student: Student) -> dict[str, LessonRecord]:
    """A record of format 1 does not say what its steps are worth. For a built-in lesson, the lesson does."""
    records = dict(student.results.lessons)
    for name, record in student.results.lessons.items():
        lesson = built_in_lessons().get(name)
        if lesson and not record.points and (lesson.title, len(lesson.steps)) == (record.title, record.step_count):
            records[name] = record.model_copy(update={"points": [step.worth for step in lesson.steps]})
    return records


def total(records: Collection[LessonRecord]) -> Score:
    known = [record.out_of for record in records if record.out_of is not None]
    return Score(sum(record.score for record in records), sum(known) if len(known) == len(records) else None)
