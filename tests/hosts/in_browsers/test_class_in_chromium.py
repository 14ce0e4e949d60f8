"""A class from start to end: a teacher, three students and the projector."""

import csv
import re
from pathlib import Path

import pytest
from visitor import CIRCLE, TRIANGLE

from scripts.benchmarks.benchmark_class import Server

PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True, "is_mobile": True}
MARKUP = "<img src=x>"


@pytest.fixture
def server(runtime):
    running = Server(Path("class"), "--runtime", runtime)
    yield running
    running.kill()


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def draw_both(student, size):
    for label, corners in ("ring", CIRCLE), ("roof", TRIANGLE):
        student.page.get_by_role("button", name=label).click()
        student.draw_by_finger(corners, middle_of(student.page.locator("#pad")), size)
        student.page.click("#send")


def test_a_class(server, visit):
    board = visit(f"{server.address}/teacher#{server.secret}", wait=False).page
    board.get_by_text(server.code).wait_for()
    assert server.secret not in board.url
    board.get_by_role("button", name="Drawings").click()
    board.fill("#classes", "ring, roof")
    board.press("#classes", "Enter")

    students = [visit(f"{server.address}/#{server.code}", wait=False, **PHONE) for _ in range(3)]
    for student, nickname in zip(students, ["Ada", MARKUP, "Cy"]):
        student.page.fill("#nickname", nickname)
        student.page.press("#nickname", "Enter")
    ada, bo, cy = students
    draw_both(ada, 70)
    draw_both(bo, 90)

    cy.page.wait_for_selector("#pad")
    cy.page.context.set_offline(True)
    draw_both(cy, 110)
    cy.page.get_by_text("There is no connection").wait_for()
    cy.page.goto("about:blank")
    cy.page.context.set_offline(False)
    cy.page.goto(server.address)
    cy.page.get_by_text("Drawings sent: 2").wait_for()
    cy.troubles[:] = [trouble for trouble in cy.troubles if "DISCONNECTED" not in trouble]
    board.get_by_text("roof (3)").wait_for()
    assert board.locator("figcaption", has_text=MARKUP).count() == 2
    board.click("#test")
    board.get_by_text("It names 100% of drawings by students whom it has never seen").wait_for()

    projector = visit(f"{server.address}/teacher#{server.secret}", wait=False)
    projector.page.get_by_text(server.code).wait_for()
    projector.page.goto(f"{server.address}/web/?class=projector&task=drawings")
    projector.wait_until_ready()
    projector.key("roof").wait_for()
    projector.draw(TRIANGLE)
    projector.hears("roof")
    projector.page.close()

    ada.page.goto(f"{server.address}/web/?class=student&lesson=5")
    ada.wait_until_ready()
    ada.press("RUN")
    ada.hears("It has learned AND")
    ada.press("NEXT")
    ada.hears("Will the same machine learn that")
    ada.press(re.compile("yes", re.I))
    board.get_by_role("button", name="Votes").click()
    board.locator(".vote", has_text="yes").wait_for()
    board.get_by_role("button", name="Students").click()
    board.locator("tr", has_text="Ada").get_by_text("5. XOR, step 2").wait_for()
    with board.expect_download() as download:
        board.click("#export")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert ("Ada", "yes", "no") in [(row["nickname"], row["prediction"], row["prediction_right"]) for row in rows]
    for visitor_page in (board, *(student.page for student in students)):  # or they would miss the server
        visitor_page.close()
