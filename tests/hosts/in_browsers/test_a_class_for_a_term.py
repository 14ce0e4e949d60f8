"""A class in real browsers: its first week, its second, and another class in between."""

import csv
import json
import re
import shutil
import socket
from pathlib import Path

import numpy as np
import pytest
from selenium.webdriver import ActionChains, Keys

from mark1.console.student.records import LessonRecord, Results
from mark1.lessons.script import built_in_lessons
from scripts.benchmarks.benchmark_class import Client, Server, drawing
from scripts.simulations.browser_engines import Device
from scripts.simulations.web_visitor import CIRCLE, TRIANGLE

RELEASED = Path(__file__).parents[2] / "fixtures" / "152f8ff" / "class"
PHONE = Device((390, 740), touch=True)
MARKUP = "<img src=x>"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
});"""


@pytest.fixture
def start_class(site, web_host):
    """Each class begins with a copy of the site that is already built."""
    servers = []

    def start(name, port=0):
        if not Path(name, "site").exists():
            shutil.copytree(web_host.folder / "some/path", Path(name, "site"))
        servers.append(Server(Path(name), port=port))
        return servers[-1]

    yield start
    assert [server.kill() for server in servers] == [""] * len(servers)


def close(*visitors):
    """Chromium notes each refused request as an error. There must have been no others."""
    for visitor in visitors:
        visitor.go("about:blank", wait=False)
        assert [trouble for trouble in visitor.troubles() if not re.search("/api/.*Failed to load", trouble)] == []


def draw_and_send(student, label, corners):
    student.click("#classes button", label)
    student.sees("#prompt", label)
    student.draw(corners, student.middle_of(student.sees("#pad")), 80)
    student.click("#send")


def test_two_weeks_of_a_class(start_class, visit, engine):
    first = start_class("year-9")
    board = visit(f"{first.address}/teacher#{first.secret}", engine, wait=False)
    board.sees("#class-code", first.code)
    assert first.secret not in board.driver.current_url

    ada = visit(f"{first.address}/#{first.code}", engine, wait=False)
    ada.enter("#nickname", MARKUP)
    ada.sees("#prompt", "You have joined")
    ada.go(f"{first.address}/web/?class=student&lesson=8")
    ada.press(re.compile("never stop"))
    board.click("#tabs button", "Votes")
    board.sees(".vote", "^never stop1$")
    board.click("#tabs button", "Students")
    board.sees("tr", f"{MARKUP}8. .*, step 1")
    rows = csv.DictReader(board.download(lambda: board.click("#export")).read_text("utf-8-sig").splitlines())
    assert [(row["nickname"], row["prediction"]) for row in rows] == [(MARKUP, "never stop")]

    board.click("#tabs button", "Drawings")
    board.enter("#classes", "ring roof")
    board.click("#several", "ring, roof")
    ada.click("#class-news button", "asks for drawings")
    draw_and_send(ada, "ring", CIRCLE)
    draw_and_send(ada, "ring", TRIANGLE)
    board.sees("#gallery h2", r"ring \(2\)")
    first_remove = "return document.querySelector('figure button')"
    board.until(lambda: ActionChains(board.driver).double_click(board.run(first_remove)).perform() is None)
    board.sees("#gallery h2", r"ring \(1\)")
    board.click("figure button", "Put back")
    board.sees("#gallery h2", r"ring \(2\)")

    first.kill()
    draw_and_send(ada, "roof", TRIANGLE)
    ada.sees("#notice", "There is no connection")
    other = start_class("year-10", first.port)
    ada.sees("#notice", "Another class is running")
    board.sees("#trouble", "Another class is running")
    ada.click("#other-class")
    ada.sees("#joining")
    other.kill()
    again = start_class("year-9", first.port)
    ada.reload(wait=False)
    board.sees("#gallery h2", r"roof \(1\)")
    board.click("#put-away")
    board.sees("#put-away-sets p", r"ring \(2\), roof \(1\)")
    close(ada, board)
    again.kill()

    with socket.create_server(("127.0.0.1", first.port)):  # so that the class gets a new address
        second = start_class("year-9")
    board.go(f"{second.address}/teacher#{second.secret}", wait=False)
    ada.go(f"{second.address}/#{second.code}", wait=False)
    ada.enter("#nickname", MARKUP)
    ada.sees("#notice", "Somebody has that nickname")
    board.click("#locked-out button")
    board.sees("#notice", "For two hours")
    lesson = built_in_lessons()["8-no-line"]
    at_home = LessonRecord(title=lesson.title, step_count=len(lesson.steps), steps_done=1)
    Path("results.json").write_text(Results(nickname=MARKUP, lessons={lesson.name: at_home}).to_json())
    board.click("#tabs button", "Students")
    board.open_file("results.json", "#files")
    board.sees("#notice", "Added the results")
    ada.click("#join")
    ada.click("#it-is-mine")
    ada.sees("#sent", "Drawings sent: 0")
    ada.go(f"{second.address}/web/?class=student&lesson=8")
    board.sees("tr:not(.quiet)", "8. .*, step 2")
    close(ada, board)


def test_the_projector_learns_from_a_browser_of_the_last_release(start_class, visit):
    then = json.loads((RELEASED / "expected.json").read_bytes())
    other = start_class("other")
    zoe = visit(f"{other.address}/teacher", device=PHONE, wait=False)
    waiting = drawing("circle", np.random.default_rng(0)) | {"label": "Ring"}
    kept = {
        "mark1-student": then["tokens"]["Zoë"],
        "mark1-nickname": "Zoë",
        "mark1-teacher": then["secret"],
        f"mark1-outbox {waiting['key']}": json.dumps({"path": "drawing", "body": waiting}),
    }
    zoe.run("Object.assign(localStorage, arguments[0])", kept)
    zoe.go(other.address, wait=False)
    zoe.sees("#joining")
    other.kill()

    Path("old").mkdir()
    shutil.copyfile(RELEASED / "class.sqlite", "old/class.sqlite")
    old = start_class("old", other.port)
    zoe.reload(wait=False)
    zoe.sees("#sent", "Drawings sent: 3")
    assert Client(old.port, old.secret).ask("teacher/board")[1]["drawings"][-1]["label"] == "ring"
    zoe.go(f"{old.address}/teacher", wait=False)
    zoe.sees("#class-code", then["code"])
    close(zoe)

    projector = visit(f"{old.address}/teacher#{old.secret}", wait=False)
    projector.sees("#class-code", old.code)
    projector.go(f"{old.address}/web/?class=projector&task=drawings")
    projector.key("why?")
    projector.draw(CIRCLE)
    projector.hears(r"\bring\b")
    projector.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": BLOCK_STORAGE})
    for page, notice in ("", "#notice"), ("teacher", "#trouble"):
        projector.go(f"{old.address}/{page}", wait=False)
        projector.sees(notice, "does not let the page store")
    close(projector)


def test_a_typed_number_is_scored_on_the_board_and_a_reload_gives_no_second_try(start_class, visit):
    room = start_class("year-9")
    board = visit(f"{room.address}/teacher#{room.secret}", wait=False)
    board.click("#tabs button", "Students")
    ada = visit(f"{room.address}/#{room.code}", wait=False)
    ada.enter("#nickname", "Ada")
    ada.sees("#prompt", "You have joined")
    ada.go(f"{room.address}/web/?class=student&lesson=14")

    def give(typed, reply):
        ada.press("Type a number")
        ada.enter("#entry", typed)
        ada.hears(reply)

    def be_shown(step):
        ada.hears(f"step {step} of")
        while "Press NEXT" not in ada.spoken:
            ada.type(Keys.F1)
        ada.press("NEXT")
        ada.hears(f"step {step + 1} of")

    be_shown(1)
    be_shown(2)
    give("0.75", "Not quite")
    board.sees(".score", "^0/4$")
    ada.wait_until_stored()
    ada.reload()
    give("-0.75", "That is right")
    be_shown(3)
    give("0,17", "That is right")
    board.sees(".score", "^2/4$")
    table = board.download(lambda: board.click("#export-scores")).read_text("utf-8-sig").splitlines()
    assert list(csv.reader(table)) == [["nickname", "score", "out_of", "14-backpropagation"], ["Ada", "2", "4", "2"]]
    close(ada, board)
