"""Reads what is to be tagged, in any form, and writes it back with its tags."""

from collections.abc import Sequence

from ...errors import Mark1Error
from .file_layouts import layout_of_input, read_table
from .matching_columns import column_to_write, columns_to_read
from .plain_text import tokenise
from .sentences import Words
from .tagger import Tagger


class Input:
    """`layout` is one of a corpus's, "text", or "lines" for a sentence on each. `column` is the one to overwrite."""

    def __init__(self, tagger: Tagger, lines: list[str], name: str, layout: str | None, column: str | None) -> None:
        layout = layout or layout_of_input(lines, set(tagger.tags).union(*tagger.columns.values()))
        self._table = None
        if layout not in ("text", "lines"):
            self._table = read_table(lines, name, layout)
            self._column = column_to_write(tagger, self._table, column)
            self.sentences = self._table.words(columns_to_read(tagger, self._table))
        elif column:
            raise Mark1Error(f"{name} is read as plain text, which has no --column. If it is not, give its --format.")
        else:
            self.sentences = [Words(words) for words in tokenise("\n".join(lines), keep_lines=layout == "lines")]

    def with_tags(self, taggings: Sequence[Sequence[str]]) -> str:
        """A corpus in its own form, and plain text as two columns."""
        if self._table:
            return self._table.retagged(taggings, self._column)
        rows = ([f"{word}\t{tag}\n" for word, tag in zip(*pair)] for pair in zip(self.sentences, taggings))
        return "".join("".join(sentence) + "\n" for sentence in rows)
