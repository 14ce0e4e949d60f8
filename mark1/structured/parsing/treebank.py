"""Trees from a CoNLL-U file, and that file again with new trees."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from ...errors import Mark1Error
from ...files.storage import PathLike
from ..tagging.corpus import corpus_file, read_lines
from ..tagging.file_layouts import read_table
from ..tagging.table import Row, Table, refusal
from .trees import Token, Tree, fault_in, too_long

MULTIWORD_TOKEN = re.compile(r"\s*(\d{1,9})-(\d{1,9})\s")
WORD_LINE = re.compile(r"[\d.-]+(\t[^\t]*){3}|\d\S*( +\S+){8} +_$")  # with tabs, or with spaces in their place


def read_treebank(path: PathLike, part: str = "train") -> list[Tree]:
    """A CoNLL-U file, or a folder with one that is named for `part`: train, dev or test.

    `sample` and `sample-test` name the bundled treebank.
    """
    file = corpus_file(path, part, ".conllu")
    table = read_conllu(read_lines(file), str(file))
    trees = []
    for rows, words, tags, fine_tags, labels in zip(
        table.sentences, *map(table.entries, ("FORM", "UPOS", "XPOS", "DEPREL"))
    ):
        heads = [_head(table, row) for row in rows]
        tree = Tree(words, tags, heads, labels, fine_tags, tokens_of(table, rows))
        if fault := fault_in(tree):
            raise refusal(table.name, rows[fault[0] - 1].line, fault[1])
        trees.append(tree)
    return trees


def resembles_conllu(lines: list[str], name: str) -> bool:
    """A faulty file counts too, so that its fault is named and it is not read as prose."""
    first = next((line for line in lines if line.strip() and not line.startswith("#")), "")
    return ".conllu" in Path(name).suffixes or bool(WORD_LINE.match(first))


def read_conllu(lines: list[str], name: str) -> Table:
    """Checks the words, but not the arcs: a file that is to be parsed has none yet."""
    table = read_table(lines, name, "conllu")
    if not table.sentences:
        raise Mark1Error(f"{name}: holds no sentences.")
    for rows in table.sentences:
        for number, row in enumerate(rows, 1):
            if (found := table.cell(row, "ID")) != str(number):
                cause = f"found word {found[:20]} where {number} was due."
                raise refusal(name, row.line, f"{cause} Number the words from 1, with a blank line between sentences.")
        if excess := too_long(rows):
            raise refusal(name, rows[0].line, excess)
    return table


def tokens_of(table: Table, rows: list[Row]) -> list[Token]:
    tokens = []
    done = 0
    while done < len(rows):
        row = rows[done]
        size = 1
        above = table.lines[row.line - 1] if row.line else ""
        if span := MULTIWORD_TOKEN.match(above):
            row = Row(row.line - 1, [cell.strip() for cell in above.split("\t" if "\t" in above else None)])
            size = int(span[2]) - done
            if int(span[1]) != done + 1 or not 1 < size <= len(rows) - done:
                raise refusal(table.name, row.line, f"the range {row.cells[0]} does not match the words below it.")
        text = unicodedata.normalize("NFC", table.cell(row, "FORM"))
        tokens.append(Token(text, size, "SpaceAfter=No" not in table.cell(row, "MISC").split("|")))
        done += size
    return tokens


def reparsed(table: Table, trees: Sequence[Tree]) -> str:
    """The file with new tags and arcs. Its enhanced graph (DEPS and empty nodes) is a layer apart, and is kept."""
    lines = [line.strip() for line in table.lines]
    for rows, tree in zip(table.sentences, trees):
        for row, tag, fine_tag, head, label in zip(rows, tree.tags, tree.fine_tags, tree.heads, tree.labels):
            new = {"UPOS": tag, "XPOS": fine_tag, "HEAD": str(head), "DEPREL": label}
            lines[row.line] = "\t".join(new.get(name, cell) for name, cell in zip(table.columns, row.cells))
    text = "\n".join(lines)
    return re.sub(r"\n{3,}", "\n\n", text.strip()) + "\n\n"


def _head(table: Table, row: Row) -> int:
    head = table.cell(row, "HEAD")
    if not re.fullmatch(r"[0-9]{1,9}", head):
        cause = f"the HEAD column holds '{head[:20]}', but should hold a word's number, or 0."
        raise refusal(table.name, row.line, cause)
    return int(head)
