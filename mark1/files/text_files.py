"""Text files and CSV tables, in and out."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from ..errors import Mark1Error, reason
from .storage import PathLike, atomic, checked_path

MAX_TEXT_BYTES = 1 << 30
DELIMITERS = "\t;,"
HEAD = 1_000_000  # characters, in which a table's delimiter is looked for


def decode(content: bytes, name: object) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Mark1Error(f"{name}, line {line}: not UTF-8 text. Save the file as UTF-8.") from None
    if "\0" in text:
        raise Mark1Error(f"{name}: not UTF-8 text (it holds NUL bytes). Save the file as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: PathLike, limit: int = MAX_TEXT_BYTES) -> str:
    file = checked_path(path)
    try:
        if file.stat().st_size > limit:
            raise Mark1Error(f"{path}: larger than the limit of {limit:,} bytes.")
        return decode(file.read_bytes(), path)
    except OSError as error:
        raise Mark1Error(f"{path}: cannot be read ({reason(error)}).") from None


def read_rows(path: PathLike) -> Iterator[tuple[int, list[str]]]:
    return rows_in(read_text(path), path)


def rows_in(text: str, name: object) -> Iterator[tuple[int, list[str]]]:
    """Line numbers and trimmed cells, without blank rows or empty cells at a row's end."""
    lines = text[:HEAD].lstrip().split("\n")
    first = next((line for line in lines if set(line) & set(DELIMITERS)), "")  # a title above the table has none
    reader = csv.reader(io.StringIO(text), delimiter=max(DELIMITERS, key=first.count), skipinitialspace=True)
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield reader.line_num, cells
    except csv.Error as error:
        raise Mark1Error(f"{name}, line {reader.line_num}: not a CSV table ({error}).") from None


def write_rows(path: PathLike, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with atomic(path) as file:
        text = io.TextIOWrapper(file, "utf-8", "replace", newline="")
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
        writer.writerow(map(_inert, header))
        writer.writerows(map(_inert, row) for row in rows)
        text.detach()


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
