"""What happens to a class from one week to the next."""

import errno
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from class_rigs import join, results_of, running, seen, send, stand_in_site, try_to_join, vote
from PIL import Image

from mark1.classroom import board, database, limits, page_wording, server, store
from mark1.classroom.attendance import Attendance
from mark1.classroom.forms import Place
from mark1.cli import site
from mark1.console.student.records import Choice, Results, StepRecord
from mark1.errors import Mark1Error
from scripts.benchmarks.benchmark_class import Client, drawing

RELEASED = Path(__file__).parents[1] / "fixtures" / "152f8ff" / "class"


def add_file(room, name, results):
    return room.teacher.ask(f"teacher/results?name={name}", results.model_dump())[1]["nickname"]


def writing(room):
    return [(one["nickname"], one["text"]) for question in seen(room)["questions"] for one in question["written"]]


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.glob("class.sqlite*") if path.suffix != ".sqlite-shm")


# Students


def test_a_page_of_another_class_is_never_told_to_forget_its_work(room, tmp_path, chance):
    ada = join(room, "Ada")
    with running(stand_in_site(tmp_path / "other")) as other:
        assert f'content="{other.mark}"'.encode() in other.teacher.fetch("/")[2] and other.mark != room.mark
        status, refusal = Client(other.port, ada.token, room.mark).ask("drawing", drawing("cross", chance))
        assert (status, refusal["reason"]) == (503, "other_class")
        assert Client(other.port, room.secret, room.mark).ask("teacher/board")[1]["reason"] == "other_class"
        assert Client(other.port, ada.token).ask("me")[0] == 503  # a page of the last release
        assert Client(other.port, ada.token, other.mark).ask("known")[0] == 401


def test_one_press_lets_back_all_who_are_away_with_their_progress(folder):
    with running(folder) as room:
        tokens = {}
        for nickname, done in ("Ada", 1), ("Bo", 2), ("Cy", 3), ("Dee", 4):
            student = join(room, nickname)
            send(student, results_of(vote(1).with_writing(f"by {nickname}"), done=done))
            tokens[nickname] = student.token
    with running(folder) as room:
        Client(room.port, tokens["Cy"], room.mark).ask("me")
        assert try_to_join(room, "Ada")[1]["reason"] == try_to_join(room, "Cy")[1]["reason"] == "taken"
        assert [row["nickname"] for row in seen(room)["students"] if row["locked_out"]] == ["Ada"]
        assert room.teacher.ask("teacher/let-all-rejoin", {})[1] == {"count": 3}
        assert try_to_join(room, "Ada", returning=False)[1]["reason"] == "is_it_yours"
        for nickname, done in ("Ada", 1), ("Bo", 2):
            lesson = Results.model_validate(join(room, nickname).ask("results")[1]).lessons["5-xor"]
            assert (lesson.steps_done, lesson.steps[0].written) == (done, f"by {nickname}")
        Client(room.port, tokens["Dee"], room.mark).ask("me")  # late, with the browser of last week
        assert {try_to_join(room, nickname)[1]["reason"] for nickname in tokens} == {"taken"}


def test_the_press_also_lets_in_one_who_handed_in_a_file_and_has_tried_to_join(room):
    for nickname in ("Eve", "Fay"):
        add_file(room, "a.json", results_of(vote(1), nickname=nickname))
    assert try_to_join(room, "Eve")[0] == 409
    room.teacher.ask("teacher/let-all-rejoin", {})
    assert [try_to_join(room, nickname)[0] for nickname in ("Eve", "Fay")] == [200, 409]


def test_leave_to_rejoin_runs_out(room, monkeypatch):
    join(room, "Ada")
    room.teacher.ask("teacher/let-rejoin", {"numbers": [1]})
    later = store.time.time() + limits.REJOIN_SECONDS + 60
    monkeypatch.setattr(store, "time", SimpleNamespace(time=lambda: later))
    assert try_to_join(room, "Ada")[1]["reason"] == "taken"


def test_the_device_that_was_left_hands_in_its_work_and_is_told_nothing(room, chance):
    old = join(room, "Ada")
    room.teacher.ask("teacher/let-rejoin", {"numbers": [1]})
    join(room, "Ada")
    assert old.ask("results")[0] == 409
    assert old.ask("drawing", drawing("cross", chance))[0] == send(old, results_of(vote(1)))[0] == 200
    assert old.ask("me")[0] == send(old, results_of(vote(2, step=2)))[0] == 401
    assert len(seen(room)["drawings"]) == len(seen(room)["questions"]) == 1


def test_a_deleted_student_who_joins_again_starts_with_nothing(room):
    old = join(room, "Ada")
    send(old, results_of(vote(1)))
    room.teacher.ask("teacher/remove-students", {"numbers": [1]})
    new = join(room, "Ada")
    assert send(old, results_of(vote(1)))[0] == 401 and new.ask("results")[1]["lessons"] == {}


