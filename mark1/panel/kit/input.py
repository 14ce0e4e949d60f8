"""Follows the pointer and the keys, and passes what they do to the screen and its hotspots."""

from dataclasses import dataclass

from ...console.console import Console
from ...console.dialogs import Entry
from ...console.offers import offered
from ...console.selection import Pointed
from ...console.views import ViewName
from . import events, focus, pen
from .double_click import FirstClick
from .geometry import Point
from .hotspot import Hotspot
from .key_names import key_name
from .screen import Screen

TOOLTIP_SECONDS = 0.6
TABS = {"Tab": 1, "Shift+Tab": -1}
REPEATING = {
    ")",
    "(",
    "Left",
    "Right",
    "Shift+Right",
    "Up",
    "Down",
    "Backspace",
    "=",
    "-",
    "A",
    "Shift+A",
    ".",
    ",",
    "}",
    "{",
}


@dataclass(frozen=True)
class Grip:
    """What the pointer was pressed on, and still holds."""

    spot: Hotspot
    right_button: bool
    belongs_to: object  # the screen and the machine; when either changes, what was held is gone


class Input:
    """It outlasts a change of screen, since a key may be pressed on one and let go on the next."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self._pointer: Point | None = None
        self._rested: float | None = None  # seconds since the pointer moved; None if something else happened since
        self._grip: Grip | None = None
        self._first_click: FirstClick | None = None
        self._held_keys: set[str] = set()
        self._opening_key: str | None = None  # the key that opened a dialog, until it is let go

    @property
    def resting_pointer(self) -> Point | None:
        """Where a tooltip is due."""
        if self._grip or self._rested is None or self._rested <= TOOLTIP_SECONDS:
            return None
        return self._pointer

    def wait(self, seconds: float) -> None:
        before = self.resting_pointer
        if self._rested is not None:
            self._rested += seconds
        if self.resting_pointer != before:
            self.console.redraw()

    def handle(self, screen: Screen, event: events.Event) -> None:
        match event:
            case events.PointerDown() if self._first_click and self._first_click.has_misled(screen, event):
                return
            case events.PointerDown():
                self._first_click = FirstClick(screen, event)
                self._move_focus(screen, None)
                screen.handle(event)
            case events.KeyDown():
                self._key_down(screen, event)
            case events.PadFocus(is_on):
                pad = next((key for key in screen.keys if key.takes_pen), None)
                self._move_focus(screen, pad if is_on else None)
            case events.TextTyped() if self._opening_key:
                pass  # the letter that opens a text entry also arrives as text, and must not be typed into it
            case _:
                screen.handle(event)
        match event:
            case events.KeyUp(key):
                self._key_up(key)
            case events.PointerLeave() | events.Redraw():
                self._rested = None
                self._point_at(None)
                self.console.redraw()
            case events.PointerDown() | events.PointerMove() | events.PointerUp() | events.Wheel():
                self._pointer_event(screen, event)
        self.console.set_dragging(bool(self._grip and self._grip.spot.drag))

    def _key_down(self, screen: Screen, event: events.KeyDown) -> None:
        repeated = event.key in self._held_keys
        self._held_keys.add(event.key)
        self._rested = None
        self._point_at(None)
        if repeated and key_name(event) not in REPEATING:
            return
        if screen.focus and screen.focus.takes_pen and event.key in pen.KEYS:
            self._pen_event(screen, screen.pen.work(event.key, screen.focus.rect, screen.scale))
            return
        self._lift_pen(screen)
        had_dialog = self.console.dialogs.current is not None
        if key_name(event) in TABS and self._tab_is_free(screen):
            self._move_focus(screen, focus.tab(screen.focus, screen.keys, TABS[key_name(event)]))
        elif event.key == "Return" and screen.focus:
            self._press_the_focus(screen, screen.focus)
        else:
            screen.handle(event)
        is_typing = isinstance(self.console.dialogs.current, Entry) and event.key != "Tab"
        if is_typing or not self._tab_is_free(screen):  # Return has a job of its own there
            self._move_focus(screen, None)
        self._opening_key = event.key if self.console.dialogs.current and not had_dialog else None

    def _tab_is_free(self, screen: Screen) -> bool:
        """At the cabinets, it is the key of BANK."""
        return self.console.view is not ViewName.CABINETS or screen.covered or not offered(self.console, "bank")

    def _move_focus(self, screen: Screen, key: Hotspot | None) -> None:
        if key is None:
            self._lift_pen(screen)
        if key is not screen.focus:
            screen.focus = key
            self.console.redraw()

    def _lift_pen(self, screen: Screen) -> None:
        if screen.pen.is_down:
            self._pen_event(screen, screen.pen.lift())

    def _pen_event(self, screen: Screen, event: events.PointerEvent) -> None:
        self._pointer_event(screen, event)
        self.console.redraw()

    def _press_the_focus(self, screen: Screen, key: Hotspot) -> None:
        x, y = focus.place_to_press(key)
        pixel = x * screen.scale, y * screen.scale
        self.handle(screen, events.PointerDown(pixel))
        self.handle(screen, events.PointerUp(pixel))
        screen.focus = key

    def _key_up(self, key: str) -> None:
        self._held_keys.discard(key)
        if key == self._opening_key:
            self._opening_key = None

    def _pointer_event(self, screen: Screen, event: events.PointerEvent) -> None:
        if self.resting_pointer:
            self.console.redraw()
        self._rested = 0.0 if isinstance(event, events.PointerMove) else None
        before = self._pointer
        if not isinstance(event, events.Wheel):
            self._pointer = screen.in_units(event.place)
        place = self._pointer
        if place is None:
            return
        if self._grip and self._grip.belongs_to != self._setting(screen):
            self._grip = None
        match event:
            case events.PointerDown():
                self._press(screen, place, event.right_button)
            case events.PointerMove() if self._grip:
                self._drag(self._grip, before or place, place)
            case events.PointerMove():
                spot = screen.spot_at(place)
                self._point_at(spot.unit_at(place) if spot and spot.unit_at else None)
            case events.PointerUp() if self._grip:
                self._release(self._grip.spot, place)
            case events.Wheel(by):
                spot = screen.spot_at(place)
                if spot and spot.wheel:
                    spot.wheel(place, by)

    def _point_at(self, pointed: Pointed | None) -> None:
        if pointed != self.console.selection.pointed:
            self.console.selection.point_at(pointed)
            self.console.redraw()

    def _press(self, screen: Screen, place: Point, right_button: bool) -> None:
        self._point_at(None)
        self.console.playback.end_tour()
        if spot := screen.spot_at(place):
            spot.press(place, right_button)
            self._grip = Grip(spot, right_button, self._setting(screen))
            self.console.redraw()

    def _drag(self, grip: Grip, start: Point, end: Point) -> None:
        if grip.spot.drag:
            grip.spot.drag(start, end, grip.right_button)
            self.console.redraw()

    def _release(self, spot: Hotspot, place: Point) -> None:
        self._grip = None
        if spot.release:
            spot.release(place)
        self.console.redraw()

    def _setting(self, screen: Screen) -> object:
        return screen, self.console.wiring_version, self.console.trainer.hardware.memory.fitted.shape
