"""Makes text fit the room that it has. Sizes are in pixels."""

import textwrap
import unicodedata
from functools import lru_cache

from .canvas import Canvas, Face

SMALLEST_LEGIBLE = 7
MOST_CHARACTERS = 400  # more than any line can show
PADDING = "\0"


def fit(canvas: Canvas, text: str, face: Face, size: int, room: int, floor: int = 0) -> tuple[str, int]:
    """The text and the size to write it in. Text that is too wide shrinks, not below `floor`, and is then cut."""
    width, _ = canvas.measure(text, face, size)
    if width <= room:
        return text, size
    smallest = max(int(size * 0.75), min(size, SMALLEST_LEGIBLE), floor)
    size = max(smallest, size * room // width - 1)
    text = text[:MOST_CHARACTERS]
    if text.isalpha():  # one long word, such as a class's name, reads better small than cut
        for smaller in range(size, max(SMALLEST_LEGIBLE, int(smallest * 0.75)) - 1, -1):
            if canvas.measure(text, face, smaller)[0] <= room:
                return text, smaller
    while len(text) > 2 and canvas.measure(text, face, size)[0] > room:
        text = text[:-2] + "…"
    return text, size


def wrap(canvas: Canvas, text: str, size: int, room: int) -> tuple[str, ...]:
    """Breaks text into lines of the mono face, in which all characters are equally wide."""
    width_of_twenty, _ = canvas.measure("m" * 20, "mono", size)
    return _lines(text, max(4, int(room * 20 / width_of_twenty)))


@lru_cache(maxsize=256)
def _lines(text: str, columns: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        padded = paragraph if paragraph.isascii() else "".join(map(_padded, paragraph))
        lines += [line.replace(PADDING, "") for line in textwrap.wrap(padded, columns)] or [""]
    return tuple(lines)


def _padded(character: str) -> str:
    """A Chinese, Japanese or Korean character takes two columns."""
    return character + PADDING if unicodedata.east_asian_width(character) in "WF" else character
