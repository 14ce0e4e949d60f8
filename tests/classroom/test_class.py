"""`mark1 class` through HTTP, on loopback, with a stand-in for the site."""

import csv
import gzip
import io
import json
from pathlib import Path

import pytest
from class_rigs import SCRIPT, join, results_of, seen, send, try_to_join, vote

from mark1 import Machine
from mark1.classroom import board, limits, server, store
from mark1.classroom.addresses import Addresses
from mark1.classroom.drawing_set import score_on_strangers
from mark1.console.student.records import Choice, StepRecord
from scripts.benchmarks.benchmark_class import CLASSES, Client, Server, drawing, measure, report


def test_joining_needs_the_code_and_a_free_nickname(room):
    ada = join(room, " Zoe\u0308 ")
    assert ada.ask("me") == (200, {"nickname": "Zoë", "classes": CLASSES, "sent": 0})
    assert try_to_join(room, "Zoë", ada)[0] == 200  # the first reply may have been lost
    assert {try_to_join(room, name)[1]["reason"] for name in ("ZOË", "Zoë\u3164", "\uff3aoë")} == {"taken"}
    assert try_to_join(room, "Bo", code="AAAAAA")[1]["reason"] == "wrong_code"
    unfit = "", " \u200b ", "x" * 25, "\u3164", "\u2800 \u2800", "\u0301", "\ufe0f", "\uffa0", "\u115f\u1160"
    assert {try_to_join(room, name)[1]["reason"] for name in unfit} == {"bad_nickname"}
    assert len(seen(room)["students"]) == 1


def test_the_teacher_can_let_a_student_rejoin_once(room):
    old = join(room, "Ada")
    send(old, results_of(vote(1), done=1))
    room.teacher.ask("teacher/let-rejoin", {"numbers": [1]})
    send(join(room, "ada"), results_of(vote(2, step=2)))
    assert old.ask("me")[0] == 401 and try_to_join(room, "Ada")[0] == 409
    assert [question["step"] for question in seen(room)["questions"]] == [1, 2]
    assert seen(room)["students"][0]["progress"] == {"5-xor": [1, 5]}


def test_every_teachers_route_needs_the_secret(room, folder):
    kept = store.Store(folder / server.DATABASE)
    app = server.make_app(kept, folder, Addresses(kept, 0, lan=False))
    routes = [route for route in app.routes if "teacher" in route.path]
    kept.close()
    assert len(routes) == 21
    for token in ("", room.code, join(room, "Ada").token, "é"):
        for route in routes:
            body = b'{"numbers": [1]}' if "POST" in route.methods else None
            assert Client(room.port, token).fetch(route.path, body)[0] == 401


def test_votes_are_counted_once_and_only_for_their_sender(room):
    for nickname, number in ("Ada", 1), ("Bo", 2), ("Cy", 2):
        student = join(room, nickname)
        for _ in range(2):
            send(student, results_of(vote(number), nickname="Ada"))
    send(student, results_of(StepRecord(number=1)))  # from a tab that was left open
    [question] = seen(room)["questions"]
    assert question["question"] == "Will … do?"
    assert question["votes"] == [{"text": "yes", "count": 1, "right": 0}, {"text": "no", "count": 2, "right": 2}]


def test_the_board_has_every_choice_of_a_built_in_question_in_each_language(room):
    asked = board.built_in_lessons()["5-xor"].steps[1].say
    choice = Choice(number=1, text="yes", right=False)
    send(join(room, "Ada"), results_of(StepRecord(number=2, question=asked).with_prediction(choice)))
    [question] = seen(room)["questions"]
    assert question["votes"] == [{"text": "yes", "count": 1, "right": 0}, {"text": "no", "count": 0, "right": 1}]
    words = json.loads(room.teacher.fetch("/class/board.json")[2])["pl"]
    assert words["text no"] == "nie" and words[f"text {question['question']}"] != question["question"]


