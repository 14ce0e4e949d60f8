"""A curator's site, opened with ?kiosk."""

import random

import pytest
from PIL import Image

from mark1.cli import main
from scripts.simulations.web_visitor import KEYS, ZIGZAG

NEW = "TEACH IT SOMETHING NEW"
INVITATION = "Touch to begin"
TITLE = "Rock & <b>roll</b>"
A_DAY = 86_400  # seconds. The kiosk never tires of waiting, until a test moves the page's clock
MOVE_THE_CLOCK = """
const before = performance.now.bind(performance);
const milliseconds = 1000 * arguments[0];
performance.now = () => before() + milliseconds;"""
PRESS_ANY_KEY = """
const keys = document.querySelectorAll(arguments[0]);
keys[Math.floor(arguments[1] * keys.length)]?.click();"""


@pytest.fixture(scope="module")
def site(runtime, web_host, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exhibit")
    Image.new("RGB", (60, 40), "red").save(folder / "logo.png")
    text = f"title: {TITLE}\nlogo: logo.png\nidle_seconds: {A_DAY}\nlanguages: en, pl\ncards: [{{picture: logo.png}}]"
    (folder / "exhibit.yaml").write_text(text)
    options = ["--exhibit", folder / "exhibit.yaml", "--out", web_host.folder / "exhibit", "--runtime", runtime]
    with pytest.raises(SystemExit) as stop:
        main(["site", *map(str, options)])
    assert not stop.value.code
    return f"{web_host.address}/exhibit/"


def leave_alone(visitor):
    """A frame that brings a visitor's last touch does not count as time alone, so the clock may have to move again."""
    visitor.until(lambda: visitor.run(MOVE_THE_CLOCK, A_DAY) or visitor.keys == [INVITATION])


def own_classes(visitor):
    return [label for label in visitor.keys if "thing" in label]


def test_a_kiosk_forgets_its_visitor_and_leaves_other_work_alone(site, visit):
    visitor = visit(site)
    assert visitor.driver.title == visitor.text("#splash h1") == TITLE
    visitor.draw(ZIGZAG)
    visitor.press(NEW)
    at_home = visitor.until(lambda: own_classes(visitor))
    visitor.wait_until_stored()

    visitor.go(f"{site}?kiosk")
    visitor.key(NEW)
    assert not own_classes(visitor) and not visitor.run("return document.getElementById('save').checkVisibility()")
    visitor.draw(ZIGZAG)
    visitor.press(NEW)
    visitor.until(lambda: own_classes(visitor))
    leave_alone(visitor)
    visitor.hears(INVITATION)
    visitor.press(INVITATION)
    visitor.key(NEW)
    assert not own_classes(visitor) and visitor.driver.current_url.endswith("?kiosk")

    visitor.go(site)
    visitor.until(lambda: own_classes(visitor) == at_home)


def test_a_kiosk_stands_random_keys_and_starts_again_after_a_fault(site, visit):
    visitor = visit(f"{site}?kiosk&view=room")
    chance = random.Random(0)
    for _ in range(40):
        visitor.run(PRESS_ANY_KEY, KEYS, chance.random())
        visitor.strike()
    leave_alone(visitor)
    assert visitor.has("#splash[hidden]") and visitor.troubles() == []

    visitor.run("window.isOld = true; dispatchEvent(new CustomEvent('mark1-failed', { detail: 'On purpose' }))")
    visitor.until(lambda: not visitor.run("return window.isOld"))
    visitor.wait_until_ready()
    assert all("On purpose" in trouble for trouble in visitor.troubles())
