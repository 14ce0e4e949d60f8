"""Which words a reader is trained on, and which are held out to test it."""

from collections.abc import Sequence
from pathlib import Path

from ...errors import Mark1Error
from .handwriting import Word, letter_file, read_words, rendered_words
from .letter_statistics import words_of
from .single_letters import made_into_words, read_single_letters
from .word_training import PARTS, parts_of_spellings

Split = tuple[list[Word], list[Word]]  # training and test words


def open_words(data: Path | None, fold: int, whole_words: bool, language: str | None) -> Split:
    """Without `data`, rendered words. Single letters that are held out are put together into words of `language`."""
    if data is None or letter_file(data):
        return held_out(read_words(data) if data else rendered_words(), fold, whole_words)
    if whole_words:
        raise Mark1Error(f"{data} holds single letters, so every test word is new already. Leave out --whole-words.")
    training, test = held_out(read_single_letters(data), fold, False)
    return training, made_into_words(test, [] if language is None else words_of(language)) or test


def held_out(words: Sequence[Word], fold: int, whole_words: bool) -> Split:
    """With `whole_words`, a fifth of the spellings are held out, whoever wrote them."""
    if whole_words:
        tested = [part == fold % PARTS for part in parts_of_spellings(words)]
    else:
        tested = [word.fold == fold for word in words]
    return [w for w, test in zip(words, tested) if not test], [w for w, test in zip(words, tested) if test]
