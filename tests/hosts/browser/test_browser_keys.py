"""In a browser, the panel names no key that the browser keeps, and nothing that only a desktop can do."""

import re

from helpers import console_for
from recording_canvas import RecordingCanvas
from screens import Walk, words_in_tooltips

from mark1.config.experiment import built_ins
from mark1.console.actions import files
from mark1.console.controls import CONTROLS
from mark1.console.operating import operate
from mark1.files.resources import LESSONS
from mark1.hosts.browser.limits import ABSENT, ABSENT_CONTROLS, BROWSERS_KEYS
from mark1.hosts.website.program import browser_tasks
from mark1.lessons.script import messages, read_lesson
from mark1.panel.kit.key_names import key_caps
from mark1.panel.panel import Panel

NAMES = [*BROWSERS_KEYS, *map(key_caps, BROWSERS_KEYS), *(CONTROLS[name].label for name in ABSENT_CONTROLS)]
DEAD = re.compile("|".join([*(rf"(?<!\w){re.escape(name)}(?!\w)" for name in NAMES), "--[a-z]", "folder"]))


def words_in_tips_and_menus(absent):
    console = console_for("tiny")
    console.absent = absent
    tips = words_in_tooltips(console)
    canvas = RecordingCanvas((1920, 1080))
    for menu in ("help", "task"):
        operate(console, menu)
        Panel(console).draw(canvas)
    return f"{tips} {canvas.words}"


def test_tips_and_menus_name_only_what_works(monkeypatch):
    assert {"Tab", "F5", "F11", "Ctrl+N", "QUIT", "folder"} <= set(DEAD.findall(words_in_tips_and_menus(frozenset())))
    in_the_site = {name: built_ins()[name] for name in browser_tasks()}
    monkeypatch.setattr(files, "built_ins", lambda: in_the_site)
    in_a_browser = words_in_tips_and_menus(ABSENT)
    assert DEAD.findall(in_a_browser) == [] and "Ctrl+S" in in_a_browser


def test_no_lesson_asks_for_what_a_browser_lacks():
    for name in built_ins(LESSONS):
        words = " ".join(messages(read_lesson(LESSONS / f"{name}.yaml")))
        assert set(DEAD.findall(words)) <= {"Tab"}, name  # in a lesson it moves the focus, as it does in a browser


def test_a_lesson_that_asks_for_slides_offers_them_on_a_projector_in_large_text():
    def look(name, canvas):
        if walk.console.lesson and "slide" in walk.console.lesson.offer:
            offers.append("SLIDE" in canvas.words)

    offers = []
    walk = Walk(lambda: RecordingCanvas((1280, 684)), look, large=True)
    walk.lessons(["5-xor"])
    assert offers and all(offers)
