"""Opens a corpus of tagged sentences. `file_layouts.py` has the forms that its file may take."""

import gzip
import re
import zlib
from collections.abc import Sequence
from pathlib import Path

from ...errors import Mark1Error, reason
from ...files.resources import ASSETS
from ...files.storage import PathLike, checked_path
from ...files.text_files import MAX_TEXT_BYTES, decode
from .column_roles import check_tag_column, check_word_column
from .file_layouts import read_table
from .sentences import Sentence
from .table import Table, refusal

SAMPLES = {"sample": "train", "sample-test": "test"}
PART_NAMES = {"train": "train|training", "dev": "dev|devel|val|valid|validation|testa", "test": "test|testb"}


def read_lines(path: PathLike) -> list[str]:
    content = read_bytes(path, MAX_TEXT_BYTES + 1)
    if len(content) > MAX_TEXT_BYTES:
        raise Mark1Error(f"{path}: holds more than the limit of {MAX_TEXT_BYTES:,} bytes of text.")
    return decode(content, path).split("\n")


def read_bytes(path: PathLike, most: int) -> bytes:
    """Of a file that may be gzipped, or a pipe that never ends."""
    file = checked_path(path)
    is_packed = file.suffix.lower() == ".gz"
    try:
        with gzip.open(file) if is_packed else file.open("rb") as stream:
            return stream.read(most)
    except (OSError, EOFError, zlib.error) as error:
        raise Mark1Error(f"{path}: cannot be {'unpacked' if is_packed else 'read'} ({reason(error)}).") from None


def corpus_file(path: PathLike, part: str, sample_suffix: str = ".txt") -> Path:
    """The file itself, a bundled sample, or the one file in a folder that is named for this part."""
    path = Path(path)
    if str(path) in SAMPLES and not path.exists():
        return ASSETS / "language" / (SAMPLES[str(path)] + sample_suffix)
    if not path.is_dir():
        return path
    named = re.compile(rf"(?<![a-z])({PART_NAMES[part]})(?![a-z])", re.IGNORECASE)
    files = sorted(file.name for file in path.glob("[!.]*") if named.search(file.name) and file.is_file())
    # A Universal Dependencies release has the bare text beside each treebank.
    files = [name for name in files if ".conllu" in name] or files
    if len(files) != 1:
        raise Mark1Error(f"{path}: holds {len(files)} files with '{part}' in their names. Name the one file to read.")
    return path / files[0]


def open_corpus(path: PathLike, part: str = "train") -> Table:
    file = corpus_file(path, part)
    table = read_table(read_lines(file), str(file), "conllu" if ".conllu" in file.suffixes else None)
    if not table.sentences:
        raise Mark1Error(f"{file}: holds no tagged words.")
    if not table.tag_choices:
        found = "numbered words with no tags" if table.numberings else "1 column"
        advice = "Put a tab or a space between a word and its tag, or write word/TAG. If it is CSV, name it .csv."
        raise refusal(table.name, table.sentences[0][0].line, f"found {found}. {advice}")
    return table


def read_corpus(
    path: PathLike, *, column: str | int | None = None, use_columns: Sequence[str | int] | None = None
) -> list[Sentence]:
    """The tag is in `column`: by default the last, or UPOS in CoNLL-U.

    The words carry `use_columns` for templates to read: by default those between the word and the tag, or none in
    CoNLL-U. `sample` and `sample-test` name the bundled corpus.
    """
    return tagged(open_corpus(path), column, use_columns)


def tagged(table: Table, column: str | int | None, use_columns: Sequence[str | int] | None) -> list[Sentence]:
    check_word_column(table, column)
    if column is None:
        check_tag_column(table)
    tag_column = table.tag_column(column)
    others = table.other_columns(column, use_columns)
    sentences: list[Sentence] = list(zip(table.words(others), table.entries(tag_column)))
    all_tags = {tag for _, tags in sentences for tag in tags}
    if all_tags == {"_"} or ("_" in all_tags and tag_column == "UPOS"):
        line = next(row.line for rows in table.sentences for row in rows if table.cell(row, tag_column) == "_")
        raise refusal(table.name, line, f"the tag is missing from column {tag_column}.")
    return sentences
