"""Gives a tagger the other columns that it reads, from the tags of other taggers."""

from collections.abc import Mapping, Sequence

from ...errors import Mark1Error
from .sentences import Words
from .tagger import Tagger

FEWEST_TO_JUDGE = 5  # words
LEAST_KNOWN = 0.2  # the share of a column's entries that must have been met in training, if it is the same column
LEAST_SHARED = 0.5  # the share of a source's tags that must have been met in the column that it fills


def fill_columns(name: str, tagger: Tagger, sentences: Sequence[Words], sources: Mapping[str, Tagger]) -> None:
    """Each source fills the column whose entries are most like its tags. The sentences must bring the rest."""
    filled: set[str] = set()
    for source_name, source in sources.items():
        shared = {column: len(met & set(source.tags)) for column, met in tagger.columns.items() if column not in filled}
        if not shared:
            raise Mark1Error(f"{name} reads no further column, so it has no use for {source_name}.")
        column = max(shared, key=shared.__getitem__)
        if shared[column] < LEAST_SHARED * min(len(source.tags), len(tagger.columns[column])):
            raise Mark1Error(
                f"{source_name} gives tags such as {_some(source.tags)}, but {name} reads column {column}, with "
                f"entries such as {_some(tagger.columns[column])}. Train it on that column."
            )
        _check_columns(source_name, source, sentences)  # a source may read what an earlier one has filled
        for words, tags in zip(sentences, source.tag_all(sentences)):
            words.columns[column] = tags
        filled.add(column)
    _check_columns(name, tagger, sentences)


def _check_columns(name: str, tagger: Tagger, sentences: Sequence[Words]) -> None:
    for column, met in tagger.columns.items():
        need = f"{name} reads column {column} as well as the words, with entries such as {_some(met)}"
        advice = (
            f"Give a file with that column, or take it from another tagger with --columns-from (train one with "
            f"--column {column}), or train this one again with --use-columns none."
        )
        if any(column not in words.columns for words in sentences):
            raise Mark1Error(f"{need}, and this input has no such column. {advice}")
        entries = [entry for words in sentences for entry in words.columns[column]]
        if len(entries) >= FEWEST_TO_JUDGE and sum(entry in met for entry in entries) < LEAST_KNOWN * len(entries):
            raise Mark1Error(f"{need}, but here that column holds {_some(set(entries) - met)}. {advice}")


def _some(entries: Sequence[str] | set[str]) -> str:
    return ", ".join(sorted(entries, key=lambda entry: (not entry[:1].isalpha(), entry))[:3])
