"""Draws a sheet, in pure black and white."""

import textwrap

import numpy as np
from PIL import Image, ImageDraw

from ..generated.pillow_drawing import font
from . import label_code, sheet_layout
from .sheet_layout import Layout

SCALE = 12  # pixels to the millimetre
DOTS_PER_INCH = SCALE * 25.4
FRAME = 0.42  # the width of a box's line
LABEL_WIDTH = 28
TITLE = "Teach the Perceptron"
INSTRUCTION = "Draw one in each box. Then photograph the page with all four corner marks."
BOLD = "dejavu/DejaVuSans-Bold.ttf"
PLAIN = "routed-gothic/routed-gothic.ttf"


def draw_sheet(sheet: Layout, number: int = 1, pages: int = 1) -> Image.Image:
    page = Image.new("1", (sheet_layout.WIDTH * SCALE, sheet_layout.HEIGHT * SCALE), "white")
    draw = ImageDraw.Draw(page)
    for x, y in sheet_layout.CORNERS:
        for radius, colour in ((sheet_layout.RING, "black"), (sheet_layout.GAP, "white"), (sheet_layout.DOT, "black")):
            draw.ellipse(_pixels(x - radius, y - radius, x + radius, y + radius), colour)
    title = TITLE if pages == 1 else f"{TITLE} ({number} of {pages})"
    draw.text(_point(sheet_layout.WIDTH / 2, 18), title, "black", font(BOLD, 7 * SCALE), anchor="ms")
    draw.text(_point(sheet_layout.WIDTH / 2, 25), INSTRUCTION, "black", font(PLAIN, 4 * SCALE), anchor="ms")

    boxes = sheet.boxes()
    for box in boxes:
        edges = np.array([box.left, box.top, box.left + box.side, box.top + box.side])
        outside = edges + np.array([-1, -1, 1, 1]) * FRAME / 2
        draw.rectangle(_pixels(*outside), outline="black", width=round(FRAME * SCALE))
    for label in sheet.labels:
        own = [box for box in boxes if box.label == label]
        _draw_label(draw, label, own[0].top, own[-1].top + own[-1].side)

    squares = np.kron(~label_code.encode(sheet), np.ones((sheet_layout.SQUARE * SCALE,) * 2, bool))
    page.paste(Image.fromarray(squares), (sheet_layout.CODE_LEFT * SCALE, sheet_layout.CODE_TOP * SCALE))
    return page


def unprintable(label: str) -> bool:
    """Whether the typeface lacks one of the label's characters."""
    face = font(BOLD, 20)
    missing = bytes(face.getmask("\uffff"))
    return any(bytes(face.getmask(character)) == missing for character in label)


def _draw_label(draw: ImageDraw.ImageDraw, label: str, top: float, bottom: float) -> None:
    """As large as fits beside its rows, with a bar that shows which rows those are."""
    bar = sheet_layout.MARGIN
    draw.rectangle(_pixels(bar, top, bar + 0.8, bottom), "black")
    for size in range(8 * SCALE, SCALE, -3):
        face = font(BOLD, size)
        letters = int(LABEL_WIDTH * SCALE * len(label) / max(1, face.getlength(label)))
        text = textwrap.fill(label, max(1, letters), break_long_words=size < 3 * SCALE)
        _, _, width, height = draw.multiline_textbbox((0, 0), text, face)
        if width <= LABEL_WIDTH * SCALE and height <= (bottom - top) * SCALE:
            break
    draw.multiline_text(_point(bar + 2.5, (top + bottom) / 2), text, "black", face, anchor="lm")


def _pixels(*lengths: float) -> tuple[float, ...]:
    return tuple(round(length * SCALE) for length in lengths)


def _point(x: float, y: float) -> tuple[int, int]:
    return round(x * SCALE), round(y * SCALE)
