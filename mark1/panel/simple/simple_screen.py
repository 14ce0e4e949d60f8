"""The simple view as a screen. The cabinets' many keys do nothing here."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...console.console import Console
from ...console.controls import CONTROLS
from ...console.exhibit import worded
from ...console.offers import hidden
from ...console.operating import attempt, operate, press
from ...console.simple import sentences
from ...console.simple.visit import Visit
from ...console.views import ViewName
from ...hardware.trial import Trial
from ..kit import events, metalwork
from ..kit.canvas import Canvas
from ..kit.geometry import Point, Rect
from ..kit.key_names import key_name
from ..kit.part import Part
from ..kit.screen import Layout, Plan, Screen, Window
from ..kit.style import Style
from .answer_window import AnswerWindow
from .cards import Cards
from .class_keys import ClassKeys
from .drawing_pad import DrawingPad
from .eye_and_dials import EyeAndDials
from .header_and_keys import Header, Keys
from .simple_layout import TOUCH, places_for
from .visitor_part import VisitorPart

WIDE = Style(finger=TOUCH, margin=24, dialog_text=16, key_rim=1.2, key_padding=12)
UPRIGHT = replace(WIDE, margin=14, dialog_text=14, housing=metalwork.bare_cabinet)
HOST_KEYS = {"Ctrl+Q": "quit", "Ctrl+S": "save", "F2": "photo", "F3": "film", "F11": "fullscreen"}


class SimpleScreen(Screen):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.visit = Visit(console)

    @staticmethod
    def is_wanted(console: Console, window: Window) -> bool:
        return console.view is ViewName.SIMPLE

    def lay_out(self, size: tuple[int, int]) -> Layout:
        places = self._places = places_for(size)
        plan: Plan = [
            (Header, places.header),
            (DrawingPad, places.pad),
            (EyeAndDials, places.memory),
            (ClassKeys, places.classes),
            (AnswerWindow, places.answer),
            (Keys, places.desk),
            (Cards, places.outline),
        ]
        return Layout(places.scale, places.outline, plan, UPRIGHT if places.upright else WIDE)

    def new_part(self, kind: type[Part], rect: Rect, style: Style) -> Part:
        assert issubclass(kind, VisitorPart)
        return kind(self.visit, rect, style, self._places)

    @property
    def shown(self) -> Trial:
        return self.visit.seen

    @property
    def under_way(self) -> bool:
        return self.visit.learning.under_way

    @property
    def spoken(self) -> str:
        visit = self.visit
        if self.console.dialogs.current:
            return super().spoken
        words = sentences.why(visit, visit.why) if visit.why else sentences.answer(visit)
        title = "" if visit.touched else worded(self.console.exhibit.title)  # once heard is enough
        return "\n".join([title, *words] if title else words)

    def tick(self, seconds: float) -> None:
        if self.focus and self.focus.takes_pen:  # arrow keys are slow to reach the start of the next stroke
            self.visit.pad.keep_wet()
        self.visit.tick(seconds)
        self.visit.look_at_pad()

    def draw(self, canvas: Canvas, seconds: float = 1, resting_pointer: Point | None = None) -> None:
        self.visit.look_at_pad()  # once for all the strokes of a frame
        super().draw(canvas, seconds)

    def handle(self, event: events.Event) -> None:
        match event:
            case events.PointerDown(place) if self.spot_at(self.in_units(place)):
                self._notice_visitor()
            case events.PointerUp():
                self.visit.pad.lift_pen()
            case events.KeyDown():
                self._key_down(key_name(event))
            case events.FileDropped(path):
                self._act(partial(self.visit.drop, path))
            case events.Quit():
                self._work_host("quit")
            case _:
                super().handle(event)

    def _key_down(self, key: str) -> None:
        visit = self.visit
        shortcuts: dict[str, tuple[str, Callable[[], object]]] = {
            "C": ("clear", visit.clear),
            "Y": ("why", visit.ask_why),
            "W": ("webcam", visit.switch_camera),
            "?": ("story", self.console.dialogs.open_story),
            "Home": ("inside", visit.look_inside),
            CONTROLS["room"].keys: ("room", visit.go_to_the_room),
        }
        actions = {shortcut: act for shortcut, (name, act) in shortcuts.items() if not hidden(self.console, name)}
        if key in HOST_KEYS:
            self._work_host(HOST_KEYS[key])
        elif key == "Escape" and visit.card_is_open:
            self._act(visit.close)
        elif key == "Escape" or self.console.dialogs.current:
            press(self.console, key)
        elif key in actions and not visit.card_is_open:
            self._act(actions[key])

    def _work_host(self, control: str) -> None:
        if self.console.kiosk:
            return
        if self.visit.learning.practice:  # what is saved must be whole
            self.visit.learning.finish()
        operate(self.console, control)

    def _act(self, action: Callable[[], object]) -> None:
        self._notice_visitor()
        attempt(self.console, action)

    def _notice_visitor(self) -> None:
        self.visit.pad.lift_pen()
        self.visit.look_at_pad()
        self.visit.notice_touch()
