"""The areas of a screen that answer the pointer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ...console.controls import CONTROLS
from ...console.selection import Pointed
from ...i18n.language import _
from .geometry import Point, Rect


class Role(Enum):
    CONTROL = auto()
    WORD = auto()  # in a text, and explained when it is pressed
    PAD = auto()  # for drawing on
    FIELD = auto()  # where typed text appears
    BACKDROP = auto()  # a dialog's plate, or the veil behind it: it takes taps, but is nothing to work


@dataclass
class Hotspot:
    """An area that answers the pointer."""

    rect: Rect
    control: str | None  # the control whose tooltip it shows, if any
    press: Callable[[Point, bool], object]  # is told where, and whether with the right button
    drag: Callable[[Point, Point, bool], object] | None = None  # from where, to where, and the same
    release: Callable[[Point], object] | None = None
    wheel: Callable[[Point, int], object] | None = None
    tip: str | None = None  # in place of the control's
    keys: str | None = None  # in place of the control's
    unit_at: Callable[[Point], Pointed | None] | None = None  # whose path lights up under the pointer
    label: str = ""  # what a screen reader calls it; without one, it takes its control's
    role: Role = Role.CONTROL
    suggested: bool = False  # the keyboard's focus comes to it, as to NEXT when a step is passed
    takes_pen: bool = False  # Tab reaches it, and then the keyboard works a pen on it

    def __post_init__(self) -> None:
        if self.control and not self.label:
            self.label = _(CONTROLS[self.control].label)


def topmost(spots: Sequence[Hotspot], place: Point) -> Hotspot | None:
    """`spots` are listed from the bottom up."""
    return next((spot for spot in reversed(spots) if spot.rect.contains(place)), None)
