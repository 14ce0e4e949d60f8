"""The panel's canvas, on an HTML canvas. `panel/kit/canvas.py` says what each method does.

A call from Python to JavaScript is slow, so a frame's drawing is gathered in a list and sent at once.
`assets/web/painter.js` has a function for each kind of entry.
"""

import itertools
import json
import weakref
from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol, Self

import numpy as np

from ...panel.kit.canvas import Box, Colour, Face, Sprite
from ...panel.kit.faces import typeface

SCREEN = 0  # the number of the canvas that is on the page


class Painter(Protocol):
    """The JavaScript side."""

    def paint(self, commands: str) -> None: ...

    def measure(self, text: str, face: str, size: int) -> str: ...

    def keep(self, number: int, width: int, height: int, rgba: bytes) -> None: ...


class Screen:
    """What all the canvases share: the list of drawing, and the pictures that JavaScript keeps by number."""

    def __init__(self, painter: Painter) -> None:
        self.commands: list[tuple[object, ...]] = []
        self.measure = lru_cache(maxsize=4096)(self._measure)
        self._painter = painter
        self._numbers = itertools.count(SCREEN + 1)
        self._sprites: weakref.WeakKeyDictionary[Sprite, int] = weakref.WeakKeyDictionary()

    def flush(self) -> None:
        commands = self.commands
        self.commands = []
        self._painter.paint(json.dumps(commands, default=lambda value: value.tolist()))  # numpy's numbers and arrays

    def number_for(self, owner: object) -> int:
        """JavaScript forgets the picture of this number when its owner is gone."""
        number = next(self._numbers)
        weakref.finalize(owner, self.forget, number)
        return number

    def forget(self, number: int) -> None:
        self.commands.append(("forget", number))

    def sprite(self, sprite: Sprite) -> int:
        if sprite not in self._sprites:
            self._sprites[sprite] = self.send(sprite.pixels, self.number_for(sprite))
        return self._sprites[sprite]

    def send(self, pixels: np.ndarray, number: int | None = None) -> int:
        number = next(self._numbers) if number is None else number
        height, width, channels = pixels.shape
        if channels == 3:
            pixels = np.dstack([pixels, np.full((height, width), 255, np.uint8)])
        self._painter.keep(number, width, height, pixels.tobytes())
        return number

    def _measure(self, text: str, face: Face, size: int) -> tuple[int, int]:
        width, height = json.loads(self._painter.measure(text, face, size))
        return width, height


class BrowserCanvas:
    def __init__(self, screen: Screen, size: tuple[int, int], on_the_page: bool = True) -> None:
        self._screen = screen
        self.size = size
        self._number = SCREEN if on_the_page else screen.number_for(self)
        self._do("resize", *size)

    def rect(self, box: Box, colour: Colour, corner_radius: int = 0, outline: int = 0) -> None:
        self._do("rect", box, colour, corner_radius, outline)

    def circle(self, center: Sequence[float], radius: float, colour: Colour, outline: int = 0) -> None:
        self._do("circle", center, radius, colour, outline)

    def line(self, points: np.ndarray, colour: Colour, width: float) -> None:
        self._do("line", np.round(points, 1), colour, width)

    def polygon(self, points: np.ndarray, colour: Colour) -> None:
        self._do("polygon", np.round(points, 1), colour)

    def darken(self, box: Box, opacity: int) -> None:
        self._do("darken", box, opacity)

    def text(self, text: str, corner: Sequence[int], face: Face, size: int, colour: Colour) -> None:
        self._do("text", text, corner, *typeface(text, face, size), colour)

    def measure(self, text: str, face: Face, size: int) -> tuple[int, int]:
        return self._screen.measure(text, *typeface(text, face, size))

    def sprites(self, sprites: Sequence[Sprite], corners: Sequence[Sequence[int]]) -> None:
        numbers = {sprite: self._screen.sprite(sprite) for sprite in set(sprites)}
        self._do("sprites", [numbers[sprite] for sprite in sprites], corners)

    def picture(self, pixels: np.ndarray, box: Box, smooth: bool) -> None:
        number = self._screen.send(pixels)
        self._do("picture", number, box, smooth)
        self._screen.forget(number)

    def new_layer(self, size: tuple[int, int]) -> Self:
        return type(self)(self._screen, size, on_the_page=False)

    def copy_from(self, source: Self, box: Box, corner: Sequence[int]) -> None:
        self._do("copy", source._number, box, corner)

    def stretch_from(self, source: Self, box: Box, target: Box, smooth: bool) -> None:
        self._do("stretch", source._number, box, target, smooth)

    def clip(self, box: Box | None) -> None:
        self._do("clip", box)

    def _do(self, name: str, *arguments: object) -> None:
        self._screen.commands.append((name, self._number, *arguments))
