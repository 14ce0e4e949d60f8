"""All that the panel and its hosts ask of a screen."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol

from ...console.console import Console
from ...console.controls import CONTROLS
from ...console.selection import Pointed
from ...i18n.language import _
from .canvas import Canvas
from .events import Event
from .geometry import Point, Rect


class Window(NamedTuple):
    size: tuple[int, int]  # in pixels
    density: float = 1  # pixels to a point, or CSS pixel. It tells a phone on its side from a wide monitor.


class Role(Enum):
    CONTROL = auto()
    PAD = auto()  # for drawing on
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

    def __post_init__(self) -> None:
        if self.control and not self.label:
            self.label = _(CONTROLS[self.control].label)


class Screen(Protocol):
    """One way to show a console. `view.View` does most of this for a screen that is made of parts."""

    scale: float  # pixels to one layout unit, as it was last drawn

    def __init__(self, console: Console) -> None: ...

    @staticmethod
    def is_wanted(console: Console, window: Window) -> bool:
        """Whether this is the screen to show now."""

    def tick(self, seconds: float) -> None:
        """Lets time pass."""

    def handle(self, event: Event) -> None:
        """Hears of each event, before any hotspot does."""

    def draw(self, canvas: Canvas, seconds: float = 1, resting_pointer: Point | None = None) -> None:
        """`seconds` have passed since the last frame. A tooltip is due where the pointer has come to rest."""

    @property
    def stale(self) -> bool:
        """Whether another frame would look any different."""

    @property
    def under_way(self) -> bool:
        """Whether a machine is learning, so that the next tick will bring news."""

    @property
    def controls(self) -> list[Hotspot]:
        """All that can be worked now, from the bottom up."""

    @property
    def spoken(self) -> str:
        """What a screen reader says."""

    def spot_at(self, place: Point) -> Hotspot | None:
        """The topmost hotspot at a place, which is given in layout units."""
        return next((spot for spot in reversed(self.controls) if spot.rect.contains(place)), None)

    def in_units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale
