"""A student's results, and the progress of those who gave no nickname."""

import json
import re

import pytest

from mark1.console.student.records import Results, parse_results
from mark1.console.student.store import Store
from mark1.errors import Mark1Error


def test_starting_a_lesson_again_loses_no_progress(tmp_path):
    for lesson, steps in [("1-light", 4), ("2-motor", 2), ("1-light", 1)]:
        Store(tmp_path).note_progress(lesson, steps)
    assert Store(tmp_path).shared_progress() == {"1-light": 4, "2-motor": 2}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (Results().to_json()[:-5], "cut short"),
        ("[" * 100_000, "not a results file"),
        ('{"format": 1, "steps_passed": {}}', "not a results file"),
        (json.dumps({"kind": "lesson results", "format": 3}), "upgrade mark1"),
        (json.dumps({"kind": "lesson results", "format": 1, "lessons": {"a": {}}}), "'lessons.a.title' is missing"),
    ],
    ids=["short", "deep", "progress", "newer", "damaged"],
)
def test_a_bad_results_file_is_named(text, message):
    with pytest.raises(Mark1Error, match=f"^ada.json: .*{re.escape(message)}"):
        parse_results(text, "ada.json")
