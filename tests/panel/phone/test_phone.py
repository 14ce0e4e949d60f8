"""The lessons and the cabinets on a phone, used by a finger that touches only what is drawn."""

import numpy as np
import pytest
from helpers import console_for
from screens import MeasuringCanvas

from mark1.config.experiment import built_ins
from mark1.console.operating import tick
from mark1.data.generated.figures import SHAPES
from mark1.files.resources import LESSONS
from mark1.hosts.browser.description import describe
from mark1.i18n import catalogues
from mark1.i18n.language import _
from mark1.lessons.actions import KNOBS, parse_action
from mark1.lessons.script import Lesson, Step, read_lesson
from mark1.lessons.session import Session
from mark1.panel.kit.events import KeyDown, KeyUp, PointerDown, PointerMove, PointerUp, Redraw
from mark1.panel.kit.hotspot import Role
from mark1.panel.panel import Panel

PHONE = (360, 640)
IN_A_BROWSER = (360, 604)  # the page's own bar takes the rest
ON_ITS_SIDE = (844, 354)
FINGER = 38  # "about 40"
QUICK_LESSONS = ("2-motor", "4-line")  # one at the cabinets, and one in the plane
NAMES = [name if name in QUICK_LESSONS else pytest.param(name, marks=pytest.mark.slow) for name in built_ins(LESSONS)]
# These have no key of their own: a press on the first control's hotspot works them too, or they appear when needed.
WORKED_THROUGH = {"dial": "a-unit", "remove": "slide", "tray": "slide"}


