"""What both kinds of table share: finding the label's column, and tidying what it holds."""

import re
import unicodedata
from collections.abc import Iterator

from ...errors import Mark1Error, nearest
from ...files.text_files import rows_in
from .file_trees import File, text_of
from .naming import some

LABEL_HEADINGS = ("label", "labels", "class", "category", "target", "digit", "y", "class_name", "class_id", "classid")
PART_HEADINGS = ("split", "part", "set")
ID_HEADING = re.compile(r"|unnamed: \d+|index|row|(image|img|file|row|sample)?[ _]?id")
NOTE_HEADINGS = ("note", "notes", "remark", "remarks", "comment", "comments")
SPREADSHEET_ERROR = re.compile(r"#(N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)")
MISSING_NUMBERS = ("nan", "na", "n/a", "null", "inf", "-inf", "infinity", "-infinity")
WRITTEN_AS_FLOAT = re.compile(r"-?\d+(\.0+|,00?|([.,]\d+)?[eE][+-]\d\d)")

Row = tuple[int, list[str]]  # a line's number, and its cells


class NoLabelsError(Mark1Error):
    """A table has no column of labels."""


def table_rows(file: File) -> Iterator[Row]:
    """Without the line `sep=;`, which some programs put first for Excel."""
    return ((line, cells) for line, cells in rows_in(text_of(file), file) if (line, cells) != (1, ["sep="]))


def is_number(cell: str) -> bool:
    try:
        float(cell.replace(",", "."))
    except ValueError:
        return False
    return True


def column_headed(header: list[str], headings: tuple[str, ...]) -> int | None:
    lower = [cell.lower() for cell in header]
    return next((lower.index(heading) for heading in headings if heading in lower), None)


def chosen_column(path: File, header: list[str], width: int, label_column: str) -> int:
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


def only_column(path: File, header: list[str], candidates: list[int]) -> int:
    """The label's column, where no heading and no setting names it."""
    if len(candidates) > 1:
        choices = some(header[column] if header else str(column + 1) for column in candidates)
        raise Mark1Error(f"{path}: which column is the label? Set data.label_column to one of {choices}.")
    return candidates[0]


def tidy_labels(path: File, label_on_line: dict[int, str]) -> list[str]:
    """Refuses what only stands in for a label. Among words, `nan` and `na` may be classes."""
    distinct = set(label_on_line.values())
    missing = {label for label in distinct if label.lower() in MISSING_NUMBERS}
    if not all(map(is_number, distinct - missing)):
        missing = set()
    missing |= set(filter(SPREADSHEET_ERROR.fullmatch, distinct))
    for line, label in label_on_line.items():
        if label in missing:
            raise Mark1Error(f"{path}, line {line}: '{label}' is not a label. Give it one, or remove the row.")
    return _whole_numbers(list(label_on_line.values()))


def _whole_numbers(labels: list[str]) -> list[str]:
    """1.0 and 1.000e+00 become 1, if all the labels are whole numbers. 010 stays as it is."""
    tidy = {}
    for label in set(labels):
        if WRITTEN_AS_FLOAT.fullmatch(label) and (value := float(label.replace(",", "."))).is_integer():
            tidy[label] = str(int(value))
        elif label.isdecimal() and not label.isascii() and unicodedata.normalize("NFKC", label).isascii():
            tidy[label] = unicodedata.normalize("NFKC", label)  # the wide digits of an East Asian keyboard
        elif not label.removeprefix("-").isdecimal():
            return labels
    return [tidy.get(label, label) for label in labels]
