"""All that the panel asks of a host in order to draw. An HTML 2D canvas has a call for each method.

Everything here is in pixels, from the top left corner.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, Protocol, Self

import numpy as np

Colour = tuple[int, int, int]
Face = Literal["engraved", "plate", "mono", "fallback"]

# The files are in `resources.FONTS`. A character that a face lacks comes from the fallback.
FONT_FILES: dict[Face, str] = {
    "engraved": "routed-gothic/routed-gothic.ttf",  # for words only, as its 1 looks like an I
    "plate": "routed-gothic/routed-gothic-wide.ttf",
    "mono": "ibm-plex-mono/IBMPlexMono-Regular.ttf",
    "fallback": "dejavu/DejaVuSans-Bold.ttf",
}


class Box(NamedTuple):
    """A rectangle of whole pixels."""

    left: int
    top: int
    width: int
    height: int


@dataclass(frozen=True, eq=False)
class Sprite:
    """A picture that never changes, so a host may keep its own copy for as long as the sprite lives."""

    pixels: np.ndarray  # rows × columns × (red, green, blue, alpha), as bytes

    @cached_property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]


class Canvas(Protocol):
    """What is drawn on a canvas stays there until it is drawn over."""

    @property
    def size(self) -> tuple[int, int]:
        """The width and the height."""

    def rect(self, box: Box, colour: Colour, corner_radius: int = 0, outline: int = 0) -> None:
        """Fills the box; or, given an `outline`, only that many pixels inside its edge."""

    def circle(self, center: Sequence[float], radius: float, colour: Colour, outline: int = 0) -> None:
        """Fills the circle; or, given an `outline`, only that many pixels inside its edge."""

    def line(self, points: np.ndarray, colour: Colour, width: float) -> None:
        """Joins two or more points, given as rows of x and y, with a smooth line."""

    def polygon(self, points: np.ndarray, colour: Colour) -> None:
        """Fills the shape that has these three or more corners."""

    def darken(self, box: Box, opacity: int) -> None:
        """Lays black over the box, from 0 for clear to 255 for solid."""

    def text(self, text: str, corner: Sequence[int], face: Face, size: int, colour: Colour) -> None:
        """Writes one line, with its top left at `corner`."""

    def measure(self, text: str, face: Face, size: int) -> tuple[int, int]:
        """The width and the height of one line. The panel asks often, so remember the answers."""

    def sprites(self, sprites: Sequence[Sprite], corners: Sequence[Sequence[int]]) -> None:
        """Draws each sprite with its top left at its corner. One call draws hundreds of dials."""

    def picture(self, pixels: np.ndarray, box: Box, smooth: bool) -> None:
        """Stretches RGB or RGBA bytes over the box. Unlike a sprite, a picture is shown once and not kept."""

    def new_layer(self, size: tuple[int, int]) -> Self:
        """Makes an opaque canvas that is not on the screen."""

    def copy_from(self, source: Self, box: Box, corner: Sequence[int]) -> None:
        """Copies a box of another canvas, and puts its top left at `corner`."""

    def stretch_from(self, source: Self, box: Box, target: Box, smooth: bool) -> None:
        """Stretches a box of another canvas over the `target` box."""

    def clip(self, box: Box | None) -> None:
        """From now on, changes nothing outside the box. None lifts the limit."""
