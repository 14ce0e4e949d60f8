"""What both kinds of table share: finding the label's column, and tidying what it holds."""

import re
from pathlib import Path

from ..errors import Mark1Error, nearest

LABEL_HEADINGS = ("label", "labels", "class", "category", "target", "digit", "y")
PART_HEADINGS = ("split", "part", "set")
ID_HEADING = re.compile(r"|unnamed: \d+|index|row|(image|img|file|row|sample)?[ _]?id")
TOTALS = ("total", "totals", "grand total", "sum")
WRITTEN_AS_FLOAT = re.compile(r"-?\d+(\.0+|,00?|([.,]\d+)?[eE][+-]\d\d)")

Row = tuple[int, list[str]]  # a line's number, and its cells


class NoLabelsError(Mark1Error):
    """A table has no column of labels."""


def is_number(cell: str) -> bool:
    try:
        float(cell.replace(",", "."))
    except ValueError:
        return False
    return True


def column_headed(header: list[str], headings: tuple[str, ...]) -> int | None:
    lower = [cell.lower() for cell in header]
    return next((lower.index(heading) for heading in headings if heading in lower), None)


def chosen_column(path: Path | str, header: list[str], width: int, label_column: str) -> int:
    """The column that `data.label_column` names: by its heading, by its number from 1, or as `first` or `last`."""
    wanted = label_column.strip().lower()
    if wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= width:
        return int(wanted) - 1
    if (column := column_headed(header, (wanted,))) is not None:
        return column
    if wanted in ("first", "last"):
        return 0 if wanted == "first" else width - 1
    advice = nearest(wanted, header) if header else f"It has no header, so give first, last, or 1 to {width}."
    raise Mark1Error(f"data.label_column: {path} has no column '{label_column}'. {advice}")


def whole_numbers(labels: list[str]) -> list[str]:
    """1.0 and 1.000e+00 become 1, if all the labels are whole numbers. 010 stays as it is."""
    tidy = {}
    for label in set(labels):
        if WRITTEN_AS_FLOAT.fullmatch(label) and (value := float(label.replace(",", "."))).is_integer():
            tidy[label] = str(int(value))
        elif not label.removeprefix("-").isdecimal():
            return labels
    return [tidy.get(label, label) for label in labels]
