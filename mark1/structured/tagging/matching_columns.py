"""Matches a file's columns to a tagger: which holds the tags, which it reads, and which other taggers must fill."""

import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from ...errors import Mark1Error
from .corpus import tagged
from .sentences import Sentence, Words
from .spans import OUTSIDE
from .table import Table, some
from .tagger import Tagger

MOST_STRANGE = 0.2  # the share of a test's tags that may be new, before it seems to have another set of tags
FEWEST_TO_JUDGE = 5  # words
LEAST_KNOWN = 0.2  # the share of a column's entries that must have been met in training, if it is the same column
LEAST_SHARED = 0.5  # the share of a source's tags that must have been met in the column that it fills


def column_of_tags(tagger: Tagger, file: Table, chosen: str | None = None) -> str | None:
    """The column that the user chooses, or else the one chosen in training, if this file has it."""
    if chosen or tagger.tag_column in file.columns:
        return chosen or tagger.tag_column
    is_laid_out_as_in_training = tagger.columns and list(tagger.columns) == file.tag_choices[:-1]
    return file.tag_choices[-1] if is_laid_out_as_in_training else None


def columns_to_read(tagger: Tagger, file: Table) -> list[str]:
    return [name for name in tagger.columns if name in file.columns and name != file.word_column]


def column_to_write(tagger: Tagger, file: Table, chosen: str | None) -> str | None:
    """None stands for a new last column."""
    if chosen:
        return file.column(chosen)
    reads_last_column = file.columns[-1] in tagger.columns
    if file.layout == "columns" or (file.layout == "slashes" and reads_last_column):
        return None
    if file.layout == "conllu" and tagger.scheme and tagger.tag_column not in file.columns:
        raise Mark1Error(f"{file.name}: CoNLL-U has no column for spans. Choose one, such as --column MISC.")
    return file.tag_column(column_of_tags(tagger, file))


def sentences_to_score(tagger: Tagger, file: Table, chosen: str | None) -> list[Sentence]:
    """With the columns that the tagger reads, but never the one that it is to guess."""
    column = column_of_tags(tagger, file, chosen)
    others = [name for name in columns_to_read(tagger, file) if name != file.tag_column(column)]
    sentences = tagged(file, column, others)
    warn_of_strange_tags(file, sentences, set(tagger.tags))
    return sentences


def warn_of_strange_tags(file: Table, sentences: Sequence[Sentence], known: set[str]) -> None:
    strange = [tag for _, tags in sentences for tag in tags if tag not in known]
    marked = sum(tag != OUTSIDE for _, tags in sentences for tag in tags)
    if len(strange) > MOST_STRANGE * marked:
        warnings.warn(
            f"{file.name}: {len(strange):,} of its tags, such as {strange[0]}, are not among those of training. "
            "Is it the right column, and the same set of tags?",
            stacklevel=1,
        )


def fill_columns(name: Path, tagger: Tagger, sentences: Sequence[Any], sources: Iterable[Path] | None) -> None:
    """Each saved source fills the column whose entries are most like its tags. The sentences must bring the rest."""
    filled: set[str] = set()
    for source_name in dict.fromkeys(sources or ()):
        source = Tagger.load(source_name)
        shared = {column: len(met & set(source.tags)) for column, met in tagger.columns.items() if column not in filled}
        if not shared:
            raise Mark1Error(f"{name} reads no further column, so it has no use for {source_name}.")
        column = max(shared, key=shared.__getitem__)
        if shared[column] < LEAST_SHARED * min(len(source.tags), len(tagger.columns[column])):
            raise Mark1Error(
                f"{source_name} gives tags such as {some(source.tags)}, but {name} reads column {column}, with "
                f"entries such as {some(tagger.columns[column])}. Train it on that column."
            )
        _check_columns(source_name, source, sentences)  # a source may read what an earlier one has filled
        for words, tags in zip(sentences, source.tag_all(sentences)):
            words.columns[column] = tags
        filled.add(column)
    _check_columns(name, tagger, sentences)


def _check_columns(name: Path, tagger: Tagger, sentences: Sequence[Words]) -> None:
    for column, met in tagger.columns.items():
        need = f"{name} reads column {column} as well as the words, with entries such as {some(met)}"
        advice = (
            f"Give a file with that column, or take it from another tagger with --columns-from (train one with "
            f"--column {column}), or train this one again with --use-columns none."
        )
        if any(column not in words.columns for words in sentences):
            raise Mark1Error(f"{need}, and this input has no such column. {advice}")
        entries = [entry for words in sentences for entry in words.columns[column]]
        if len(entries) >= FEWEST_TO_JUDGE and sum(entry in met for entry in entries) < LEAST_KNOWN * len(entries):
            raise Mark1Error(f"{need}, but here that column holds {some(set(entries) - met)}. {advice}")
