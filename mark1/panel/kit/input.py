"""Turns input events into work at the console."""

from dataclasses import dataclass

from ...console.actions import files
from ...console.operating import operate, press, type_text
from ...console.selection import Pointed
from . import events
from .geometry import Point
from .key_names import key_name
from .part import Hotspot
from .view import View

TOOLTIP_SECONDS = 0.6
REPEATING = {"Left", "Right", "Shift+Right", "Up", "Down", "Backspace", "=", "-", "A", "Shift+A", ".", ","}


@dataclass(frozen=True)
class Grip:
    """What the pointer was pressed on, and still holds."""

    spot: Hotspot
    right_button: bool
    machine: object  # tells whether the machine has been rebuilt since


class Input:
    def __init__(self, view: View) -> None:
        self.view = view
        self.console = view.console
        self._pointer: Point | None = None
        self._rested: float | None = None  # seconds since the pointer moved; None if something else happened since
        self._grip: Grip | None = None
        self._held_keys: set[str] = set()
        self._opening_key: str | None = None  # the key that opened a dialog, until it is let go

    @property
    def tooltip(self) -> Point | None:
        """Where a tooltip is due."""
        if self._grip or self._rested is None or self._rested <= TOOLTIP_SECONDS:
            return None
        return self._pointer

    def wait(self, seconds: float) -> None:
        before = self.tooltip
        if self._rested is not None:
            self._rested += seconds
        if self.tooltip != before:
            self.console.redraw()

    def handle(self, event: events.Event) -> None:
        match event:
            case events.Quit():
                operate(self.console, "quit")
            case events.KeyDown():
                self._key_down(event)
            case events.KeyUp(key):
                self._key_up(key)
            case events.TextTyped(text):
                self._type(text)
            case events.FileDropped(path):
                operate(self.console, "load", path, act=files.drop)
            case events.PointerLeave() | events.Redraw():
                self._rested = None
                self._point_at(None)
                self.console.redraw()
            case _:
                self._pointer_event(event)
        self.console.set_dragging(bool(self._grip and self._grip.spot.drag))

    def _key_down(self, event: events.KeyDown) -> None:
        name = key_name(event)
        repeated = event.key in self._held_keys
        self._held_keys.add(event.key)
        self._rested = None
        self._point_at(None)
        if repeated and name not in REPEATING:
            return
        had_dialog = self.console.dialogs.current is not None
        press(self.console, name)
        self._opening_key = event.key if self.console.dialogs.current and not had_dialog else None

    def _key_up(self, key: str) -> None:
        self._held_keys.discard(key)
        if key == self._opening_key:
            self._opening_key = None

    def _type(self, text: str) -> None:
        # The letter that opens a text entry also arrives as text, and must not be typed into it.
        if self._opening_key is None:
            type_text(self.console, text)

    def _pointer_event(self, event: events.PointerEvent) -> None:
        if self.tooltip:
            self.console.redraw()
        self._rested = 0.0 if isinstance(event, events.PointerMove) else None
        before = self._pointer
        if not isinstance(event, events.Wheel):
            self._pointer = event.place[0] / self.view.scale, event.place[1] / self.view.scale
        place = self._pointer
        if place is None:
            return
        if self._grip and self._grip.machine != self._machine():  # the dial or cord that was held is gone
            self._grip = None
        match event:
            case events.PointerDown():
                self._point_at(None)
                self._press(place, event.right_button)
            case events.PointerMove():
                self._drag(before or place, place)
                self._hover(place)
            case events.PointerUp():
                self._release(place)
            case events.Wheel(by):
                spot = self.view.spot_at(place)
                if spot and spot.wheel:
                    spot.wheel(place, by)

    def _hover(self, place: Point) -> None:
        spot = None if self._grip else self.view.spot_at(place)
        self._point_at(spot.unit_at(place) if spot and spot.unit_at else None)

    def _point_at(self, pointed: Pointed | None) -> None:
        if pointed != self.console.selection.pointed:
            self.console.selection.point_at(pointed)
            self.console.redraw()

    def _press(self, place: Point, right_button: bool) -> None:
        self.console.playback.end_tour()
        if spot := self.view.spot_at(place):
            spot.press(place, right_button)
            self._grip = Grip(spot, right_button, self._machine())
            self.console.redraw()

    def _drag(self, start: Point, end: Point) -> None:
        if self._grip and self._grip.spot.drag:
            self._grip.spot.drag(start, end, self._grip.right_button)
            self.console.redraw()

    def _release(self, place: Point) -> None:
        if not self._grip:
            return
        spot = self._grip.spot
        self._grip = None
        if spot.release:
            spot.release(place)
        self.console.redraw()

    def _machine(self) -> object:
        return self.console.wiring_version, self.console.trainer.hardware.memory.fitted.shape
