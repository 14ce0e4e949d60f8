"""Stands where the site has `painter.js`, and gathers a frame's drawing into one message for the real one."""

import json
import math
import zlib
from typing import cast

from ...panel.kit.canvas import Face
from ..desktop import fonts

MEASURING_SIZE = 1000  # at this size, the desktop's rounding of each letter to whole pixels does not count
QUICKEST = 1  # of zlib's levels


class DistantPainter:
    def __init__(self) -> None:
        self._commands = "[]"
        self._pictures: list[tuple[int, int, int]] = []
        self._pixels: list[bytes] = []

    def paint(self, commands: str) -> None:
        self._commands = commands

    def measure(self, text: str, face: str, size: int) -> str:
        """The page cannot be asked in the middle of a frame, so the same font is measured here."""
        lengths = fonts.measure(text, cast(Face, face), MEASURING_SIZE)
        return json.dumps([math.ceil(length * size / MEASURING_SIZE) for length in lengths])

    def keep(self, number: int, width: int, height: int, rgba: bytes) -> None:
        self._pictures.append((number, width, height))
        self._pixels.append(rgba)

    def take(self) -> tuple[list[tuple[int, int, int]], bytes]:
        """The new pictures' numbers and sizes; and, compressed, their pixels followed by the frame's commands."""
        pictures = self._pictures
        content = zlib.compress(b"".join([*self._pixels, self._commands.encode()]), QUICKEST)
        self._commands, self._pictures, self._pixels = "[]", [], []
        return pictures, content