def test_a_changed_lesson_and_a_late_draft_lose_nothing(room):
    ada = join(room, "Ada")
    draft = StepRecord(number=2, question="Why?").with_writing("a long first draft")
    send(ada, results_of(vote(1), draft.with_writing("final"), done=2))
    send(ada, results_of(draft))
    send(ada, results_of(vote(1), StepRecord(number=3).with_hint(), title="Either or"))
    send(ada, results_of(vote(1), StepRecord(number=2, question="How?").with_writing("so"), title="Either or"))
    assert sorted(writing(room)) == [("Ada", "final"), ("Ada", "so")]
    assert {question["question"] for question in seen(room)["questions"]} == {"Will … do?", "Why?", "How?"}
    assert seen(room)["students"][0]["progress"] == {"5-xor": [2, 5]}
    assert b'"final"' in room.teacher.fetch("/api/teacher/results.csv")[2]


def test_no_file_replaces_another_students_answers(room):
    def saying(text, nickname="", *more):
        return results_of(StepRecord(number=1, written=text), *more, nickname=nickname)

    send(join(room, "Sam"), saying("in the room"))
    added = [
        add_file(room, "results.json", saying("first")),
        add_file(room, "results.json", saying("second")),
        add_file(room, "results.json", saying("second")),
        add_file(room, "a.json", saying("at home", "sam")),
        add_file(room, "b.json", saying("at home", "sam", vote(1, step=2))),
        add_file(room, "Sam.json", saying("in the room, too")),
    ]
    assert added == ["results", "results 2", "results 2", "sam 2", "sam 2", "Sam 3"]
    assert [text for _, text in writing(room)] == ["first", "second", "in the room", "at home", "in the room, too"]


def test_who_is_stuck():
    def row(step, *places_heard):
        clock = SimpleNamespace(now=0)
        attendance = Attendance(lambda: clock.now)
        for clock.now, place in places_heard:
            attendance.hear(1, place)
        clock.now += 5
        return board.student_row(store.Student(1, "Ada", True, False, results_of(step), "5-xor", 1), attendance)

    here = Place(lesson="5-xor", step=1)
    for_long = [(seconds, here) for seconds in range(0, 200, 10)]
    step = StepRecord(number=1)
    wrong = [Choice(number=number, text="", right=False) for number in (1, 2)]
    assert row(step, (0, here))["stuck"] is None and row(step, *for_long)["stuck"] == ("stuck_minutes", 3)
    assert row(step.with_hint(), (0, here))["stuck"] == ("stuck_hint", 1)
    assert row(step.with_answer(wrong[0]), (0, here))["stuck"] is None
    assert row(step.with_answer(wrong[0]).with_answer(wrong[1]), (0, here))["stuck"] == ("stuck_wrong", 2)
    assert row(step.with_hint().with_pass(False), *for_long)["stuck"] is None
    assert row(step, *for_long, (7 * 24 * 3600, here))["stuck"] is None
    at_the_pad = row(step.with_hint(), *for_long, (200, None))
    assert (at_the_pad["present"], at_the_pad["lesson"], at_the_pad["stuck"]) == (True, None, None)
    away = row(step.with_hint())
    assert (away["present"], away["lesson"], away["stuck"]) == (False, "5-xor", None)


# Drawings


def test_drawings_outlast_a_change_of_the_list(room, chance):
    ada = join(room, "Ada")
    ada.ask("drawing", drawing("circle", chance))
    room.teacher.ask("teacher/plan", {"classes": ["Circle", "house"]})
    assert [ada.ask("drawing", drawing(label, chance))[1]["sent"] for label in ("circle", "cross")] == [2, 2]
    assert seen(room, "tray")["labels"] == {"1": "Circle", "2": "Circle"}
    room.teacher.ask("teacher/plan", {"classes": ["CROSS"]})
    assert seen(room, "tray")["labels"] == {"3": "CROSS"}


def test_a_removal_can_be_undone_until_the_class_stops(folder, chance):
    sent = drawing("circle", chance)
    with running(folder) as room:
        room.teacher.ask("teacher/plan", {"classes": ["circle"], "hold": True})
        join(room, "Ada").ask("drawing", sent)
        for change in ("remove-drawings", "approve", "restore-drawings"):
            room.teacher.ask(f"teacher/{change}", {"numbers": [1]})
        assert [(one["held"], one["removed"]) for one in seen(room)["drawings"]] == [(True, False)]
        assert room.teacher.ask("teacher/lines", {"numbers": [1]})[1] == {"1": sent["lines"]}
        room.teacher.ask("teacher/remove-drawings", {"numbers": [1]})
        assert json.dumps(sent["lines"]).encode() in on_disk(folder)
    with running(folder) as room:
        assert seen(room)["drawings"] == [] and json.dumps(sent["lines"]).encode() not in on_disk(folder)