class Phone:
    def __init__(self, task="tiny", size=PHONE, density=1):
        self.console = console_for(task)
        self.panel = Panel(self.console)
        self.canvas = MeasuringCanvas(size)
        self.density = density
        self.send()

    @property
    def view(self):
        return self.panel.screen

    def send(self, *events):
        self.canvas.calls.clear()
        self.panel.frame(self.canvas, [*events, Redraw()], 0.1, self.density)

    def pixel(self, place):
        assert 0 <= place[0] * self.view.scale < self.canvas.size[0]
        assert 0 <= place[1] * self.view.scale < self.canvas.size[1]
        return place[0] * self.view.scale, place[1] * self.view.scale

    def touch(self, *places):
        first, *others = map(self.pixel, places)
        self.send(PointerDown(first), *map(PointerMove, others), PointerUp(self.pixel(places[-1])))
        self.send()

    def tap(self, label):
        spot = [spot for spot in self.panel.screen.controls if spot.label == label][-1]
        self.touch(self.aim_at(spot))

    def aim_at(self, spot):
        assert min(spot.rect.width, spot.rect.height) * self.view.scale >= FINGER, spot.label
        assert self.view.spot_at(spot.rect.center) is spot, spot.label
        self.pixel(spot.rect.top_left)
        self.pixel((spot.rect.right - 1, spot.rect.bottom - 1))
        return spot.rect.center

    def find(self, control):
        """Its hotspots, in the open bay or else behind a tab that is marked as needed."""
        tabs = [] if self.console.is_close_up else self.view.bays.tabs
        marked = [bay for bay in tabs if self.view.bays.is_needed(bay)]
        for bay in [None, *marked]:
            if bay:
                self.tap(_(bay.label))
            if spots := [spot for spot in self.panel.screen.controls if spot.control == control]:
                return spots
        raise AssertionError(f"{control} is out of reach")

    def go_through_the_bays(self):
        """Returns the controls that were found in them."""
        reached = set()
        for label in map(_, [*(bay.label for bay in self.view.bays.tabs), "ALL KEYS"]):
            self.tap(label)
            reached |= {spot.control for spot in self.panel.screen.controls}
            assert label in [key["label"] for key in describe(self.panel)["keys"]]
            labels = [(text, size) for text, _corner, _face, size in self.canvas.given("text") if text.isupper()]
            assert not [text for text, size in labels if size < 10 or "…" in text]
        return reached

    def read_card(self):
        """All the pages' words, as they are drawn on the card."""
        card = self.view.part("card")
        pages = {}
        for _page in card.layout.pages:
            page = card.layout.pages[card._page]
            drawn = {(text, size): corner for text, corner, _face, size in self.canvas.given("text")}
            keys_top = min(spot.rect.top for spot in card.spots if spot.role is Role.CONTROL) * self.view.scale
            for line in page:
                size = round(line.size * self.view.scale)
                left, top = drawn[line.text, size]
                assert size >= 13 and top + size <= keys_top
                assert left + self.canvas.measure(line.text, "mono", size)[0] <= self.canvas.size[0] - 4
            pages[card._page] = "".join(line.text for line in page)
            if len(card.layout.pages) > 1:
                self.tap(_("MORE {page}/{pages}").format(page=card._page + 1, pages=len(card.layout.pages)))
        return "".join(pages[number] for number in sorted(pages))

    def check_card(self):
        self.send()
        card = self.console.lesson.card
        part = self.view.part("card")
        assert self.read_card().replace(" ", "") == "".join(each.text for each in card.paragraphs).replace(" ", "")
        assert not part.layout.choices_are_cut and not part.title_is_cut
        cut = {text for text, *_rest in self.canvas.given("text") if "…" in text}
        assert cut <= {"треу…"}  # the caption of a slide in the tray, which is cut in the wide layout too
        assert set(card.choices) <= {spot.label for spot in part.spots}
        for spot in part.spots:
            if spot.role is Role.CONTROL:
                self.aim_at(spot)
            elif spot.role is Role.WORD:
                assert self.view.spot_at(spot.rect.center) is spot, spot.label

    def check_card_in_every_language(self):
        for code, size in (("ru", IN_A_BROWSER), ("pl", IN_A_BROWSER), ("en", PHONE)):
            catalogues.choose(code)
            self.canvas = MeasuringCanvas(size)
            self.check_card()
            first_page, *others = self.view.part("card").layout.pages
            question = self.console.lesson.card.paragraphs[0].text
            assert question.replace(" ", "") in "".join(line.text for line in first_page).replace(" ", "")
            assert len(others) <= 1, question

    def do(self, verb, arguments):
        """A line of a step's solution, by touch."""
        if verb == "sketch":
            monitor = max(self.find("draw"), key=lambda spot: spot.rect.width).rect
            size = float(arguments[1]) if arguments[1:] else 0.3
            corners = np.array([*SHAPES[arguments[0]], SHAPES[arguments[0]][0]])
            self.touch(self.aim_at(self.find("clear")[0]))
            self.touch(*(monitor.center + size * monitor.width * corners).tolist())
        elif verb == "a-unit" and self.console.trainer.settings.rewiring.passes:  # its picture, on the plugboard
            self.touch(self.aim_at(self.find("a-unit")[int(arguments[0])]))
        elif verb == "dial" and self.console.is_close_up:
            self.tap("Turn the dial up" if int(arguments[0]) > 0 else "Turn the dial down")
        elif verb == "probe":
            self.tap("Move the probe on")
        elif verb in ("a-unit", "dial"):
            self.find("a-unit")
            unit = int(arguments[0]) if verb == "a-unit" else self.console.selection.a_unit
            x, y = self.view.part("dials").grid.centres[unit]
            steps = int(arguments[0]) if verb == "dial" else 0
            self.touch((x, y), (x, y - steps * 91 / self.console.trainer.hardware.memory.travel))
        elif verb == "place":
            screen = self.find("pen")[0].rect
            self.touch(np.multiply(list(map(float, arguments[:2])), (1, -1)) * screen.width / 2 + screen.center)
        elif verb == "teach":
            self.touch(self.aim_at(self.find(verb)[int(arguments[0]) - 1]))
        else:
            x, y = self.aim_at(self.find(verb)[-1])  # of a selector's two keys, the last goes on
            self.touch((x + 15 if verb in KNOBS else x, y))
        while self.console.under_way and not self.console.lesson.passed:
            tick(self.console, 5)
        self.send()


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_is_done_by_touch_alone(name):
    phone = Phone()
    session = Session(phone.console, read_lesson(LESSONS / f"{name}.yaml"))
    phone.send()
    for number, step in enumerate(session.script.steps):
        assert session.number == number
        phone.tap("HINT")  # the card is then at its fullest
        phone.check_card_in_every_language()
        if step.write:
            phone.tap("Skip this question")
        elif step.number:
            phone.tap("Type a number")
            for key in [*session.attempt.right_number.replace("−", "-").lstrip("+"), "ENTER"]:
                phone.touch(next(spot for spot in phone.view.keys if spot.label == key).rect.center)
        elif step.choices:
            phone.tap(session.attempt.right_choice or step.choices[0])
        for control in step.offer:
            if not phone.console.is_close_up:
                control = WORKED_THROUGH.get(control, control)
            assert (control == "slide" and not len(phone.console.slides)) or phone.find(control)
        for verb, arguments, repeat in map(parse_action, step.solution):
            for _time in range(20 if repeat else 1):
                if not session.passed:
                    phone.do(verb, arguments)
        assert session.passed, f"step {number + 1}"
        phone.check_card_in_every_language()
        phone.tap("NEXT")
    phone.check_card_in_every_language()
    assert session.recapping and phone.find("results")


