"""Generated stimuli: letters, shapes and bars, and the two patches of light that feed a gate."""

import functools

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ..config.settings import DataSettings
from ..errors import Mark1Error, nearest
from ..hardware.chance import Chance
from ..hardware.retina import CELLS, SIDE
from ..resources import FONTS
from .collection import Collection

TYPEFACES = {"sans": "dejavu/DejaVuSans-Bold.ttf", "serif": "dejavu/DejaVuSerif-Bold.ttf"}
MASTER = 256  # each figure is drawn once on a sheet of this side, half as high as the sheet
PEN = MASTER // 26
MAX_PICTURES = 1_000_000

_ANGLES = np.linspace(0, 2 * np.pi, 60, endpoint=False)
_ARM = 0.3
SHAPES: dict[str, list[tuple[float, float]]] = {
    "circle": list(zip(np.cos(_ANGLES), np.sin(_ANGLES))),
    "square": [(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
    "diamond": [(0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)],
    "triangle": [(0, -1), (1.1, 0.9), (-1.1, 0.9)],
    "cross": [
        *[(-_ARM, -1), (_ARM, -1), (_ARM, -_ARM), (1, -_ARM), (1, _ARM), (_ARM, _ARM)],
        *[(_ARM, 1), (-_ARM, 1), (-_ARM, _ARM), (-1, _ARM), (-1, -_ARM), (-_ARM, -_ARM)],
    ],
    "horizontal": [(-1, -0.22), (1, -0.22), (1, 0.22), (-1, 0.22)],
    "vertical": [(-0.22, -1), (0.22, -1), (0.22, 1), (-0.22, 1)],
    "left": [(-1.1, -0.4), (-0.3, -0.4), (-0.3, 0.4), (-1.1, 0.4)],
    "right": [(0.3, -0.4), (1.1, -0.4), (1.1, 0.4), (0.3, 0.4)],
}
GATES = {"and": (0, 0, 0, 1), "or": (0, 1, 1, 1), "nand": (1, 1, 1, 0), "xor": (0, 1, 1, 0)}


def figures(data: DataSettings, pixels_per_cell: int = 2) -> Collection:
    if len(data.figures) * data.count > MAX_PICTURES:
        raise Mark1Error(f"data.count: more than the limit of {MAX_PICTURES:,} generated pictures.")
    if not data.figures or not data.typefaces:
        raise Mark1Error("data.figures and data.typefaces each need at least one entry.")
    pictures, names, labels = [], [], []
    chances = {figure: Chance(data.seed, f"figure {figure}") for figure in data.figures}
    for number in range(data.count):
        for figure, chance in chances.items():
            sheet = _master(figure, data.typefaces[number % len(data.typefaces)], data.outline)
            pictures.append(_place(sheet, data, chance.uniform(4 + CELLS, number), pixels_per_cell))
            names.append(f"{figure} {number}")
            labels.append(figure)
    return _generated("generated figures", names, labels, np.stack(pictures), data.figures)


def gate(name: str) -> Collection:
    pictures = np.zeros((4, SIDE, SIDE), np.uint8)
    pictures[[2, 3], 7:13, 3:8] = 255
    pictures[[1, 3], 7:13, 12:17] = 255
    labels = ["true" if output else "false" for output in GATES[name]]
    return _generated(f"the {name.upper()} gate", ["0 0", "0 1", "1 0", "1 1"], labels, pictures, ["false", "true"])


def _generated(title: str, names: list[str], labels: list[str], stack: np.ndarray, classes: list[str]) -> Collection:
    return Collection(title, names, labels, ["train"] * len(names), stack.__getitem__, stack, classes, True)


@functools.lru_cache(maxsize=256)
def _master(figure: str, typeface: str, outline: bool) -> Image.Image:
    sheet = Image.new("L", (MASTER, MASTER))
    draw, middle = ImageDraw.Draw(sheet), MASTER / 2
    if len(figure) == 1:
        font = ImageFont.truetype(FONTS / TYPEFACES[typeface], middle / 0.73)  # capitals are 0.73 em
        draw.text((middle, middle * 1.5), figure, 255, font, anchor="ms")
    elif figure.lower() in SHAPES:
        corners = [(middle + x * MASTER / 4, middle + y * MASTER / 4) for x, y in SHAPES[figure.lower()]]
        if outline and figure.lower() == "cross":  # as a hand draws it
            draw.line([(middle, MASTER / 4), (middle, MASTER * 3 / 4)], 255, PEN)
            draw.line([(MASTER / 4, middle), (MASTER * 3 / 4, middle)], 255, PEN)
        elif outline:
            draw.line(corners + corners[:2], 255, PEN, joint="curve")
        else:
            draw.polygon(corners, 255)
    else:
        raise Mark1Error(f"data.figures: '{figure}' is neither one character nor a shape. {nearest(figure, SHAPES)}")
    return sheet


def _place(sheet: Image.Image, data: DataSettings, luck: np.ndarray, pixels_per_cell: int) -> np.ndarray:
    across, down, turn, grow = 2 * luck[:4] - 1
    fine = 2 * pixels_per_cell
    zoom = MASTER / 2 / (data.size * (1 + grow * data.size_spread) * fine)
    cos, sin = zoom * np.cos(np.radians(turn * data.rotation)), zoom * np.sin(np.radians(turn * data.rotation))
    x, y = fine * (SIDE / 2 + across * data.shift), fine * (SIDE / 2 + down * data.shift)
    matrix = cos, sin, MASTER / 2 - cos * x - sin * y, -sin, cos, MASTER / 2 + sin * x - cos * y
    placed = sheet.transform((SIDE * fine,) * 2, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
    picture = np.asarray(placed.reduce(2))
    flipped = (luck[4:] < data.noise).reshape(SIDE, SIDE).repeat(pixels_per_cell, 0).repeat(pixels_per_cell, 1)
    return np.where(flipped, 255 - picture, picture)
