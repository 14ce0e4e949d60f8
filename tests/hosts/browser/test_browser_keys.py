"""In a browser, the panel names no key that the browser keeps, and nothing that only a desktop can do."""

import re

from helpers import console_for
from recording_canvas import RecordingCanvas
from screens import Walk

from mark1.config.experiment import built_ins
from mark1.console.actions import files
from mark1.console.controls import CONTROLS
from mark1.console.operating import operate
from mark1.files.resources import LESSONS
from mark1.hosts.browser.limits import ABSENT, ABSENT_CONTROLS, BROWSERS_KEYS
from mark1.hosts.website.builder import too_large
from mark1.lessons.script import messages, read_lesson
from mark1.panel.overlays import key_caps
from mark1.panel.panel import Panel

NAMES = [*BROWSERS_KEYS, *map(key_caps, BROWSERS_KEYS), *(CONTROLS[name].label for name in ABSENT_CONTROLS)]
DEAD = re.compile("|".join([*(rf"(?<!\w){re.escape(name)}(?!\w)" for name in NAMES), "--[a-z]", "webcam", "folder"]))


def words_in_tips_and_menus(absent):
    console = console_for("tiny")
    console.absent = absent
    panel = Panel(console)
    view = panel.view
    canvas = RecordingCanvas((1920, 1080))
    view.draw(canvas)
    for spot in {spot.control: spot for spot in panel.spots}.values():
        view.draw(canvas, tooltip=spot.rect.center)
    for menu in ("help", "task"):
        operate(console, menu)
        view.draw(canvas)
    return canvas.words


def test_tips_and_menus_name_only_what_works(monkeypatch):
    assert {"Tab", "F5", "F11", "Ctrl+N", "QUIT", "folder"} <= set(DEAD.findall(words_in_tips_and_menus(frozenset())))
    in_the_site = {name: summary for name, summary in built_ins().items() if not too_large(name)}
    monkeypatch.setattr(files, "built_ins", lambda: in_the_site)
    in_a_browser = words_in_tips_and_menus(ABSENT)
    assert DEAD.findall(in_a_browser) == [] and "Ctrl+S" in in_a_browser


def test_no_lesson_asks_for_what_a_browser_lacks():
    for name in built_ins(LESSONS):
        assert DEAD.findall(" ".join(messages(read_lesson(LESSONS / f"{name}.yaml")))) == [], name


def test_a_lesson_that_asks_for_slides_offers_them_on_a_projector_in_large_text():
    def look(name, canvas):
        if walk.console.lesson and "slide" in walk.console.lesson.offer:
            offers.append("SLIDE" in canvas.words)

    offers = []
    walk = Walk(lambda: RecordingCanvas((1280, 684)), look, large=True)
    walk.lessons(["5-xor"])
    assert offers and all(offers)
