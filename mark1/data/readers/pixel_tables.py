"""Data sets that come as CSV, with the pixels of a square picture in each row."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from ...errors import Mark1Error
from ..collection import PART_NAMES, Collection
from .arrays import mend_emnist
from .columns import (
    ID_HEADING,
    LABEL_HEADINGS,
    NOTE_HEADINGS,
    NoLabelsError,
    Row,
    cell_at,
    chosen_column,
    column_headed,
    given_split,
    is_number,
    only_column,
    table_rows,
    tidy_labels,
)
from .file_trees import File
from .in_memory import from_stacks
from .naming import hinted_part
from .picture_lists import is_picture, read_list

NO_LABEL = "?"
TOTALS = ("total", "totals", "grand total", "sum")
FEWEST_PIXELS = 4  # a square of two by two
FEWEST_IN_COLOUR = 64  # pixels. A narrower table is more likely to hold measurements
COLOURS = 3
SAMPLE_ROWS = 200  # enough to see how the colours are laid out
LONG_COUNT = 10  # so many numbers that count 1, 2, 3, ... are headings, not pixels
# Telling a column of classes from a column of pixels, by the share of the rows that hold its commonest value.
NEARLY_CONSTANT = 0.9  # as a corner pixel is
ABOUT_AS_COMMON = 0.2
ENOUGH_ROWS = 10  # in fewer, even classes may seldom repeat


def read_csv(path: File, label_column: str | None = None, need_labels: bool = True) -> Collection:
    """A table of pixels, or a list of picture files. Without `need_labels`, pixels alone will do."""
    rows = _spread(path, table_rows(path))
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


def _spread(path: File, rows: Iterator[Row]) -> Iterator[Row]:
    """Gives each pixel a column, where a row has them all in one cell: `0 17 255 ...` or `[0, 17, 255, ...]`."""

    def pixels_in(cell: str) -> list[str]:
        return re.findall(r"[^\s\[\],]+", cell)

    first = list(itertools.islice(rows, 2))
    sample = [pixels_in(cell) for _, cells in first[-1:] for cell in cells]
    at = next((i for i, pixels in enumerate(sample) if _is_picture(len(pixels)) and all(map(is_number, pixels))), None)
    if at is None:
        yield from itertools.chain(first, rows)
        return
    count = len(sample[at])
    for line, cells in itertools.chain(first, rows):
        pixels = pixels_in(cell_at(cells, at))
        if line == first[0][0] and not all(map(is_number, pixels)):
            pixels = [f"pixel{number}" for number in range(count)]
        if len(pixels) != count:
            raise Mark1Error(f"{path}, line {line}: {len(pixels):,} pixels where {count:,} are expected.")
        yield line, [*cells[:at], *pixels, *cells[at + 1 :]]


def _is_header(cells: list[str]) -> bool:
    words = [cell.lower() for cell in cells if cell and not is_number(cell)]
    words = [word for word in words if word not in PART_NAMES]
    if len(words) > 1 or set(words) & (set(LABEL_HEADINGS) - {"y"}):  # y may be a class, among letters
        return True
    numbers = [cell for cell in cells if is_number(cell)]
    counts_from_zero = numbers == [str(number) for number in range(len(numbers))]  # pandas' own column names
    counts_from_one = numbers == [str(number + 1) for number in range(len(numbers))]
    return (counts_from_zero and not words) or (len(numbers) >= LONG_COUNT and (counts_from_zero or counts_from_one))


def _is_square(pixels: int) -> bool:
    return pixels >= FEWEST_PIXELS and math.isqrt(pixels) ** 2 == pixels


def _is_picture(values: int) -> bool:
    """A square in grey or in colour. No number of values can be both."""
    pixels, left_over = divmod(values, COLOURS)
    return _is_square(values) or (not left_over and pixels >= FEWEST_IN_COLOUR and _is_square(pixels))


def _in_colour(rows: np.ndarray) -> np.ndarray:
    """The colours go pixel by pixel, or plane by plane. Read the wrong way, neighbours differ more."""
    side = math.isqrt(rows.shape[1] // COLOURS)
    layouts = [rows.reshape(-1, side, side, COLOURS), np.moveaxis(rows.reshape(-1, COLOURS, side, side), 1, 3)]
    return min(layouts, key=lambda stack: sum(np.abs(np.diff(stack[:SAMPLE_ROWS], axis=a)).mean() for a in (1, 2, 3)))


def _pixel_columns(header: list[str]) -> list[int]:
    """The largest family of numbered headings, such as pixel0, pixel1 and so on, or one for each colour."""
    patterns = [re.sub("[0-9]+", "0", heading) for heading in header]
    families = Counter(pattern for pattern in patterns if "0" in pattern)
    largest = [pattern for pattern, size in families.items() if size == max(families.values())]
    is_colour = len(largest) == COLOURS and families[largest[0]] >= FEWEST_IN_COLOUR
    return [column for column, pattern in enumerate(patterns) if pattern in (largest if is_colour else largest[:1])]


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
    if _is_picture(len(numbered)):
        if label_at is not None:
            return numbered, [label_at]
        others = sorted(set(range(min(width, len(cells)))) - set(numbered))
        others = [i for i in others if header[i] not in NOTE_HEADINGS]
        ids = [i for i in others if ID_HEADING.fullmatch(header[i]) and cells[i].isdigit()]
        return numbered, [i for i in others if cells[i] and i not in ids]
    columns = list(range(width))
    if not _is_picture(width - 1):
        columns = [i for i in columns if (header or cells)[i]]
    if _is_picture(len(columns)) and label_at is None and all(map(is_number, filter(None, cells))):
        return columns, []
    if _is_picture(len(columns) - 2):  # one more, for the split
        columns = [i for i in columns if i == label_at or not hinted_part(cell_at(cells, i))]
    if not _is_picture(len(columns) - 1):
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
        is_bare = _is_picture(width) and len(_pixel_columns(header)) in (0, width)
        named = None if is_bare else chosen_column(path, header, width, label_column)
    columns, candidates = _find_columns(path, header, first, named)
    is_guess = named is None and bool(candidates) and len(_pixel_columns(header)) != len(columns)
    columns = _in_pixel_order(columns, header) if header else columns
    last_needed = max(columns + candidates) if need_labels else max(columns)
    beside = sorted(set(range(width)) - set(columns))
    notes: list[Row] = []  # what stands beside the pixels in each row
    pictures = []
    for line, cells in rows:
        if not last_needed < len(cells) <= width:
            raise Mark1Error(f"{path}, line {line}: {len(cells)} values where {width} are expected.")
        pictures.append(_numbers(path, line, [cells[column] for column in columns]))
        notes.append((line, [cell_at(cells, column) for column in beside]))
    unsettled = [at for at, column in enumerate(beside) if need_labels and column != named]
    part_columns, parts = given_split(path, [cell_at(header, column) for column in beside], notes, unsettled)
    candidates = [column for column in candidates if beside.index(column) not in part_columns]
    if need_labels and not candidates:
        raise NoLabelsError(
            f"{path}: there is no label column, only {len(columns):,} pixels in each row. "
            "To train on it, head a column 'label'. A trained machine can answer it with 'mark1 classify'."
        )
    label_at = beside.index(only_column(path, header, candidates)) if need_labels or is_guess else None
    label_on_line = {line: NO_LABEL if label_at is None else cells[label_at] for line, cells in notes}
    for line, label in label_on_line.items():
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
    stack = stack if _is_square(len(columns)) else _in_colour(stack)
    collection = from_stacks(str(path), {"train": (stack, np.array(labels))})
    collection.names = [f"line {line}" for line in label_on_line]
    collection.parts = parts or collection.parts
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
