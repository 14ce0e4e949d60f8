"""Data sets whose labels are in a list: a CSV file with a row for each picture file."""

import itertools
import json
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...errors import Mark1Error
from ..collection import PART_NAMES, Collection
from ..images.pictures import SUFFIXES, as_array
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
    mark_in,
    only_column,
    table_rows,
    tidy_labels,
)
from .file_trees import File, FileTree, Route, folder_tree, text_of
from .folders import from_files
from .naming import are_parts, hinted_part, part_of_file, some, words

SAMPLE_ROWS = 20  # enough to see which column names the pictures
LIST_WORDS = {"label", "labels", "annotations", "list"}  # other text files are seldom lists, and may be thousands


class Entry(NamedTuple):
    line: int
    file: str
    label: str
    part: str | None


class PictureIndex:
    """Finds a picture from what a list calls it: a path, a name, or a name without its ending."""

    def __init__(self, tree: FileTree) -> None:
        self.by_name: dict[str, list[Route]] = defaultdict(list)
        for route in tree.pictures:
            name = _folded(route[-1])
            self.by_name[name].append(route)
            stem = name.rpartition(".")[0]
            self.by_name[stem].append(route)
            if stem.isdecimal():  # a spreadsheet may write the id 007 as 7, or as 7.0
                number = stem.lstrip("0") or "0"
                for spelling in {number, f"{number}.0", f"{number}.00"} - {stem}:
                    self.by_name[spelling].append(route)

    def find(self, cell: str, list_route: Route, part: str | None = None) -> list[Route]:
        """The pictures that fit best. Of train/1.png and test/1.png, trainLabels.csv means the first."""
        *folders, name = _folded(cell).replace("\\", "/").split("/")
        part = part or hinted_part(list_route[-1]) or "train"

        def fit(route: Route) -> tuple[int, bool, bool, bool]:
            steps = zip(reversed(folders), map(_folded, reversed(route[:-1])))
            agreeing = len(list(itertools.takewhile(lambda pair: pair[0] == pair[1], steps)))
            below_list = route[: len(list_route) - 1] == list_route[:-1]
            same_spelling = _folded(route[-1]).rpartition(".")[0] == name
            return agreeing, below_list, part in map(hinted_part, route[:-1]), same_spelling

        routes = self.by_name.get(name, [])
        if len(routes) < 2:
            return routes
        fits = [fit(route) for route in routes]
        best = max(fits)
        return [route for route, how_well in zip(routes, fits) if how_well == best]

    def column_in(self, rows: list[Row]) -> int | None:
        """The column that names the most different pictures, if it does so in half of the first rows."""
        sample = rows[:SAMPLE_ROWS]
        named = {
            (column, cell)
            for _, cells in sample
            for column, cell in enumerate(cells)
            if _folded(cell).replace("\\", "/").rpartition("/")[2] in self.by_name
        }
        hits = Counter(column for column, _ in sorted(named))
        has_ending = {column for column, cell in named if is_picture(cell)}
        best = max(hits, key=lambda column: (column in has_ending, hits[column]), default=None)
        return best if best is not None and (best in has_ending or 2 * hits[best] >= len(sample)) else None


def is_picture(cell: str) -> bool:
    return cell.lower().endswith(SUFFIXES)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()


def read_list(path: File, label_column: str | None) -> Collection | None:
    """A list given by itself, with its pictures beside it or below. None if it names no pictures."""
    rows = list(_list_rows(path))
    named = [(i, cell) for _, cells in rows[:2] for i, cell in enumerate(cells) if is_picture(cell)]
    if named and isinstance(path, Path):
        entries = _entries(path, rows, named[0][0], not any(map(is_picture, rows[0][1])), label_column)
        names = [entry.file.replace("\\", "/") for entry in entries]
        if any((path.parent / name).is_file() for name in names):
            if stray := next((entry for entry in entries if not is_picture(entry.file)), None):
                raise Mark1Error(f"{path}, line {stray.line}: '{stray.file[:60]}' is not the name of a picture file.")
            labels = [entry.label for entry in entries]
            parts = [entry.part or "train" for entry in entries]
            return Collection.decoded_by(
                str(path), names, labels, parts, lambda i, colour: as_array(path.parent / names[i], colour=colour)
            )
    tree, route = (folder_tree(path.parent), (path.name,)) if isinstance(path, Path) else (path.tree, path.route)
    if PictureIndex(tree).column_in(rows) is None:
        if named:
            raise Mark1Error(f"{path}: '{named[0][1]}' and the other pictures are not in its folder, or below it.")
        return None
    collection = read_lists(tree, {route: rows}, label_column)
    collection.title = str(path)
    if len(set(collection.parts)) == 1:
        collection.parts = ["train"] * len(collection.parts)
    return collection


