"""Data sets that come as CSV, with the pixels of a square picture in each row."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Iterable

import numpy as np

from ...errors import Mark1Error
from ..collection import Collection
from .arrays import mend_emnist
from .columns import (
    ID_HEADING,
    LABEL_HEADINGS,
    NOTE_HEADINGS,
    NoLabelsError,
    Row,
    chosen_column,
    column_headed,
    is_number,
    only_column,
    table_rows,
    tidy_labels,
)
from .file_trees import File
from .in_memory import from_stacks
from .picture_lists import is_picture, read_list

NO_LABEL = "?"
TOTALS = ("total", "totals", "grand total", "sum")
FEWEST_PIXELS = 4  # a square of two by two
LONG_COUNT = 10  # so many numbers that count 1, 2, 3, ... are headings, not pixels
# Telling a column of classes from a column of pixels, by the share of the rows that hold its commonest value.
NEARLY_CONSTANT = 0.9  # as a corner pixel is
ABOUT_AS_COMMON = 0.2
ENOUGH_ROWS = 10  # in fewer, even classes may seldom repeat


def read_csv(path: File, label_column: str | None = None, need_labels: bool = True) -> Collection:
    """A table of pixels, or a list of picture files. Without `need_labels`, pixels alone will do."""
    rows = table_rows(path)
    first = list(itertools.islice(rows, 2))
    if len(first) < (2 if need_labels else 1):
        raise Mark1Error(f"{path}: fewer than two rows. Give a row for each picture.")
    top = first[0][1]
    headed = _is_header(top)
    if headed and len(first) < 2:
        raise Mark1Error(f"{path}: there are no rows below the header.")
    names_files = any(is_picture(cell) for _, cells in first for cell in cells)
    has_numbers = sum(map(is_number, first[-1][1])) >= FEWEST_PIXELS
    has_pixels = has_numbers and (not headed or len(_pixel_columns(top)) >= FEWEST_PIXELS)
    if (names_files or not has_pixels) and (listed := read_list(path, label_column)):
        return listed
    header = [cell.lower() for cell in top] if headed else []
    body = first[1:] if headed else first
    return mend_emnist(_pixels(path, header, body[0], itertools.chain(body, rows), label_column, need_labels), path)


def _is_header(cells: list[str]) -> bool:
    words = [cell.lower() for cell in cells if cell and not is_number(cell)]
    if len(words) > 1 or set(words) & (set(LABEL_HEADINGS) - {"y"}):  # y may be a class, among letters
        return True
    numbers = [cell for cell in cells if is_number(cell)]
    counts_from_zero = numbers == [str(number) for number in range(len(numbers))]  # pandas' own column names
    counts_from_one = numbers == [str(number + 1) for number in range(len(numbers))]
    return (counts_from_zero and not words) or (len(numbers) >= LONG_COUNT and (counts_from_zero or counts_from_one))


def _is_square(pixels: int) -> bool:
    return pixels >= FEWEST_PIXELS and math.isqrt(pixels) ** 2 == pixels


def _pixel_columns(header: list[str]) -> list[int]:
    """The largest family of numbered headings, such as pixel0, pixel1 and so on."""
    patterns = [re.sub("[0-9]+", "0", heading) for heading in header]
    families = Counter(pattern for pattern in patterns if "0" in pattern)
    commonest = max(families, key=families.__getitem__, default=None)
    return [column for column, pattern in enumerate(patterns) if pattern == commonest]


def _in_pixel_order(columns: list[int], header: list[str]) -> list[int]:
    """Headings such as pixel7 or 3x4 say where a pixel belongs, however the columns have been sorted."""
    places = [[int(number) for number in re.findall(r"[0-9]{1,9}", header[column])] for column in columns]
    x_first = [place[::-1] for place in places]
    if not all(places) or x_first == sorted(x_first):
        return columns
    return [column for _, column in sorted(zip(places, columns))]


def _find_columns(path: File, header: list[str], first: Row, label_at: int | None) -> tuple[list[int], list[int]]:
    """The columns of pixels, and those that may hold the label. Spacers, row numbers and ids are in neither."""
    line, cells = first
    width = len(header or cells)
    numbered = [column for column in _pixel_columns(header) if column != label_at]
    if _is_square(len(numbered)):
        if label_at is not None:
            return numbered, [label_at]
        others = sorted(set(range(min(width, len(cells)))) - set(numbered))
        others = [i for i in others if header[i] not in NOTE_HEADINGS]
        ids = [i for i in others if ID_HEADING.fullmatch(header[i]) and cells[i].isdigit()]
        return numbered, [i for i in others if cells[i] and i not in ids]
    columns = list(range(width))
    if not _is_square(width - 1):
        columns = [i for i in columns if (header or cells)[i]]
    if _is_square(len(columns)) and label_at is None and all(map(is_number, filter(None, cells))):
        return columns, []
    if not _is_square(len(columns) - 1):
        raise Mark1Error(
            f"{path}, line {line - bool(header)}: found {width} column(s). Expected a label and the pixels of a square "
            "picture, or the name of a picture that lies nearby and its label, with nothing above the header."
        )
    if label_at is None:
        texts = [i for i in columns if i < len(cells) and not is_number(cells[i])]
        label_at = texts[0] if texts else columns[0]
    return [column for column in columns if column != label_at], [label_at]


def _pixels(
    path: File, header: list[str], first: Row, rows: Iterable[Row], label_column: str | None, need_labels: bool
) -> Collection:
    width = len(header or first[1])
    named = column_headed(header, LABEL_HEADINGS)
    if label_column:
        is_bare = _is_square(width) and len(_pixel_columns(header)) in (0, width)
        named = None if is_bare else chosen_column(path, header, width, label_column)
    columns, candidates = _find_columns(path, header, first, named)
    if need_labels and not candidates:
        raise NoLabelsError(
            f"{path}: there is no label column, only {len(columns):,} pixels in each row. "
            "To train on it, head a column 'label'. A trained machine can answer it with 'mark1 classify'."
        )
    is_guess = named is None and bool(candidates) and len(_pixel_columns(header)) != len(columns)
    label_at = only_column(path, header, candidates) if need_labels else candidates[0] if is_guess else None
    columns = _in_pixel_order(columns, header) if header else columns
    last_needed = max(columns + candidates) if need_labels else max(columns)
    label_on_line = {}
    pictures = []
    for line, cells in rows:
        if not last_needed < len(cells) <= width:
            raise Mark1Error(f"{path}, line {line}: {len(cells)} values where {width} are expected.")
        label = label_on_line[line] = NO_LABEL if label_at is None else cells[label_at]
        pictures.append(_numbers(path, line, [cells[column] for column in columns]))
        if not label:
            raise Mark1Error(f"{path}, line {line}: the label is empty.")
    if label.lower().rstrip(":") in TOTALS and list(label_on_line.values()).count(label) == 1:
        raise Mark1Error(f"{path}, line {line}: '{label}' looks like a row of totals. Remove it.")
    labels = tidy_labels(path, label_on_line)
    stack = np.array(pictures)
    if is_guess and all(map(is_number, set(labels))) and _label_may_be_elsewhere(labels, stack[:, -1]):
        raise Mark1Error(
            f"{path}: no heading says which column is the label, and the first may well be a pixel. "
            "Set data.label_column to first, last or the column's number."
        )
    collection = from_stacks(str(path), {"train": (stack, np.array(labels))})
    collection.names = [f"line {line}" for line in label_on_line]
    return collection


def _numbers(path: File, line: int, cells: list[str]) -> np.ndarray:
    try:
        pixels = np.array([cell.replace(",", ".") for cell in cells], np.float32)
    except ValueError:
        bad = next(cell for cell in cells if not is_number(cell))
        raise Mark1Error(f"{path}, line {line}: the pixel '{bad[:30]}' is not a number.") from None
    if not np.isfinite(pixels).all():
        raise Mark1Error(f"{path}, line {line}: a pixel is NaN or infinite.")
    return pixels


def _label_may_be_elsewhere(first: list[str], last: np.ndarray) -> bool:
    """The label usually comes first. That is in doubt if it looks like a pixel, or the last column like classes."""
    first_counts = Counter(first)
    last_counts = Counter(last.tolist())
    if len(first_counts) == 1:
        return len(last_counts) > 1
    commonest_first = max(first_counts.values()) / len(first)
    values = [float(label.replace(",", ".")) for label in first_counts]
    has_gaps = max(values) - min(values) + 1 != len(values)
    seldom_repeats = len(first) >= ENOUGH_ROWS and 2 * len(values) > len(first)
    if has_gaps and (seldom_repeats or (commonest_first > NEARLY_CONSTANT and len(values) > 2)):
        return True
    commonest_last = max(last_counts.values()) / len(last)
    if (last != np.rint(last)).any() or commonest_last > NEARLY_CONSTANT or 2 * len(last_counts) > len(last):
        return False
    if len(last_counts) <= len(first_counts):
        return commonest_last < 0.5 or commonest_last <= commonest_first + ABOUT_AS_COMMON or len(last_counts) == 2
    # Classes are about equally common, while a corner pixel mostly has the paper's tone.
    return commonest_last * len(last_counts) < commonest_first * len(first_counts)
