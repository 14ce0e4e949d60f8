"""What the teacher sees of the lessons: where each student is, how the room voted, and the rows of the CSV file."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from ..console.student.records import LessonRecord, StepRecord
from ..lessons.numbers import read_amount
from ..lessons.script import QUOTE, built_in_lessons
from . import scores
from .attendance import Attendance, Stay
from .store import Student

STUCK_SECONDS = 180
STUCK_WRONG_ANSWERS = 2
YES_OR_NO = {True: "yes", False: "no", None: ""}
STEP_COLUMNS: dict[str, Callable[[StepRecord], object]] = {
    "step": lambda step: step.number,
    "question": lambda step: step.question,
    "prediction": lambda step: step.prediction.text if step.prediction else "",
    "prediction_right": lambda step: YES_OR_NO[step.prediction.right] if step.prediction else "",
    "answers": lambda step: " | ".join(answer.text for answer in step.answers),
    "first_answer_right": lambda step: YES_OR_NO[step.answers[0].right] if step.answers else "",
    "written": lambda step: step.written,
    "tries": lambda step: step.tries,
    "hints": lambda step: step.hints,
    "shown": lambda step: YES_OR_NO[step.shown],
    "passed": lambda step: YES_OR_NO[step.passed],
}
STEP_ROW = ("nickname", "lesson", "steps_done", "step_count", *STEP_COLUMNS, "points", "earned")
COLUMNS = (*STEP_ROW, "score", "out_of")  # the last two are the student's, over all lessons


def student_row(student: Student, attendance: Attendance) -> dict[str, object]:
    """`lesson` and `step` are where the student is, or for one who is away, was last."""
    stay = attendance.stay_of(student.number)
    is_elsewhere = stay is not None and stay.place is None
    lessons = student.results.lessons
    return {
        "number": student.number,
        "nickname": student.nickname,
        "joined": student.joined,
        "may_rejoin": student.may_rejoin,
        "locked_out": attendance.is_locked_out(student.number) and not student.may_rejoin,
        "present": stay is not None,
        "lesson": None if is_elsewhere else student.lesson,
        "step": None if is_elsewhere else student.step,
        "stuck": _why_stuck(student, stay) if stay else None,
        "progress": {name: (lessons[name].steps_done, lessons[name].step_count) for name in _in_order(lessons)},
        "score": scores.total(scores.records_of(student).values()),
    }


def questions(students: list[Student]) -> list[dict[str, object]]:
    """Each step at which somebody chose or wrote something. A student's vote is their first choice.

    If a lesson has changed, each wording of a step is counted apart.
    """
    replies: dict[tuple[str, int, str], list[tuple[str, StepRecord]]] = defaultdict(list)
    for student in students:
        for name, lesson in student.results.lessons.items():
            for step in _all_steps(lesson):
                if step.prediction or step.answers or step.written:
                    replies[name, step.number, step.question].append((student.nickname, step))
    lessons = _in_order({name for name, _, _ in replies})
    in_order = sorted(replies, key=lambda key: (lessons.index(key[0]), key[1]))
    return [_question(*key, replies[key]) for key in in_order]


def csv_rows(students: list[Student]) -> Iterator[list[object]]:
    """A row for each step at which a student did something. Nobody is left out for having done nothing."""
    for student in students:
        records = scores.records_of(student)
        total = _cells(scores.total(records.values()))
        if not records:
            yield _padded([student.nickname]) + total
        for name, lesson in sorted(records.items()):
            start = [student.nickname, name, lesson.steps_done, lesson.step_count]
            if not _all_steps(lesson):
                yield _padded(start) + total
            for step in _all_steps(lesson):
                points = lesson.worth(step)
                marks = [points, points if step.earned else 0]
                yield start + [cell(step) for cell in STEP_COLUMNS.values()] + marks + total


def score_table(students: list[Student]) -> tuple[list[str], list[list[object]]]:
    """A header, and one row for each student. A lesson that they have not begun is left blank."""
    all_records = [scores.records_of(student) for student in students]
    names = _in_order({name for records in all_records for name, kept in records.items() if kept.out_of != 0})
    rows = []
    for student, records in zip(students, all_records):
        by_lesson = [records[name].score if name in records else "" for name in names]
        rows.append([student.nickname, *_cells(scores.total(records.values())), *by_lesson])
    return ["nickname", "score", "out_of", *names], rows


def without_figures(question: str) -> str:
    """Each student's card quoted their own machine."""
    return QUOTE.sub("…", question)


def _all_steps(lesson: LessonRecord) -> list[StepRecord]:
    return sorted([*lesson.replaced, *lesson.steps], key=lambda step: step.number)


def _in_order(lessons: Iterable[str]) -> list[str]:
    """Lesson 2 comes before lesson 10, and the teacher's own come last."""
    places = {name: place for place, name in enumerate(built_in_lessons())}
    return sorted(lessons, key=lambda name: (places.get(name, len(places)), name))


def _why_stuck(student: Student, stay: Stay) -> tuple[str, int] | None:
    """The name of a sentence in `page_wording.py`, and the count that goes into it."""
    if stay.place is None:
        return None
    lesson = student.results.lessons.get(stay.place.lesson)
    if lesson and lesson.steps_done >= lesson.step_count:
        return None
    step = (lesson and lesson.step(stay.place.step)) or StepRecord(number=stay.place.step)
    wrong = sum(answer.right is False for answer in step.answers)
    if step.passed:
        return None
    if stay.seconds >= STUCK_SECONDS:
        return "stuck_minutes", int(stay.seconds // 60)
    if wrong >= STUCK_WRONG_ANSWERS:
        return "stuck_wrong", wrong
    return ("stuck_hint", step.hints) if step.hints else None


def _question(lesson: str, number: int, wording: str, replies: list[tuple[str, StepRecord]]) -> dict[str, object]:
    choices = [step.prediction or step.answers[0] for _, step in replies if step.prediction or step.answers]
    votes = Counter((choice.number, choice.text) for choice in choices)
    right = Counter((choice.number, choice.text) for choice in choices if choice.right)
    known = built_in_lessons().get(lesson)
    if known and number <= len(known.steps) and (asked := known.steps[number - 1]).say == wording:
        for key in enumerate(asked.choices, 1):  # a choice that nobody made is worth seeing too
            if key not in votes:
                votes[key] = 0
                right[key] = int(key[1] in (asked.answer, asked.outcome))
    in_order = sorted(votes, key=_place_of_vote)
    return {
        "lesson": lesson,
        "step": number,
        "question": without_figures(wording),
        "votes": [{"text": key[1], "count": votes[key], "right": right[key]} for key in in_order],
        "written": [{"nickname": nickname, "text": step.written} for nickname, step in replies if step.written],
    }


def _place_of_vote(vote: tuple[int, str]) -> tuple[int, float, str]:
    """Choices come as on the card, and typed numbers from the least."""
    number, text = vote
    with suppress(ValueError):
        return number, read_amount(text).readings[0], text
    return number, 0, text


def _cells(score: scores.Score) -> list[object]:
    return [score.earned, "" if score.out_of is None else score.out_of]


def _padded(cells: list[object]) -> list[object]:
    return cells + [""] * (len(STEP_ROW) - len(cells))
