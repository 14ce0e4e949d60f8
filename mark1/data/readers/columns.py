"""What all tables share: finding the columns of the label and of the split, and tidying what they hold."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from ...errors import Mark1Error, nearest
from ...files.text_files import rows_in
from ..collection import PARTS
from .file_trees import File, text_of
from .naming import hinted_part, plain_part, some, words

LABEL_HEADINGS = ("label", "labels", "class", "category", "target", "digit", "y", "class_name", "class_id", "classid")
PART_HEADINGS = ("split", "part", "set", "subset", "partition", "usage")
FLAG_WORDS = {"is", "in", "for"}  # as in the heading is_valid
YES_OR_NO = {"": False, "false": False, "no": False, "true": True, "yes": True}
MOST_SPELLINGS = 6  # of the parts, in one column. More are names of pictures, such as train_17
ID_HEADING = re.compile(r"|unnamed: \d+|index|row|(image|img|file|row|sample)?[ _]?id")
NOTE_HEADINGS = ("note", "notes", "remark", "remarks", "comment", "comments")
SPREADSHEET_ERROR = re.compile(r"#(N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)")
MISSING_NUMBERS = ("nan", "na", "n/a", "null", "inf", "-inf", "infinity", "-infinity")
WRITTEN_AS_FLOAT = re.compile(r"-?\d+(\.0+|,00?|([.,]\d+)?[eE][+-]\d\d)")

Row = tuple[int, list[str]]  # a line's number, and its cells


class NoLabelsError(Mark1Error):
    """A table has no column of labels."""


def cell_at(cells: list[str], column: int) -> str:
    """Empty cells at a row's end are not kept."""
    return cells[column] if column < len(cells) else ""


def table_rows(file: File) -> Iterator[Row]:
    """Without the line `sep=;`, which some programs put first for Excel."""
    return ((line, cells) for line, cells in rows_in(text_of(file), file) if (line, cells) != (1, ["sep="]))


def is_number(cell: str) -> bool:
    try:
        float(cell.replace(",", "."))
    except ValueError:
        return False
    return True


def mark_in(cell: str) -> bool | None:
    """Yes, no, or neither."""
    if is_number(cell):
        return {0.0: False, 1.0: True}.get(float(cell.replace(",", ".")))
    return YES_OR_NO.get(cell.lower())


def column_headed(header: list[str], headings: tuple[str, ...]) -> int | None:
    lower = [cell.lower() for cell in header]
    return next((lower.index(heading) for heading in headings if heading in lower), None)


def chosen_column(path: object, header: list[str], width: int, label_column: str) -> int:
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


def only_column(path: object, header: list[str], candidates: list[int]) -> int:
    """The label's column, where no heading and no setting names it."""
    if len(candidates) > 1:
        choices = some(header[column] if header else str(column + 1) for column in candidates)
        raise Mark1Error(f"{path}: which column is the label? Set data.label_column to one of {choices}.")
    return candidates[0]


def given_split(
    path: object, header: list[str], rows: list[Row], columns: Iterable[int]
) -> tuple[list[int], list[str]]:
    """Those of `columns` that give a split, and each row's part by them. Both are empty if none does."""
    found = {column: parts for column in columns if (parts := _parts_in(path, cell_at(header, column), rows, column))}
    # With both is_train and is_valid, a row that is not for training need not be for testing.
    ranks = ("validation", "test", "train")
    return list(found), [next((part for part in ranks if part in said), said[0]) for said in zip(*found.values())]


def _parts_in(path: object, heading: str, rows: list[Row], column: int) -> list[str]:
    """A column names each row's part, whatever its heading, or says yes or no under a heading such as is_valid."""
    values = [cell_at(cells, column) for _, cells in rows]
    distinct = set(values)
    if len(distinct) > MOST_SPELLINGS and heading.lower() != "split":
        return []
    flagged = hinted_part(heading)
    if flagged in PARTS and FLAG_WORDS & set(words(heading)) and set(map(mark_in, distinct)) == {True, False}:
        otherwise = "test" if flagged == "train" else "train"
        return [flagged if mark_in(value) else otherwise for value in values]
    part_of = {value: part for value in distinct if (part := hinted_part(value)) in PARTS}
    is_meant = heading.lower() in PART_HEADINGS or len(set(part_of.values())) > 1 or all(map(plain_part, distinct))
    if is_meant and len(part_of) == len(distinct):
        return [part_of[value] for value in values]
    if heading.lower() == "split" and all(map(is_number, distinct)):
        return values  # which number is which part is unclear. That matters only to `splits.split`, which refuses it
    if heading.lower() == "split" or (part_of and heading.lower() in PART_HEADINGS):
        line, odd = next((line, value) for (line, _), value in zip(rows, values) if value not in part_of)
        raise Mark1Error(f"{path}, line {line}: the split '{odd[:30]}' is not train, validation or test.")
    return []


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
