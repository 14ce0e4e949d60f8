"""A file of sentences as a table, with a row for each word. It can be written back, with new tags."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...errors import Mark1Error
from .sentences import Words

CONLLU_COLUMNS = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"]
CSV_SEPARATORS = (",", ";")


def refusal(name: str, line: int, cause: str) -> Mark1Error:
    return Mark1Error(f"{name}, line {line + 1}: {cause}")


def some(entries: Iterable[str]) -> str:
    """A few examples, for a message."""
    return ", ".join(sorted(entries, key=lambda entry: (not entry[:1].isalpha(), entry))[:3])


class Row(NamedTuple):
    line: int  # counted from 0
    cells: list[str]


@dataclass
class Table:
    name: str
    layout: str  # conllu, columns or slashes
    lines: list[str]
    sentences: list[list[Row]]
    columns: list[str]  # CoNLL-U's names, or else numbers from 1
    word_column: str
    separator: str = "\t"
    other_rows: dict[int, str] = field(default_factory=dict)  # lines of no word, and their entry in a new column
    numberings: Sequence[str] = ()  # the columns that number the words or the sentences
    has_header: bool = False

    @property
    def tag_choices(self) -> list[str]:
        return [name for name in self.columns if name != self.word_column and name not in self.numberings]

    def column(self, choice: str | int) -> str:
        """The proper name of a column that is given by its name or its number."""
        names = {str(number): name for number, name in enumerate(self.columns, 1)} | {n: n for n in self.columns}
        if (name := names.get(str(choice).strip().upper())) not in self.tag_choices:
            raise Mark1Error(
                f"{self.name}: has no column {choice} of tags. Choose from: {', '.join(self.tag_choices)}."
            )
        return name

    def tag_column(self, choice: str | int | None = None) -> str:
        if choice is not None:
            return self.column(choice)
        return "UPOS" if self.layout == "conllu" else self.tag_choices[-1]

    def other_columns(self, column: str | int | None, choices: Sequence[str | int] | None) -> list[str]:
        """Those that templates read. Columns after the tags are left out by default, as they may give the tags away."""
        tag_column = self.tag_column(column)
        if choices is None:
            return [] if self.layout == "conllu" else self.tag_choices[: self.tag_choices.index(tag_column)]
        if tag_column in (others := [self.column(choice) for choice in choices]):
            raise Mark1Error(f"{self.name}: column {tag_column} holds the tags, so templates may not read it.")
        return others

    def cell(self, row: Row, column: str) -> str:
        return row.cells[self.columns.index(column)]

    def entries(self, column: str) -> list[list[str]]:
        place = self.columns.index(column)
        return [[unicodedata.normalize("NFC", row.cells[place]) for row in rows] for rows in self.sentences]

    def words(self, columns: Sequence[str] = ()) -> list[Words]:
        together = zip(self.entries(self.word_column), *map(self.entries, columns))
        return [Words(words, dict(zip(columns, others))) for words, *others in together]

    def retagged(self, taggings: Iterable[Sequence[str]], column: str | None = None) -> str:
        """The file again. The tags replace `column`; without one, they are added as a last column."""
        lines = list(self.lines)
        rows = [pair for rows, tags in zip(self.sentences, taggings) for pair in zip(rows, tags)]
        if column is None and self.layout == "columns":
            for number, tag in [*self.other_rows.items(), *((row.line, tag) for row, tag in rows)]:
                lines[number] = lines[number].rstrip().rstrip(self.separator) + self.separator + self._joined([tag])
        else:
            place = self.columns.index(column) if column else len(self.columns)
            rewritten: dict[int, list[str]] = {}
            for row, tag in rows:
                cells = [*row.cells[:place], tag, *row.cells[place + 1 :]]
                rewritten.setdefault(row.line, []).append(self._joined(cells))
            for number, tokens in rewritten.items():
                lines[number] = " ".join(tokens)
        text = "\n".join(lines)
        if self.layout == "conllu":  # it must end in a blank line
            return text.rstrip() + "\n\n"
        return text.removesuffix("\n") + "\n"

    def _joined(self, cells: list[str]) -> str:
        if self.separator not in CSV_SEPARATORS:
            return self.separator.join(cells)
        line = io.StringIO()
        csv.writer(line, delimiter=self.separator, lineterminator="").writerow(cells)
        return line.getvalue()