@pytest.mark.parametrize("size", [IN_A_BROWSER, (390, 808), ON_ITS_SIDE])
def test_a_step_may_offer_any_control_of_the_cabinets(size):
    phone = Phone("demo", size)
    offer = ["run", "step", "zero", "noise", "kill", "speed", "flip", "slide", "why", "teach", "a-unit"]
    Session(phone.console, Lesson(name="l", title="L", steps=[Step(say="Try it. " * 60, offer=offer)]))
    phone.check_card()
    for control in offer:
        assert phone.find(control)


def test_each_step_opens_its_own_bay_and_show_me_works():
    phone = Phone()
    session = Session(phone.console, read_lesson(LESSONS / "1-light.yaml"))
    phone.send()
    for label in ("METERS", "HINT", "SHOW ME"):
        phone.tap(label)
    assert session.passed and phone.view.bays.open.name == "meters"
    phone.tap("NEXT")
    assert phone.view.bays.open.name == "plugboard"


@pytest.mark.parametrize(("size", "code"), [(IN_A_BROWSER, "pl"), (IN_A_BROWSER, "ru"), (ON_ITS_SIDE, "en")])
def test_the_cabinets_have_every_key_of_the_wide_layout(size, code):
    catalogues.choose(code)
    phone = Phone("demo", size)
    reached = phone.go_through_the_bays()
    wide = {spot.control for spot in Phone("demo", (1280, 720)).panel.screen.controls}
    assert wide - reached == {"zoom", "large", "help"}
    phone.tap(_("PLANE"))
    assert {"run", "rule", "points", "pen", "line", "plane"} <= phone.go_through_the_bays()


def test_the_zoom_key_goes_through_the_bays():
    phone = Phone()
    opened = []
    for _time in range(7):
        phone.send(KeyDown("F10"), KeyUp("F10"))
        opened.append(phone.view.bays.open.name)
    assert opened == ["sensory", "plugboard", "dials", "weights", "response", "meters", "desk"]


def test_a_lesson_is_chosen_from_the_menu():
    phone = Phone()
    for label in ("LESSONS", "Go on without one", "2. Be the motor"):
        phone.tap(label)
    assert phone.console.lesson.name == "2-motor"


@pytest.mark.parametrize(
    ("size", "density", "compact"),
    [
        ((1080, 1812), 3, True),
        ((2532, 1062), 3, True),
        ((2560, 1080), 1, False),  # a wide monitor has the shape of a phone on its side
        ((1366, 614), 1, False),
        ((640, 360), 1, False),
        ((900, 1000), 1, False),
    ],
)
def test_only_a_phones_screen_gets_the_tabs(size, density, compact):
    assert ("DETAILS" in Phone(size=size, density=density).canvas.words) == compact