def test_files_join_the_board_and_the_csv_holds_only_text(room):
    send(join(room, "=1+1"), results_of(vote(2).with_writing('@a,"b"\nc')))
    join(room, "Idle")
    for name, nickname in ("a.json", "Żaneta"), ("a.json", "Żaneta"), ("Bo.json", ""):
        content = results_of(vote(1), nickname=nickname).to_json().encode("utf-8-sig")
        assert room.teacher.fetch(f"/api/teacher/results?name={name}", content)[0] == 200
    status, _, refusal = room.teacher.fetch("/api/teacher/results?name=notes.json", b"{}")
    assert status == 400 and json.loads(refusal)["reason"] == "not_results"
    text = room.teacher.fetch("/api/teacher/results.csv")[2].decode("utf-8-sig")
    rows = [(row["nickname"], row["prediction_right"], row["written"]) for row in csv.DictReader(io.StringIO(text))]
    assert rows == [("'=1+1", "yes", '\'@a,"b"\nc'), ("Bo", "no", ""), ("Idle", "", ""), ("Żaneta", "no", "")]


def test_drawings_are_held_approved_and_removed(room, chance):
    ada = join(room, "Ada")
    first = drawing("circle", chance)
    assert ada.ask("drawing", first)[1]["sent"] == ada.ask("drawing", first)[1]["sent"] == 1
    room.teacher.ask("teacher/plan", {"hold": True})
    ada.ask("drawing", drawing("cross", chance))
    join(room, "Bo").ask("drawing", drawing("triangle", chance))
    assert seen(room, "tray")["labels"] == {"1": "circle"}
    assert room.teacher.ask("teacher/lines", {"numbers": [1, 9]})[1] == {"1": first["lines"]}
    room.teacher.ask("teacher/remove-drawings", {"numbers": [1]})
    ada.ask("drawing", first)
    room.teacher.ask("teacher/approve", {"numbers": [1, 2, 3]})
    assert seen(room, "tray")["labels"] == {"2": "cross", "3": "triangle"}
    room.teacher.ask("teacher/remove-drawings-by", {"numbers": [1]})
    assert seen(room, "tray")["labels"] == {"3": "triangle"}
    room.teacher.ask("teacher/plan", {"classes": ["circle"]})
    assert seen(room, "tray")["labels"] == {}
    assert [drawing["removed"] for drawing in seen(room)["drawings"]] == [True, True, False]


def test_a_deleted_student_leaves_no_trace_in_the_files(room, folder, chance):
    def on_disk():
        return b"".join(path.read_bytes() for path in folder.glob("class.sqlite*") if path.suffix != ".sqlite-shm")

    student = join(room, "Hypatia")
    send(student, results_of(vote(1).with_writing("my own words")))
    student.ask("drawing", drawing("circle", chance))
    assert b"Hypatia" in on_disk() and student.token.encode() not in on_disk()
    room.teacher.ask("teacher/remove-students", {"numbers": [1]})
    assert b"ypatia" not in on_disk() and b"my own words" not in on_disk()
    assert student.ask("me")[0] == 401 and seen(room)["drawings"] == []


def test_bad_input_and_limits_are_refused_with_a_reason(room, chance, monkeypatch):
    ada = join(room, "Ada")
    good = drawing("circle", chance)
    for change, reason in [
        ({"label": " "}, "bad_class"),
        ({"lines": [[[0.5, 0.5]]]}, "dot"),
        ({"lines": [[[0, 0], [2, 0]]]}, "malformed"),
        ({"lines": [[[0, 0], [float("nan"), 0]]]}, "malformed"),
        ({"lines": [[]]}, "malformed"),
        ({"lines": good["lines"] * 7}, "too_large"),
        ({"label": "x" * limits.LARGEST_REQUEST}, "too_large"),
    ]:
        assert ada.ask("drawing", good | change)[1]["reason"] == reason
    assert ada.fetch("/api/report", b"\xff")[0] == 400
    for classes in (["a", "A"], ["x" * 25], list("abcdefghijk")):
        assert room.teacher.ask("teacher/plan", {"classes": classes})[0] == 400
    replies = [ada.ask("drawing", drawing("cross", chance))[1] for _ in range(limits.MOST_DRAWINGS_EACH + 1)]
    assert replies[-2]["sent"] == limits.MOST_DRAWINGS_EACH and replies[-1]["reason"] == "enough"
    assert any(ada.ask("me")[0] == 429 for _ in range(500)) and join(room, "Bo").ask("me")[0] == 200
    monkeypatch.setattr(store, "MOST_STUDENTS", 2)
    assert try_to_join(room, "Cy")[1]["reason"] == "full"
    assert any(try_to_join(room, "Cy", code="A")[0] == 429 for _ in range(500))


