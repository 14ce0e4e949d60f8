"""Which words a reader is trained on, and which are held out. Held-out single letters are put together into words."""

import warnings
from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

import numpy as np

from ...errors import Mark1Error
from ...hardware.chance import Chance
from .handwriting import FOLDS, Word, built_in_words, letter_file, read_words
from .letter_statistics import small, words_of

PARTS = 5  # that the words are dealt into, to hold one out
NO_FOLD = -1
MOST_WORDS = 300
WORD_LENGTHS = range(3, 21)  # of the words that are put together

Split = tuple[list[Word], list[Word]]  # training and test words


def open_words(data: Path | None, fold: int, whole_words: bool, language: str | None) -> Split:
    """Without `data`, built-in words. Single letters that are held out are put together into words of `language`."""
    if data is None or letter_file(data):
        return held_out(read_words(data) if data else built_in_words(), fold, whole_words)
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


def parts_of_spellings(words: Sequence[Word]) -> list[int]:
    """The number of each word's part, which is the same for words that are spelled alike."""
    spellings = sorted({word.text for word in words})
    place_of = dict(zip(spellings, Chance(0, "spellings").order(len(spellings)).tolist()))
    return [place_of[word.text] % PARTS for word in words]


def read_single_letters(path: Path) -> list[Word]:
    """Each picture as a word of one letter. If the data set has a test part of its own, that is fold 0."""
    from ...data.readers.opening import open_collection

    found = open_collection(path)
    if long := [label for label in found.classes if len(label) != 1]:
        raise Mark1Error(f"{path}: the class '{long[0]}' is not a single letter. Name each class by its letter.")
    if len(found.classes) < 2:
        raise Mark1Error(f"{path}: holds only the letter '{found.classes[0]}'. Add a subfolder for each of the others.")
    if "test" in found.parts:
        folds = [0 if part == "test" else NO_FOLD for part in found.parts]
    else:
        folds = deal_each_letter(found.labels, FOLDS)
    if lone := sorted(letter for letter, count in Counter(found.labels).items() if count == 1):
        warnings.warn(f"{path}: has only one picture of {', '.join(lone)}. Give ten or more of each.", stacklevel=2)
    return [Word(letter, found.fetch(number)[None], folds[number]) for number, letter in enumerate(found.labels)]


def deal_each_letter(letters: Sequence[str], folds: int) -> list[int]:
    """The pictures of each letter go to the folds in turn. A letter's only picture is never held out."""
    turns = {letter: cycle(range(folds) if count > 1 else [NO_FOLD]) for letter, count in Counter(letters).items()}
    return [next(turns[letter]) for letter in letters]


def are_single_letters(words: Sequence[Word]) -> bool:
    return all(len(word.text) == 1 for word in words)


def spell(language: Sequence[str], letters: Sequence[str], purpose: str) -> list[list[int]]:
    """Some words of the language, each as places in `letters`. A letter that is there several times takes turns."""
    places: dict[str, list[int]] = {}
    for place, letter in enumerate(letters):
        if letter == small(letter) or small(letter) not in letters:  # capitals only stand in for missing small letters
            places.setdefault(small(letter), []).append(place)
    possible = [word for word in language if len(word) in WORD_LENGTHS and places.keys() >= set(word)]
    turns = {letter: cycle(its_places) for letter, its_places in places.items()}
    count = min(MOST_WORDS, len(possible) // 5)  # the statistics lose these words, and must keep most
    chosen = Chance(0, purpose).order(len(possible))[:count].tolist() if count else []
    return [[next(turns[letter]) for letter in possible[number]] for number in chosen]


def made_into_words(singles: Sequence[Word], language: Sequence[str]) -> list[Word]:
    """Words to test on, put together from single letters."""
    words = []
    for places in spell(language, [single.text for single in singles], "test words"):
        pictures = np.empty(len(places), object)  # they may differ in size
        for position, place in enumerate(places):
            pictures[position] = singles[place].pictures[0]
        words.append(Word("".join(singles[place].text for place in places), pictures))
    return words
