"""A whole lesson by touch, on a page of a phone's size."""

import numpy as np
from rigs import Host
from selenium.webdriver import Keys

from mark1.lessons.script import built_in_lessons
from mark1.lessons.session import Session
from scripts.simulations.browser_engines import Device

PHONE = Device((360, 640), pixel_ratio=2, touch=True)
SILENT_UNIT = 2  # in the third step


def place_of_dial(visitor, unit):
    """A dial is no key, so the page does not say where it is. The same panel, laid out here, does."""
    canvas = visitor.sees("#panel").rect
    host = Host("tiny", (round(canvas["width"]), round(canvas["height"])))
    Session(host.console, built_in_lessons()["1-light"], 2)
    host.send()
    return np.add(host.pixel(host.panel.screen.part("dials").grid.centres[unit]), (canvas["x"], canvas["y"]))


def go_on(visitor, to):
    visitor.hears("Press NEXT")  # until then, the keys may still move
    visitor.tap("NEXT")
    visitor.hears(to)


def test_lesson_1_is_passed_by_touch_and_its_words_are_explained(site, visit):
    visitor = visit(f"{site}?lesson=1&nickname=Ada", device=PHONE)
    visitor.hears("step 1 of")
    visitor.tap("Explain: Rosenblatt")
    visitor.hears("American psychologist")
    visitor.tap("Back to the card")
    visitor.press("Explain: slide")  # by keyboard, the focus comes back to the word
    visitor.hears("One example picture, together")
    visitor.strike(Keys.ESCAPE)
    visitor.until(lambda: visitor.focused == "Explain: slide")

    visitor.tap("STEP")
    visitor.tap("STEP")
    go_on(visitor, "step 2 of")
    visitor.tap("STEP")
    go_on(visitor, "step 3 of")
    visitor.draw([(0, 0)], place_of_dial(visitor, SILENT_UNIT))
    visitor.hears("so it stayed silent")
    for step, choice in ((4, "+2"), (5, "vertical")):
        go_on(visitor, f"step {step} of")
        visitor.tap(choice)
        visitor.hears("That is right")
        visitor.tap("STEP")
    go_on(visitor, "from first tries: 2 of 2")


def test_a_number_is_typed_with_the_phones_own_keyboard(site, visit):
    visitor = visit(f"{site}?lesson=14&nickname=Ada", device=PHONE)
    for step in (1, 2):
        visitor.hears(f"step {step} of")
        visitor.type(Keys.F1)
        visitor.hears("Hint:")
        visitor.type(Keys.F1)
        go_on(visitor, f"step {step + 1} of")
    for typed, reply in ("0.75", "✗ You typed 0.75"), ("−0,75", "That is right"):
        visitor.tap("Type a number")
        visitor.enter("#entry", typed)
        visitor.hears(reply)
    visitor.tap("FOLLOW")
    go_on(visitor, "step 4 of")
