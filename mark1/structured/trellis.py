"""The part of a Viterbi trellis that is worth drawing."""

from dataclasses import dataclass

import numpy as np

from .words import Reading


@dataclass(frozen=True, eq=False)
class Trellis:
    rows: list[str]  # the letters in play
    strength: np.ndarray  # places × rows, from 0 to 1: how well the picture alone fits the letter
    alone: list[int]  # a row for each place
    in_context: list[int]


def trellis(reading: Reading, letters: str, least_rows: int = 8, always: str = "") -> Trellis:
    scores = reading.scores - reading.scores.max(axis=1, keepdims=True)
    shown = set(reading.letter_by_letter + reading.in_context + always)
    for number in np.argsort(-scores.max(axis=0)):
        if len(shown) < least_rows:
            shown.add(letters[number])
    rows = sorted(shown)
    strength = np.clip(1 + scores[:, [letters.index(row) for row in rows]] / (3 * scores.std() or 1), 0, 1) ** 2
    return Trellis(
        rows, strength, *([rows.index(c) for c in text] for text in (reading.letter_by_letter, reading.in_context))
    )