def find_lists(tree: FileTree) -> dict[Route, list[Row]]:
    """The tables in a folder or archive that name its pictures."""
    texts = [route for route in tree.ending(".txt") if hinted_part(route[-1]) or LIST_WORDS & set(words(route[-1]))]
    routes = tree.tables(".jsonl") + texts
    index = PictureIndex(tree) if routes else None
    lists = {}
    for route in routes:
        reader = _list_rows(tree.file(route))
        try:
            rows = list(itertools.islice(reader, SAMPLE_ROWS))
        except Mark1Error:
            if route in texts or tree.has_folders:  # it may be about anything
                continue
            raise
        says_something = rows and (len(rows[-1][1]) > 1 or hinted_part(route[-1]))
        if index and says_something and index.column_in(rows) is not None:
            lists[route] = [*rows, *reader]
    return lists


def _list_rows(file: File) -> Iterator[Row]:
    """In a text file, a space may stand between a picture and its label."""
    for line, cells in _json_rows(file) if ".jsonl" in file.name.lower() else table_rows(file):
        picture, _, label = cells[0].rpartition(" ") if len(cells) == 1 else ("", "", "")
        yield line, [picture, label] if is_picture(picture) else cells


def _json_rows(path: File) -> list[Row]:
    """Hugging Face's metadata.jsonl, as a table."""
    try:
        records = {n: dict(json.loads(line)) for n, line in enumerate(text_of(path).split("\n"), 1) if line.strip()}
    except (ValueError, TypeError, RecursionError):
        raise Mark1Error(f"{path}: expected a JSON object on each line.") from None
    header = [str(key) for key in next(iter(records.values()), {})]
    cells = {n: ["" if row.get(key) is None else str(row[key]) for key in header] for n, row in records.items()}
    return [(0, header), *cells.items()]


def read_lists(tree: FileTree, lists: dict[Route, list[Row]], column: str | None) -> Collection:
    index = PictureIndex(tree)
    found: dict[Route, Entry] = {}
    has_training_list = False
    own_parts = {route: part_of_file(route) if len(lists) > 1 else None for route in lists}
    for list_route in sorted(lists, key=lambda route: not own_parts[route]):
        rows = lists[list_route]
        name = tree.file(list_route)
        own_part = own_parts[list_route]
        if not own_part and has_training_list:
            break  # beside the lists of the parts, Meta.csv lists something else
        file_at, headed = _layout(index, list_route, rows)
        try:
            entries = _entries(name, rows, file_at, headed, column)
        except NoLabelsError:
            if len(lists) > 1 and (own_part != "train" or None in own_parts.values()):
                continue
            raise
        has_training_list |= own_part == "train"
        for entry in entries:
            routes = index.find(entry.file, list_route, entry.part) or [(*list_route[:-1], entry.file)]
            if len(routes) > 1:
                fitting = some("/".join(route) for route in routes)
                raise Mark1Error(f"{name}, line {entry.line}: '{entry.file}' could be {fitting}. Give its path.")
            earlier = found.setdefault(routes[0], entry._replace(part=entry.part or own_part))
            if earlier.label != entry.label:
                raise Mark1Error(
                    f"{name}, line {entry.line}: '{entry.file}' is both '{earlier.label}' and '{entry.label}'. "
                    "Give each picture one label."
                )
    if not found:
        raise NoLabelsError(f"{tree.path}: there are no labels in {some(route[-1] for route in lists)}.")
    part_of = _parts_of_folders({route[:-1] for route in found})
    parts = [entry.part or part_of[route[:-1]] for route, entry in found.items()]
    return from_files(tree, list(found), [entry.label for entry in found.values()], parts)


def _layout(index: PictureIndex, list_route: Route, rows: list[Row]) -> tuple[int, bool]:
    """The column that names the pictures, and whether there is a header."""
    file_at = index.column_in(rows) or 0
    top = cell_at(rows[0][1], file_at)
    return file_at, not is_picture(top) and not index.find(top, list_route)


