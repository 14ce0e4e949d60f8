"""Turns input events into a visitor's actions. The cabinets' many keys do nothing here."""

from collections.abc import Callable
from functools import partial

from ...console.dialogs import Entry
from ...console.operating import attempt, operate, press, type_text
from ..kit import events
from ..kit.geometry import Point
from ..kit.input import key_name
from ..kit.part import Hotspot
from .view import SimpleView

HOST_KEYS = {"Ctrl+Q": "quit", "Ctrl+S": "save", "F2": "photo", "F3": "film", "F11": "fullscreen"}


class SimpleInput:
    def __init__(self, view: SimpleView) -> None:
        self.view = view
        self.visit = view.visit
        self.console = view.console
        self._held: Hotspot | None = None

    def handle(self, event: events.Event) -> None:
        match event:
            case events.PointerDown(place):
                self._press(self._in_units(place))
            case events.PointerMove(place) if self._held and self._held.drag:
                self._held.drag(self._in_units(place), self._in_units(place), False)
            case events.PointerUp():
                self.let_go()
                self.console.redraw()
            case events.KeyDown():
                self._key_down(key_name(event))
            case events.TextTyped(text):
                type_text(self.console, text)
            case events.FileDropped(path):
                self._act(partial(self.visit.drop, path))
            case events.Quit():
                self._work_host("quit")
            case events.Redraw():
                self.view.forget_canvas()
                self.console.redraw()

    def let_go(self) -> None:
        self._held = None
        self.visit.pad.lift_pen()

    def _in_units(self, place: Point) -> Point:
        return place[0] / self.view.scale, place[1] / self.view.scale

    def _press(self, place: Point) -> None:
        self.let_go()
        self.visit.look_at_pad()
        if spot := self.view.spot_at(place):
            self.visit.notice_touch()
            self._held = spot
            spot.press(place, False)
            self.console.redraw()

    def _key_down(self, key: str) -> None:
        visit = self.visit
        actions: dict[str, Callable[[], object]] = {
            "C": visit.clear,
            "Y": visit.ask_why,
            "?": partial(visit.turn_to_card, 0),
            "Home": visit.look_inside,
        }
        if key in HOST_KEYS:
            self._work_host(HOST_KEYS[key])
        elif key == "Escape" and visit.card_is_open:
            self._act(visit.close)
        elif key == "Escape" or isinstance(self.console.dialogs.current, Entry):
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
        self.let_go()
        self.visit.look_at_pad()
        self.visit.notice_touch()
        attempt(self.console, action)
