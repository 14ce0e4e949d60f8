"""Tagged sentences in memory: a list of words, and a tag for each."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...errors import Mark1Error

Sentence = tuple[list[str], list[str]]
MAX_TAGS = 1000


class Words(list[str]):
    """A sentence's words. `columns` holds what else is known of each word, by the name of its column."""

    def __init__(self, words: Iterable[str] = (), columns: Mapping[str, Sequence[str]] | None = None) -> None:
        super().__init__(words)
        self.columns = dict(columns or {})


def columns_of(words: Sequence[str]) -> dict[str, Sequence[str]]:
    return words.columns if isinstance(words, Words) else {}


def check_sentences(sentences: Iterable[Any]) -> list[Sentence]:
    """Takes each sentence as (words, tags), or as NLTK does: [(word, tag), ...]. Empty sentences are dropped."""
    listed = list(sentences)
    for number, sentence in enumerate(listed, 1):
        if not _is_list(sentence) or not all(map(_is_list, sentence)):
            raise Mark1Error(f"Sentence {number}: give it as (words, tags), or as a list of (word, tag) pairs.")
    if _are_by_word(listed):
        listed = [_from_rows(sentence, number) for number, sentence in enumerate(listed, 1)]
    for number, (words, tags) in enumerate(listed, 1):
        if len(words) != len(tags) or not all(isinstance(item, str) and item for item in (*words, *tags)):
            raise Mark1Error(f"Sentence {number}: every word needs one tag, and neither may be empty.")
    if not (kept := [sentence for sentence in listed if len(sentence[0])]):
        raise Mark1Error("There are no tagged words.")
    if len({tag for _, tags in kept for tag in tags}) > MAX_TAGS:
        raise Mark1Error(f"More than the limit of {MAX_TAGS:,} different tags. Are the columns word, then tag?")
    return kept


def _is_list(thing: object) -> bool:
    return hasattr(thing, "__len__") and not isinstance(thing, str | bytes | Mapping)


def _are_by_word(sentences: list[Any]) -> bool:
    """Whether a sentence's parts are its words, and not its list of words and its list of tags."""
    if any(len(sentence) != 2 for sentence in sentences):
        return True
    parts = [part for sentence in sentences for part in sentence]
    lists_of_tuples = all(isinstance(x, list) for x in sentences) and all(isinstance(x, tuple) for x in parts)
    if not lists_of_tuples or {len(part) for part in parts} not in ({2}, {3}):
        return False
    # Every sentence is like [("a", "b"), ("c", "d")]. Only tags in capitals can tell which way it is meant.
    by_word = all(str(part[-1]).isupper() for part in parts)
    if by_word == all(str(tag).isupper() for _, tags in sentences for tag in tags):
        raise Mark1Error(f"{sentences[0]} may be two tagged words, or words and then tags. Write ([words], [tags]).")
    return by_word


def _from_rows(rows: Sequence[Sequence[str]], number: int) -> Sentence:
    """Whatever stands between a word and its tag becomes the columns "2", "3" and so on."""
    if not len(rows):
        return [], []
    if len({len(row) for row in rows}) > 1 or len(rows[0]) < 2:
        raise Mark1Error(f"Sentence {number}: every word needs one tag. Give a list of (word, tag) pairs.")
    words, *others, tags = map(list, zip(*rows))
    return Words(words, {str(place): entries for place, entries in enumerate(others, 2)}), tags
