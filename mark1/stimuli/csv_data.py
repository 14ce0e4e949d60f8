"""Data sets that come as CSV: a label and square pixels in each row, or a path and a label."""

import itertools
import math
import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from ..errors import Mark1Error
from ..text_files import read_rows
from .collection import PART_NAMES, Collection, from_stacks
from .pictures import SUFFIXES, grey

LABEL_HEADINGS = ("label", "labels", "class", "category", "target", "digit", "y")
TOTALS = ("total", "totals", "grand total", "sum")
PART_HEADINGS = ("split", "part", "set")

Row = tuple[int, list[str]]


def read_csv(path: Path) -> Collection:
    rows = read_rows(path)
    first = list(itertools.islice(rows, 2))
    if len(first) < 2:
        raise Mark1Error(f"{path}: fewer than two rows. Give a row for each picture.")
    top = [cell.lower() for cell in first[0][1]]
    if any(_is_picture(cell) for _, cells in first for cell in cells):
        headed = not any(map(_is_picture, top))
        return _listed(path, top if headed else [], [*first[headed:], *rows])
    headed = sum(not _is_number(cell) for cell in top if cell) > 1 or bool({top[0], top[-1]} & set(LABEL_HEADINGS))
    headed = headed and ("y" not in (top[0], top[-1]) or not _is_number(top[len(top) // 2]))
    headed = headed or top == [str(number) for number in range(len(top))]  # pandas' own column names
    return _pixels(path, top if headed else [], first[headed], itertools.chain(first[headed:], rows))


def _is_picture(cell: str) -> bool:
    return cell.lower().endswith(SUFFIXES)


def _is_number(cell: str) -> bool:
    try:
        float(cell.replace(",", "."))
    except ValueError:
        return False
    return True


def _is_square(pixels: int) -> bool:
    return pixels >= 4 and math.isqrt(pixels) ** 2 == pixels


def _column(header: list[str], headings: tuple[str, ...]) -> int | None:
    return next((header.index(heading) for heading in headings if heading in header), None)


def _in_pixel_order(columns: list[int], header: list[str]) -> list[int]:
    """Headings such as pixel7 or 3x4 say where a pixel belongs, however the columns have been sorted."""
    places = [[int(number) for number in re.findall(r"[0-9]{1,9}", header[column])] for column in columns]
    x_first = [place[::-1] for place in places]
    if not all(places) or x_first == sorted(x_first):
        return columns
    return [column for _, column in sorted(zip(places, columns))]


def _pixels(path: Path, header: list[str], first: Row, rows: Iterable[Row]) -> Collection:
    width = len(header or first[1])
    columns = list(range(width))
    if not _is_square(width - 1):  # leave out spacers, the row numbers that pandas adds, ids and notes
        columns = [i for i, cell in enumerate(header) if cell in LABEL_HEADINGS or re.search("[0-9]", cell)]
        columns = columns if header else [i for i, cell in enumerate(first[1]) if cell]
    if not _is_square(len(columns) - 1):
        raise Mark1Error(
            f"{path}, line {first[0] - bool(header)}: found {width} column(s). Expected a label and the "
            "pixels of a square picture, or a picture's path and its label, with nothing above the header."
        )
    label_at = _column(header, LABEL_HEADINGS)
    if label_at is None:
        label_at = columns[0] if _is_number(first[1][-1]) else columns[-1]
    columns.remove(label_at)
    columns = _in_pixel_order(columns, header) if header else columns
    last_needed = max(*columns, label_at)
    labels, pictures, lines = [], [], []
    for line, cells in rows:
        if not last_needed < len(cells) <= width:
            raise Mark1Error(f"{path}, line {line}: {len(cells)} values where {width} are expected.")
        labels.append(cells[label_at])
        lines.append(line)
        cells = [cells[number] for number in columns]
        try:
            pictures.append(np.array([cell.replace(",", ".") for cell in cells], np.float32))
        except ValueError:
            bad = next(cell for cell in cells if not _is_number(cell))
            raise Mark1Error(f"{path}, line {line}: the pixel '{bad[:30]}' is not a number.") from None
        if not np.isfinite(pictures[-1]).all():
            raise Mark1Error(f"{path}, line {line}: a pixel is NaN or infinite.")
        if not labels[-1]:
            raise Mark1Error(f"{path}, line {line}: the label is empty.")
    if labels[-1].lower().rstrip(":") in TOTALS and labels.count(labels[-1]) == 1:
        raise Mark1Error(f"{path}, line {lines[-1]}: '{labels[-1]}' looks like a row of totals. Remove it.")
    if len(set(labels)) == 1 and len({picture[-1] for picture in pictures}) > 1 and not header:
        raise Mark1Error(f"{path}: the first column never varies. Add a header that calls one column 'label'.")
    collection = from_stacks(str(path), {"train": (np.array(pictures), np.array(labels))})
    collection.names = [f"line {line}" for line in lines]
    return collection


def _listed(path: Path, header: list[str], rows: list[Row]) -> Collection:
    file_at = next(i for i, cell in enumerate(rows[0][1]) if _is_picture(cell))
    label_at, part_at = _column(header, LABEL_HEADINGS), _column(header, PART_HEADINGS)
    if label_at is None:
        if len(rows[0][1]) != 2:
            raise Mark1Error(f"{path}, line {rows[0][0]}: which column is the label? Head it 'label'.")
        label_at = 1 - file_at
    names, labels, parts = [], [], []
    for line, cells in rows:
        if not max(file_at, label_at, part_at or 0) < len(cells) <= max(len(header), 2) or not cells[label_at]:
            raise Mark1Error(f"{path}, line {line}: expected a path and a label, not '{', '.join(cells)[:60]}'.")
        if not _is_picture(cells[file_at]):
            raise Mark1Error(f"{path}, line {line}: '{cells[file_at][:60]}' is not the name of a picture file.")
        part = "train" if part_at is None else cells[part_at].lower()
        if part not in PART_NAMES:
            raise Mark1Error(f"{path}, line {line}: the split '{part}' is not train, validation or test.")
        names.append(cells[file_at].replace("\\", "/"))
        labels.append(cells[label_at])
        parts.append(PART_NAMES[part])
    return Collection(str(path), names, labels, parts, lambda i: grey(path.parent / names[i]))
