"""Codes: the pattern of lamps that names each class. A code has a row for each class and a column for each lamp.

    shortest     one-each     error-correcting
    A  00        A  100       A  00000000
    B  01        B  010       B  11111100
    C  10        C  001       C  00011111

A saved machine stores only the name of its code, so the words that these functions give must never change.
"""

from collections.abc import Sequence

import numpy as np

NO_CLASS = -1


def lamps_needed(classes: int) -> int:
    return max(1, (classes - 1).bit_length())


def shortest(classes: int, lamps: int) -> np.ndarray:
    """A class's word is its number, written in binary."""
    return _in_binary(np.arange(classes, dtype=np.int64), lamps)


def one_each(classes: int, lamps: int) -> np.ndarray:
    return np.eye(classes, lamps, dtype=bool)


def error_correcting(classes: int, lamps: int) -> np.ndarray:
    """Words that differ in many places, so that a wrong lamp leaves the right word the nearest."""
    for distance in range(lamps, 0, -1):
        words = _words_apart(distance, lamps)
        if len(words) >= classes:
            break
    # Taking words from both ends in turn leaves no lamp that is off for every class.
    turn = np.arange(classes, dtype=np.int64)
    return words[np.where(turn % 2, len(words) - 1 - turn // 2, turn // 2)]


def from_text(words: Sequence[str], lamps: int) -> np.ndarray:
    return np.array([[digit == "1" for digit in word] for word in words], bool).reshape(len(words), lamps)


def in_halves(words: np.ndarray) -> np.ndarray:
    """Two columns for each lamp: whether its 0 half is on, and whether its 1 half is. Takes one word or many."""
    return np.stack([~words, words], axis=-1).reshape(*words.shape[:-1], 2 * words.shape[-1])


def spelled(lamps: np.ndarray) -> np.ndarray:
    """The number that a row of lamps spells in binary, with R0 first."""
    return lamps @ _place_values(lamps.shape[-1])


def readings(code: np.ndarray, nearest: bool) -> np.ndarray:
    """The operator's card: for each number that the lamps can spell, the class that it is read as."""
    patterns = shortest(2 ** code.shape[1], code.shape[1])
    if not len(code):
        return np.full(len(patterns), NO_CLASS, np.int64)
    wrong_lamps = (patterns[:, None] != code).sum(axis=2)
    best = wrong_lamps.argmin(axis=1)
    return best if nearest else np.where(wrong_lamps.min(axis=1) == 0, best, NO_CLASS)


def _words_apart(distance: int, lamps: int) -> np.ndarray:
    """Counts upward, and keeps each word that differs from all those kept in at least `distance` places."""
    kept: list[int] = []
    for word in range(2**lamps):
        if all((word ^ other).bit_count() >= distance for other in kept):
            kept.append(word)
    return _in_binary(np.array(kept, np.int64), lamps)


def _in_binary(numbers: np.ndarray, lamps: int) -> np.ndarray:
    return (numbers[:, None] & _place_values(lamps)) > 0


def _place_values(lamps: int) -> np.ndarray:
    return 1 << np.arange(lamps, dtype=np.int64)[::-1]
