"""Each student's score, on the board and in its two tables."""

import csv
import io

from class_rigs import join, seen, send

from mark1.console.student.records import Choice, LessonRecord, Results, StepRecord


def answered(text, name="quiz"):
    step = StepRecord(number=2, question="How many?").with_answer(Choice(number=1, text=text, right=text == "9"))
    return Results(lessons={name: LessonRecord(title=name, step_count=3, points=[0, 2, 3], steps=[step])})


def table(room, name):
    text = room.teacher.fetch(f"/api/teacher/{name}")[2].decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def test_each_student_has_a_score(room):
    ada, bo, cy = (join(room, nickname) for nickname in ("Ada", "Bo", "Cy"))
    join(room, "Idle")
    for student, results in [(ada, answered("9")), (ada, answered("9", "more")), (bo, answered("10"))]:
        send(student, results)
    send(cy, answered("−1"))
    assert [student["score"] for student in seen(room)["students"]] == [[4, 10], [0, 5], [0, 5], [0, 0]]
    assert [vote["text"] for vote in seen(room)["questions"][1]["votes"]] == ["−1", "9", "10"]

    send(bo, answered("9"))  # from a second tab
    marks = [[row[key] for key in ("points", "earned", "score", "out_of")] for row in table(room, "results.csv")]
    assert marks == [["2", "2", "4", "10"]] * 2 + [["2", "0", "0", "5"]] * 2 + [["", "", "0", "0"]]
    assert table(room, "scores.csv")[:2] == [
        {"nickname": "Ada", "score": "4", "out_of": "10", "more": "2", "quiz": "2"},
        {"nickname": "Bo", "score": "0", "out_of": "5", "more": "", "quiz": "0"},
    ]


def test_a_page_of_the_last_release_is_scored_too(room):
    step = {"number": 6, "answers": [{"number": 2, "text": "b", "right": True}], "passed": True}
    for nickname, name in ("Ada", "5-xor"), ("Bo", "own"):
        results = {"format": 1, "lessons": {name: {"title": "XOR", "step_count": 6, "steps": [step]}}}
        assert join(room, nickname).ask("report", {"results": results})[0] == 200
    assert [student["score"] for student in seen(room)["students"]] == [[1, 1], [1, None]]
