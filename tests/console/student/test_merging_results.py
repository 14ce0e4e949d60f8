"""Two copies of a student's results become one, whichever comes first and however the lesson has changed."""

import random
from functools import reduce
from itertools import permutations
from types import SimpleNamespace

import pytest

from mark1.console.student.logbook import Logbook
from mark1.console.student.records import Choice, LessonRecord, Results, StepRecord, parse_results
from mark1.console.student.store import Store


def lesson(title="Quiz", questions="abc"):
    return SimpleNamespace(
        name="quiz", title=title, steps=[SimpleNamespace(say=question, worth=0) for question in questions]
    )


def logbook_of(folder):
    logbook = Logbook(Store(folder))
    logbook.use_nickname("Ada")
    return logbook


def answer(logbook, lesson, number, text):
    record = logbook.record_of(lesson)
    question = lesson.steps[number - 1].say
    step = record.step(number, question) or StepRecord(number=number, question=question)
    logbook.note(lesson, record.with_step(step.with_writing(text).with_pass(False)).with_steps_done(number))
    return logbook.results


def written(record):
    return {step.number: step.written for step in record.steps}


def test_an_older_draft_never_replaces_a_later_answer(tmp_path, monkeypatch):
    logbook = logbook_of(tmp_path)
    draft = answer(logbook, lesson(), 1, "z, a long draft")
    monkeypatch.setattr("mark1.console.student.records.time", lambda: 5.0)  # the clock has been put back
    final = answer(logbook, lesson(), 1, "final")
    assert draft.merged(final) == final.merged(draft) == final


def test_of_two_answers_with_no_time_that_of_the_copy_that_got_further_stays():
    def copy(text, steps_done):
        steps = [StepRecord(number=1, written=text, passed=True)]
        return Results(lessons={"quiz": LessonRecord(title="Quiz", step_count=3, steps_done=steps_done, steps=steps)})

    assert copy("final", 3).merged(copy("draft", 1)) == copy("draft", 1).merged(copy("final", 3)) == copy("final", 3)


def test_two_windows_under_one_nickname_keep_each_others_work(tmp_path):
    first, second = logbook_of(tmp_path), logbook_of(tmp_path)
    answer(first, lesson(), 1, "one")
    answer(second, lesson(), 2, "two")
    answer(first, lesson(), 3, "three")
    assert written(logbook_of(tmp_path).record_of(lesson())) == {1: "one", 2: "two", 3: "three"}
    second.catch_up()
    assert second.results == first.results


def test_in_a_class_only_the_servers_copy_counts(tmp_path):
    logbook = logbook_of(tmp_path)
    at_home = answer(logbook, lesson(), 1, "at home")
    logbook.join_class(Results(nickname="Ada"))
    answer(logbook, lesson(), 2, "in class")
    logbook.join_class(Results(nickname="Ada"))
    assert written(logbook.record_of(lesson())) == {2: "in class"} and logbook_of(tmp_path).results == at_home


@pytest.mark.parametrize(
    ("changed", "answers", "steps_done"),
    [
        (lesson("A better title"), {1: "one", 2: "two", 3: "three"}, 3),
        (lesson("A better title", "xabc"), {2: "one", 3: "two", 4: "three"}, 4),
        (lesson("Quiz", "abcd"), {1: "one", 2: "two", 3: "three"}, 3),
        (lesson("Quiz", "ac"), {1: "one", 2: "three"}, 2),
        (lesson("Quiz", "wxyz"), {1: "one", 2: "two", 3: "three"}, 4),
        (lesson("Another lesson", "axy"), {}, 0),
    ],
    ids=["title", "inserted", "appended", "removed", "reworded", "another"],
)
def test_a_changed_lesson_keeps_its_answers_and_another_is_not_credited(tmp_path, changed, answers, steps_done):
    logbook = logbook_of(tmp_path)
    for number, text in enumerate(["one", "two", "three"], 1):
        before = answer(logbook, lesson(), number, text)
    record = logbook.record_of(changed)
    assert (written(record), record.steps_done) == (answers, steps_done)

    answer(logbook, changed, 2, "again")
    after = logbook_of(tmp_path).results
    assert written(after.lessons["quiz"])[2] == "again"
    overwritten = {"a": "one", "b": "two", "c": "three"}.get(changed.steps[1].say)
    for results in (after, before.merged(after), after.merged(before)):
        steps = [step for kept in results.lessons.values() for step in kept.steps + kept.replaced]
        assert sorted(step.written for step in steps) == sorted({"one", "two", "three", "again"} - {overwritten})


@pytest.mark.parametrize("seed", range(10))
def test_the_order_of_merging_makes_no_difference_to_what_was_done(seed):
    chance = random.Random(seed)
    copies = [LessonRecord(title="Quiz", step_count=3)] * 3
    tried = set()
    for _ in range(12):
        who, number, choice = (chance.randint(1, 3) for _ in range(3))
        step = copies[who - 1].step(number) or StepRecord(number=number)
        copies[who - 1] = copies[who - 1].with_step(step.with_answer(Choice(number=choice, text="")))
        tried.add((number, choice))
    for order in permutations(Results(lessons={"quiz": copy}) for copy in copies):
        whole = reduce(Results.merged, order)
        assert {(step.number, each.number) for step in whole.lessons["quiz"].steps for each in step.answers} == tried
        assert whole.merged(whole) == whole == parse_results(whole.to_json(), "whole")
