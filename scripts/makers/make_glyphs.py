"""Draws the letters and shapes in assets/glyphs.

A saved machine resumes only on the very pixels that it was trained on, and font renderers differ.
So a glyph that is already bundled is kept as it is, and only the missing ones are drawn.
"""

import string
import unicodedata
from dataclasses import astuple
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from mark1.data.generated.figures import LETTERINGS, MASTER
from mark1.data.generated.glyphs import SHAPES_FILE, Lettering, character_key, shape_key
from mark1.data.generated.pillow_drawing import draw_character
from mark1.data.generated.shapes import SHAPES
from mark1.structured.words.handwriting import FACES, FONT_SIZE, word_lettering

BLOCKS = {
    "ASCII": (0x20, 0x7E),
    "Latin-1 and Latin Extended-A": (0xA1, 0x17F),
    "Romanian": (0x218, 0x21B),
    "Vietnamese": (0x1EA0, 0x1EF9),
    "Greek": (0x386, 0x3CE),
    "Cyrillic": (0x400, 0x45F),
}
OTHERS = "ƠơƯưƏəẞҐґ€–—‘’“”•…←↑→↓−√∞≈≠≤≥■□▲△○●★☆♠♣♥♦✓✗☺"


def draw_shape(shape: str, outline: bool, side: int) -> np.ndarray:
    """The shape is about half as high as the sheet."""
    sheet = Image.new("L", (side, side))
    draw = ImageDraw.Draw(sheet)
    middle = side / 2
    reach = side / 4
    pen = side // 26
    corners = [(middle + x * reach, middle + y * reach) for x, y in SHAPES[shape]]
    if not outline:
        draw.polygon(corners, 255)
    elif shape == "cross":  # two strokes, as a hand draws it
        draw.line([(middle, middle - reach), (middle, middle + reach)], 255, pen)
        draw.line([(middle - reach, middle), (middle + reach, middle)], 255, pen)
    else:
        draw.line(corners + corners[:2], 255, pen, joint="curve")
    return np.asarray(sheet)


def figure_characters() -> list[str]:
    in_blocks = [chr(code) for first, last in BLOCKS.values() for code in range(first, last + 1)]
    assigned = [character for character in in_blocks if not unicodedata.category(character).startswith("C")]
    return assigned + list(OTHERS)


def add(file: Path, sheets: dict[str, np.ndarray]) -> None:
    bundled = {}
    if file.exists():
        with np.load(file) as archive:
            bundled = dict(archive)
    missing = sheets.keys() - bundled.keys()
    if missing:
        np.savez_compressed(file, **(sheets | bundled))
    print(f"{file.name}: {len(missing)} added, {file.stat().st_size:,} bytes")


def add_characters(characters: list[str], lettering: Lettering) -> None:
    sheets = {character_key(each): draw_character(each, *astuple(lettering)) for each in characters}
    add(lettering.file, sheets)


def main() -> None:
    shapes = {
        shape_key(shape, outline): draw_shape(shape, outline, MASTER) for shape in SHAPES for outline in (False, True)
    }
    add(SHAPES_FILE, shapes)
    for lettering in LETTERINGS.values():
        add_characters(figure_characters(), lettering)
    for face in FACES:
        add_characters(list(string.ascii_letters), word_lettering(face, FONT_SIZE))


if __name__ == "__main__":
    main()