def test_drawings_that_are_put_away_leave_room_and_can_be_brought_back(room, chance, monkeypatch):
    monkeypatch.setattr(store, "MOST_DRAWINGS_EACH", 2)
    ada = join(room, "Ada")
    for label in ("circle", "cross"):
        statuses = [ada.ask("drawing", drawing(label, chance))[0] for _ in range(3)]
        assert statuses == [200, 200, 409]
        room.teacher.ask("teacher/put-away", {})
    later, earlier = seen(room)["put_away"]
    assert (earlier["counts"], later["counts"], seen(room)["drawings"]) == ({"circle": 2}, {"cross": 2}, [])
    room.teacher.ask("teacher/bring-back", {"numbers": [earlier["number"]]})
    room.teacher.ask("teacher/erase-put-away", {"numbers": [later["number"]]})
    assert seen(room, "tray")["labels"] == {"1": "circle", "2": "circle"} and seen(room)["put_away"] == []
    room.teacher.ask("teacher/plan", {"classes": ["triangle"]})  # a teacher who puts nothing away
    assert ada.ask("drawing", drawing("triangle", chance))[0] == 200


# The disk


def test_a_full_disk_is_named_and_leaves_no_part_of_a_folder(room, folder, chance, monkeypatch):
    ada = join(room, "Ada")
    for _ in range(4):
        ada.ask("drawing", drawing("circle", chance))
    before = set(folder.iterdir())
    room_left = iter([True, True, False])
    save = Image.Image.save

    def save_while_there_is_room(*arguments):
        if not next(room_left):
            raise OSError(errno.ENOSPC, "No space left on device")
        save(*arguments)

    monkeypatch.setattr(Image.Image, "save", save_while_there_is_room)
    assert room.teacher.ask("teacher/keep", {})[1]["reason"] == "disk_full" and set(folder.iterdir()) == before
    assert not seen(room)["disk_full"]
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    assert seen(room)["disk_full"]


def test_a_full_disk_at_the_start_is_named_and_leaves_the_class_as_it_was(monkeypatch):
    path = Path(shutil.copyfile(RELEASED / server.DATABASE, server.DATABASE))
    with monkeypatch.context() as full, pytest.raises(Mark1Error, match="the disk is full"):
        full.setattr(database, "SETTINGS", "PRAGMA max_page_count = 1;")  # it may not grow
        store.Store(path)
    assert path.read_bytes() == (RELEASED / server.DATABASE).read_bytes()


def test_the_last_releases_class_goes_on_with_the_tokens_and_letters_of_its_pages(folder, chance):
    shutil.copyfile(RELEASED / server.DATABASE, folder / server.DATABASE)
    then = json.loads((RELEASED / "expected.json").read_bytes())
    with running(folder) as room:
        zoe = Client(room.port, then["tokens"]["Zoë"])
        assert zoe.ask("me") == (200, {"nickname": "Zoë", "classes": then["classes"], "sent": 2})
        assert zoe.ask("results")[1]["lessons"]["quiz"]["steps"][2]["written"] == "bo tak, żółw"
        letter = {"results": {"lessons": {"new": {"title": "New", "step_count": 2}}}, "place": None}
        assert zoe.ask("report", letter)[0] == zoe.ask("drawing", drawing("circle", chance))[0] == 200
        assert [row["nickname"] for row in seen(room)["students"] if row["may_rejoin"]] == ["Cy"]
    with closing(sqlite3.connect(folder / server.DATABASE)) as file:
        assert file.execute("PRAGMA user_version").fetchone() == (2,)
        file.execute("PRAGMA user_version = 3")
    with pytest.raises(Mark1Error, match="newer format"):
        store.Store(folder / server.DATABASE)


def test_a_resumed_class_gets_the_present_code_and_keeps_what_it_was_given(cli, monkeypatch):
    built_with = []

    def write_site(folder, own, runtime_source):
        built_with.append({Path(name).name for name in own})
        shutil.rmtree(folder)
        stand_in_site(folder.parent)

    monkeypatch.setattr(site, "write_site", write_site)
    monkeypatch.setattr(server, "serve", lambda *_: None)
    Path("week-2.yaml").write_text("title: Ours\nsteps: [{say: Look.}]")
    for name, options in ("a", []), ("b", ["--lesson", "week-2.yaml"]):
        shutil.copytree(RELEASED / "site", Path(name, "site"))
        assert cli("class", name, "--port", 0, *options).status == cli("class", name, "--port", 0).status == 0
    earlier = {"quiz.yaml", "ring.png.npy", "machine.mark1"}
    assert built_with == [earlier, earlier | {"week-2.yaml"}]


def test_every_reason_for_a_refusal_has_a_sentence():
    sources = "".join(path.read_text("utf-8") for path in Path(server.__file__).parent.glob("*.py"))
    calls = [line.partition("Refusal(")[2] for line in sources.splitlines()]
    reasons = {word for call in calls for word in call.split('"')[1::2]}
    assert len(reasons) > 15 and reasons <= page_wording.board_words().keys()