def test_spent_turns_come_back():
    now = 0
    allowance = limits.Allowance(2, 1, lambda: now)
    for wait in (0, 100):
        now += wait
        allowance.spend("Ada")
        allowance.spend("Ada")
        with pytest.raises(limits.Refusal):
            allowance.spend("Ada")


def test_only_the_site_is_served_and_it_is_compressed_and_cached(room):
    fetch = Client(room.port).fetch
    _, headers, content = fetch("/web/runtime-1/big.mjs", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(content) == SCRIPT == fetch("/web/runtime-1/big.mjs")[2]
    assert "immutable" in headers["cache-control"] and headers["content-type"].startswith("text/javascript")
    assert fetch("/web/runtime-1/big.mjs", headers={"If-None-Match": headers["etag"]})[0] == 304
    assert fetch("/web/site.json")[1]["cache-control"] == "no-cache"
    for path in ("/class.sqlite", "/web/../class.sqlite", "/web/%2e%2e/class.sqlite"):
        assert fetch(path)[0] == 404


def test_the_set_is_tested_and_kept_as_a_folder_that_trains(room, chance):
    assert room.teacher.ask("teacher/test", {})[0] == room.teacher.ask("teacher/keep", {})[0] == 400
    for nickname in "ABCD":
        student = join(room, nickname)
        for label in CLASSES:
            student.ask("drawing", drawing(label, chance))
    _, test = room.teacher.ask("teacher/test", {})
    assert (test["students"], test["drawings"]) == (4, 12) and test["unseen_accuracy"] > 0.9
    _, kept = room.teacher.ask("teacher/keep", {})
    assert len(list(Path(kept["folder"]).glob("*/*.png"))) == 12
    machine = Machine(data=kept["folder"])
    assert machine.train()["train_accuracy"] == 1 and machine.classes == sorted(CLASSES)


def test_the_test_leaves_out_whole_students(chance):
    """Each of the two calls a circle what the other calls a cross, so a stranger is always wrong."""
    labels = ["circle", "cross"]
    drawings = {}
    for number, label in enumerate(labels * 3):
        lines = drawing(label, chance)["lines"]
        drawings[store.Drawing(number, 1, label, held=False)] = lines
        drawings[store.Drawing(number + 6, 2, labels[1 - number % 2], held=False)] = lines
    test = score_on_strangers(drawings, labels)
    assert (test["unseen_accuracy"], test["own_accuracy"], len(test["mistakes"])) == (0, 1, 12)


@pytest.mark.slow
def test_a_killed_class_resumes_with_all_that_it_acknowledged(folder, chance, cli):
    first = Server(folder)
    try:
        assert measure(first, students=5, rounds=2, pause=0)[1] == []
        ada = join(first, "Ada")
        assert cli("class", folder, "--port", 0).refused()
        assert ada.ask("report", report(3, chance))[0] == ada.ask("drawing", drawing("cross", chance))[0] == 200
    finally:
        first.kill()
    second = Server(folder)
    try:
        assert (second.code, second.secret) == (first.code, first.secret)
        assert Client(second.port, ada.token).ask("me")[1]["sent"] == 1
        assert seen(second)["students"][0]["progress"] == {"lesson-1": [3, 7]}
        assert len(seen(second)["drawings"]) == 11
    finally:
        second.kill()


def test_a_busy_port_and_a_damaged_file_are_explained(folder, cli):
    with server.listen(0, lan=False) as busy:
        assert cli("class", folder, "--port", busy.getsockname()[1]).refused("--port")
    (folder / server.DATABASE).write_text("not a database" * 20)
    assert cli("class", folder, "--port", 0).refused("cannot be opened as a class")