def listed_parts(tree: FileTree, lists: dict[Route, list[Row]]) -> dict[str, str]:
    """Each picture's part, from lists that need hold no labels. Of rival splits, as in test1 and test2, the first."""
    index = PictureIndex(tree)
    part_of: dict[str, str] = {}
    for list_route, rows in lists.items():
        file_at, headed = _layout(index, list_route, rows)
        header, rows = (rows[0][1], rows[1:]) if headed else ([], rows)
        others = set(range(len(header))) - {file_at, column_headed(header, LABEL_HEADINGS)}
        _, parts = given_split(tree.file(list_route), header, rows, others)
        own_part = part_of_file(list_route[-1:])
        listed = {
            "/".join(routes[0]): part
            for (_, cells), part in zip(rows, parts or ([own_part] * len(rows) if own_part else []))
            if len(routes := index.find(cell_at(cells, file_at), list_route, part)) == 1
        }
        if part_of.keys().isdisjoint(listed):
            part_of |= listed
    return part_of


def _parts_of_folders(folders: set[Route]) -> dict[Route, str]:
    """The part of each folder, from the first level at which all the names are parts."""
    for level in range(min(map(len, folders))):
        if are_parts(folder[level] for folder in folders):
            return {folder: PART_NAMES.get(hinted_part(folder[level]) or "", "test") for folder in folders}
    return dict.fromkeys(folders, "train")


def _entries(name: File, rows: list[Row], file_at: int, headed: bool, label_column: str | None) -> list[Entry]:
    header = rows[0][1] if headed else []
    rows = rows[1:] if headed else rows
    if not rows:
        raise NoLabelsError(f"{name}: there are no rows below the header.")
    width = len(header or rows[0][1])
    if width < len(rows[0][1]):
        raise Mark1Error(f"{name}, line {rows[0][0]}: more values than headings. Leave nothing above the header.")
    label_at = (
        chosen_column(name, header, width, label_column) if label_column else column_headed(header, LABEL_HEADINGS)
    )
    part_columns, parts = given_split(name, header, rows, set(range(width)) - {file_at, label_at})
    others = [column for column in range(width) if column not in (file_at, *part_columns)]
    if len(others) > 1 and header:
        others = [column for column in others if not ID_HEADING.fullmatch(header[column].lower())]
        others = [column for column in others if header[column].lower() not in NOTE_HEADINGS]
    may_be_one_hot = header and not label_column and len(others) > (1 if label_at is None else 2)
    if may_be_one_hot and _is_one_hot(rows, others, label_at):
        label_at = None
    elif label_at is None:
        filled = [column for column in others if any(cell_at(cells, column) for _, cells in rows)]
        if not filled:
            raise NoLabelsError(f"{name}: it names pictures, but there is no label column. The header must come first.")
        worded = [column for column in filled if not is_number(cell_at(rows[0][1], column))]
        label_at = only_column(name, header, filled if header else worded or filled)  # numbers beside a word are a box
    entries = []
    for (line, cells), part in itertools.zip_longest(rows, parts):
        too_short = len(cells) <= max(file_at, label_at or 0)
        if too_short or len(cells) > width or (label_at is not None and not cells[label_at]):
            raise Mark1Error(f"{name}, line {line}: expected a path and a label, not '{', '.join(cells)[:60]}'.")
        label = _marked_class(name, header, line, cells, others) if label_at is None else cells[label_at]
        entries.append(Entry(line, cells[file_at], label, part))
    labels = tidy_labels(name, {entry.line: entry.label for entry in entries})
    return [entry._replace(label=label) for entry, label in zip(entries, labels)]


def _is_one_hot(rows: list[Row], columns: list[int], label_at: int | None) -> bool:
    """Whether there is a column for each class, with a 1 under the right one."""
    marks = [[mark_in(cell_at(cells, column)) for column in columns] for _, cells in rows]
    if label_at is None:
        return 2 * sum(None in row for row in marks) < len(marks)  # a few bad rows are reported by their lines
    return all(None not in row and row.count(True) == 1 for row in marks)


def _marked_class(name: File, header: list[str], line: int, cells: list[str], columns: list[int]) -> str:
    if odd := [cells[column] for column in columns if mark_in(cell_at(cells, column)) is None]:
        raise Mark1Error(f"{name}, line {line}: expected 0 or 1 under each class, not '{odd[0][:30]}'.")
    marked = [header[column] for column in columns if mark_in(cell_at(cells, column))]
    if len(marked) != 1:
        raise Mark1Error(
            f"{name}, line {line}: {len(marked)} classes are marked, but a picture needs exactly one. "
            "To learn a single column as yes or no, name it in data.label_column."
        )
    return marked[0]
