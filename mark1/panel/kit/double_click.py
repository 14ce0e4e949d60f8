"""The second click of a double click must not land on a key that the first has brought under the pointer."""

import math

from .events import PointerDown
from .hotspot import Hotspot, topmost
from .screen import Screen

DOUBLE_CLICK_SECONDS = 0.5  # as in Windows and macOS
NEAR = 24  # in layout units; a finger does not hit the same place twice
CYCLING_CONTROLS = ("pen",)  # the label changes with each press, but it is the same key


class FirstClick:
    """A click, with what was on the screen when it came."""

    def __init__(self, screen: Screen, click: PointerDown) -> None:
        self._click = click
        self._occasion = _occasion(screen)
        self._spots = screen.controls

    def has_misled(self, screen: Screen, second: PointerDown) -> bool:
        """Whether the second follows at once, and finds something other than what was there before the first."""
        if self._click.time is None or second.time is None:
            return False
        place = screen.in_units(second.place)
        is_soon = second.time - self._click.time < DOUBLE_CLICK_SECONDS
        is_near = math.dist(place, screen.in_units(self._click.place)) < NEAR
        is_the_same_key = _name(topmost(self._spots, place)) == _name(screen.spot_at(place))
        return is_soon and is_near and not (is_the_same_key and _occasion(screen) == self._occasion)


def _occasion(screen: Screen) -> object:
    """The NEXT of another step is another key, and so is the OK of another dialog."""
    lesson = screen.console.lesson
    return screen, screen.console.dialogs.current, lesson and (lesson.number, lesson.recapping)


def _name(spot: Hotspot | None) -> str | None:
    if spot is None:
        return None
    return spot.control if spot.control in CYCLING_CONTROLS else spot.label
