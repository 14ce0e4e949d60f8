"""Makes text fit the room that it has: it wraps, then shrinks, and at last is cut. Sizes are in pixels."""

import re
import textwrap
import unicodedata
from functools import lru_cache

from .canvas import Canvas, Face

SMALLEST_LEGIBLE = 7
MOST_CHARACTERS = 400  # more than any line can show
FEWEST_COLUMNS = 4
PADDING = "\0"
# Latin, Greek, Cyrillic and the usual signs are all equally wide in the mono face. Other characters may be wider.
OTHER_SCRIPTS = re.compile("[^\0-\u052f\u2000-\u22ff]")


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
    """Breaks text into lines of the mono face."""
    width_of_twenty, _ = canvas.measure("m" * 20, "mono", size)
    columns = max(FEWEST_COLUMNS, int(room * 20 / width_of_twenty))
    lines = _lines(text, columns)
    if not OTHER_SCRIPTS.search(text):
        return lines
    while columns > FEWEST_COLUMNS and any(canvas.measure(line, "mono", size)[0] > room for line in lines):
        columns -= 1
        lines = _lines(text, columns)
    return lines


def cut(lines: tuple[str, ...], most: int) -> tuple[str, ...]:
    """No more than this many lines, with a sign that others are missing."""
    if len(lines) <= most:
        return lines
    return (*lines[: most - 1], lines[most - 1][:-1] + "…")


def halves(text: str) -> list[str]:
    """Two or more words, on two lines that are as even as can be."""
    words = text.split()
    pairs = [[" ".join(words[:first]), " ".join(words[first:])] for first in range(1, len(words))]
    return min(pairs, key=lambda pair: max(map(len, pair)))


@lru_cache(maxsize=256)
def _lines(text: str, columns: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        padded = OTHER_SCRIPTS.sub(lambda found: _padded(found[0]), paragraph)
        fits = len(padded) <= columns and paragraph.isprintable()  # textwrap is slow, even with nothing to do
        wrapped = [padded.rstrip()] if fits else textwrap.wrap(padded, columns)
        lines += [line.replace(PADDING, "") for line in wrapped] or [""]
    return tuple(lines)


def _padded(character: str) -> str:
    """A Chinese, Japanese or Korean character takes two columns."""
    return character + PADDING if unicodedata.east_asian_width(character) in "WF" else character
