"""The page's scripts by themselves, with no Python behind them."""

import shutil

import pytest
from helpers import ROOT
from selenium.webdriver import ActionChains, Keys

from mark1.console.controls import CONTROLS
from mark1.hosts.browser.limits import BROWSERS_KEYS
from mark1.hosts.desktop import fonts
from mark1.panel.kit.canvas import FONT_FILES

DRIVERS_NAMES = {"Ctrl": "CONTROL", "Return": "ENTER", "PageUp": "PAGE_UP", "PageDown": "PAGE_DOWN"}


@pytest.fixture(scope="module")
def blank_page(web_host):
    for folder in ("web", "fonts"):
        shutil.copytree(ROOT / "assets" / folder, web_host.folder / "bare" / folder)
    (web_host.folder / "bare" / "web" / "blank.html").write_text('<link rel="icon" href="data:,"><canvas></canvas>')
    return f"{web_host.address}/bare/web/blank.html"


def test_the_panel_is_given_every_key_that_it_names_and_no_other(blank_page, visit):
    visitor = visit(blank_page, wait=False)
    visitor.run(
        """window.given = [];
        (await import("./input.js")).followKeys(({ kind }) => given.push(kind), () => {});
        addEventListener("keydown", (event) => event.preventDefault());"""
    )
    kept = set()
    for key in sorted({key for control in CONTROLS.values() for key in control.keys.split()}):
        names = key.split("+")
        *held, last = (getattr(Keys, DRIVERS_NAMES.get(name, name.upper()), name.lower()) for name in names)
        hand = ActionChains(visitor.driver)
        for modifier in held:
            hand.key_down(modifier)
        hand.send_keys(last).perform()
        hand.reset_actions()
        if "KeyDown" not in visitor.run("return given.splice(0)"):
            kept.add(key)
    assert kept == BROWSERS_KEYS


# Each event is: milliseconds, pointer, what it does, x, and perhaps the width of the touch.
HANDS = {
    "a finger draws": ("0 finger down 10, 10 finger move 30, 20 finger up 30", "Down 10, Move 30, Up 30"),
    "a finger taps, and trembles": ("0 finger down 10, 10 finger move 12, 20 finger up 12", "Down 10, Up 12"),
    "the palm lands first": (
        "0 palm down 90, 1 palm move 92, 2 pen down 10, 3 palm move 70, 4 pen move 20, 5 pen up 20, 3000 palm up 70",
        "Down 10, Move 20, Up 20",
    ),
    "the palm lands between strokes": (
        "0 pen down 10, 10 pen up 10, 300 palm down 90, 2000 palm move 130, 2010 palm up 130",
        "Down 10, Up 10",
    ),
    "the palm slides before the pen comes": (
        "0 palm down 90, 10 palm move 99, 50 pen down 10, 60 palm move 120, 70 pen up 10, 80 palm up 120",
        "Down 90, Move 99, Up 99, Down 10, Up 10",
    ),
    "a finger draws beside a resting palm": (
        "0 palm down 90, 10 finger down 10, 20 finger move 30, 30 finger up 30, 40 palm up 90",
        "Down 10, Move 30, Up 30",
    ),
    "a broad palm slides": ("0 palm down 90 150, 10 palm move 140 150, 20 palm up 140 150", ""),
    "the system takes the touch away": (
        "0 finger down 10, 10 finger move 30, 20 finger cancel 0",
        "Down 10, Move 30, Up 30",
    ),
    "the pen is put down, and a finger taps": (
        "0 pen down 10, 10 pen up 10, 2000 finger down 50, 2010 finger up 50",
        "Down 10, Up 10, Down 50, Up 50",
    ),
}
PLAY = """
const canvas = Object.assign(document.createElement("canvas"), { setPointerCapture() {} });
const given = [];
const note = ({ kind, place }) => given.push(`${kind.replace("Pointer", "")} ${place[0]}`);
(await import("./input.js")).followPointer(canvas, () => 1, note);
for (const [time, pointer, deed, x, width = 20] of arguments[0].split(", ").map((event) => event.split(" "))) {
  const pointerId = ["pen", "finger", "palm"].indexOf(pointer);
  const fields = { pointerId, pointerType: pointerId ? "touch" : "pen", clientX: x, width };
  const event = new PointerEvent(`pointer${deed}`, fields);
  canvas.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: +time }));
}
return given.join(", ");"""


def test_a_palm_does_not_draw(blank_page, visit, engine):
    visitor = visit(blank_page, engine, wait=False)
    given = {name: visitor.run(f"return (async () => {{{PLAY}}})()", events) for name, (events, _) in HANDS.items()}
    assert given == {name: expected for name, (_, expected) in HANDS.items()}


WRITE = """
const [face, file, size] = arguments;
document.fonts.add(await new FontFace(`mark1-${face}`, `url(../fonts/${file})`).load());
const screen = new OffscreenCanvas(400, 200);
const painter = (await import("./painter.js")).painterFor(screen);
painter.paint(JSON.stringify([["text", 0, "HEX", [0, 0], face, size, [255, 255, 255]]]));
const { data } = screen.getContext("2d").getImageData(0, 0, 400, 200);
const rowAt = (i) => Math.floor(i / 1600);
const isInk = (value, i) => i % 4 === 0 && value > 128;
const [top, bottom] = [data.findIndex(isInk), data.findLastIndex(isInk)].map(rowAt);
return [...JSON.parse(painter.measure("HEX", face, size)), top, bottom];"""


def test_text_stands_where_the_desktop_puts_it(blank_page, visit, engine):
    visitor = visit(blank_page, engine, wait=False)
    for face, file in FONT_FILES.items():
        ink = fonts.render("HEX", face, 80, (255, 255, 255)).get_bounding_rect(128)
        on_the_desktop = [*fonts.measure("HEX", face, 80), ink.top, ink.bottom - 1]
        in_the_browser = visitor.run(f"return (async () => {{{WRITE}}})()", face, file, 80)
        assert in_the_browser == pytest.approx(on_the_desktop, abs=2), face
