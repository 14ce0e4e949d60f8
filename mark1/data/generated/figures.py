"""Generated stimuli: letters, shapes and bars, and the patches of light that feed a gate."""

from collections.abc import Callable, Sequence
from itertools import product

import numpy as np

from ...camera.resampling import block_means, transform
from ...config.experiment import are_patterns
from ...config.settings import DataSettings
from ...errors import Mark1Error, nearest
from ...hardware.chance import Chance
from ...hardware.retina import CELLS, SIDE
from ..collection import Collection
from .freehand import FREEHAND, draw_freehand
from .glyphs import Lettering, character_sheet, shape_sheet
from .patterns import patterns
from .shapes import SHAPES

TYPEFACES = {"sans": "dejavu/DejaVuSans-Bold.ttf", "serif": "dejavu/DejaVuSerif-Bold.ttf"}
MASTER = 256  # the side of a master sheet, from which a figure's pictures are copied. The figure is half as high
CAPITAL_HEIGHT = 0.73  # as a share of the font's size
LETTERINGS = {
    name: Lettering(face, size=MASTER / 2 / CAPITAL_HEIGHT, side=MASTER, baseline=MASTER * 3 / 4)
    for name, face in TYPEFACES.items()
}
GATES: dict[str, Callable[[Sequence[int]], bool]] = {
    "and": all,
    "or": any,
    "nand": lambda row: not all(row),
    "xor": lambda row: sum(row) % 2 == 1,
}
MAX_PICTURES = 1_000_000
BATCH_PIXELS = 50_000  # copied at a time, few enough to stay in the processor's cache
FREEHAND_BATCH = 500  # pictures drawn at a time


def figures(data: DataSettings, pixels_per_cell: int = 2) -> Collection:
    """`data.count` pictures of each figure, the same on every computer. Patterns of switches come as stated."""
    if are_patterns(data.figures):
        return patterns(data.figures)
    if len(data.figures) * data.count > MAX_PICTURES:
        raise Mark1Error(f"data.count: more than the limit of {MAX_PICTURES:,} generated pictures.")
    if not data.figures or not data.typefaces:
        raise Mark1Error("data.figures and data.typefaces each need at least one entry.")
    for figure in data.figures:
        if len(figure) != 1 and figure.lower() not in SHAPES:
            hint = nearest(figure, SHAPES)
            raise Mark1Error(f"data.figures: '{figure}' is neither one character nor a shape. {hint}")
        if data.freehand and figure.lower() not in FREEHAND:
            raise Mark1Error(f"data.freehand cannot draw '{figure}'. It draws only these: {', '.join(FREEHAND)}.")

    distinct = list(dict.fromkeys(data.figures))
    side = SIDE * pixels_per_cell
    pictures = np.zeros((data.count, len(distinct), side, side), np.uint8)
    draw = _freehand_pictures_of if data.freehand else _pictures_of
    for place, figure in enumerate(distinct):
        pictures[:, place] = draw(figure, data, pixels_per_cell)
    names = [f"{figure} {number}" for number in range(data.count) for figure in distinct]
    return _generated("generated figures", names, distinct * data.count, pictures.reshape(-1, side, side), data.figures)


def gate(name: str, inputs: int = 2) -> Collection:
    """Every row of a truth table, as patches that are lit or dark."""
    rows = list(product((0, 1), repeat=inputs))
    pictures = (255 * np.array(rows) @ _patches(inputs).reshape(inputs, CELLS)).astype(np.uint8)
    names = [" ".join(map(str, row)) for row in rows]
    labels = ["true" if GATES[name](row) else "false" for row in rows]
    return _generated(f"the {name.upper()} gate", names, labels, pictures.reshape(-1, SIDE, SIDE), ["false", "true"])


def _patches(count: int) -> np.ndarray:
    """Two patches stand left and right. More fill a square of two by two, or of three by three."""
    patches = np.zeros((count, SIDE, SIDE), np.int64)
    if count == 2:
        patches[0, 7:13, 3:8] = patches[1, 7:13, 12:17] = 1
        return patches
    across, side, pitch = (2, 8, 10) if count <= 4 else (3, 5, 6)
    for number in range(count):
        top, left = (1 + pitch * place for place in divmod(number, across))  # the rim stays dark
        patches[number, top : top + side, left : left + side] = 1
    return patches


def _generated(title: str, names: list[str], labels: list[str], stack: np.ndarray, classes: list[str]) -> Collection:
    parts = ["train"] * len(names)
    return Collection(title, names, labels, parts, stack.__getitem__, stack, classes, generated=True)


def _pictures_of(figure: str, data: DataSettings, pixels_per_cell: int) -> np.ndarray:
    """Each picture is copied from the master sheet at twice its size and then halved, which smooths its edges."""
    chance = Chance(data.seed, f"figure {figure}")
    shape = figure.lower() if len(figure) > 1 else None
    side = SIDE * pixels_per_cell
    batch = max(1, BATCH_PIXELS // (2 * side) ** 2)
    pictures = np.zeros((data.count, side, side), np.uint8)
    for first, typeface in enumerate(data.typefaces[: data.count]):
        master = shape_sheet(shape, data.outline) if shape else character_sheet(figure, LETTERINGS[typeface])
        in_typeface = np.arange(first, data.count, len(data.typefaces))
        for start in range(0, len(in_typeface), batch):
            numbers = in_typeface[start : start + batch]
            draws = chance.uniform(4 + CELLS if data.noise else 4, numbers)
            matrices = _placements(data, draws[:, :4], 2 * pixels_per_cell)
            copies = block_means(transform(master, matrices, 2 * side), 2)
            if data.noise:
                copies = _flip_cells(copies, draws[:, 4:] < data.noise, pixels_per_cell)
            pictures[numbers] = copies
    return pictures


def _freehand_pictures_of(figure: str, data: DataSettings, pixels_per_cell: int) -> np.ndarray:
    figure = figure.lower()
    batches = []
    for start in range(0, data.count, FREEHAND_BATCH):
        numbers = np.arange(start, min(start + FREEHAND_BATCH, data.count))
        pictures = draw_freehand(figure, data, numbers, pixels_per_cell)
        if data.noise:
            flipped = Chance(data.seed, f"figure {figure}").uniform(CELLS, numbers) < data.noise
            pictures = _flip_cells(pictures, flipped, pixels_per_cell)
        batches.append(pictures)
    return np.concatenate(batches)


def _placements(data: DataSettings, draws: np.ndarray, pixels_per_cell: int) -> np.ndarray:
    """For each row of four random draws, the matrix that shifts, turns and sizes the figure."""
    across, down, turn, grow = 2 * draws.T - 1
    height = data.size * (1 + grow * data.size_spread) * pixels_per_cell
    middle = MASTER / 2
    zoom = middle / height
    angle = np.radians(turn * data.rotation)
    cos = zoom * np.cos(angle)
    sin = zoom * np.sin(angle)
    x = pixels_per_cell * (SIDE / 2 + across * data.shift)
    y = pixels_per_cell * (SIDE / 2 + down * data.shift)
    return np.column_stack([cos, sin, middle - cos * x - sin * y, -sin, cos, middle + sin * x - cos * y])


def _flip_cells(pictures: np.ndarray, flipped: np.ndarray, pixels_per_cell: int) -> np.ndarray:
    pixels = flipped.reshape(-1, SIDE, SIDE).repeat(pixels_per_cell, axis=1).repeat(pixels_per_cell, axis=2)
    return np.where(pixels, 255 - pictures, pictures)
