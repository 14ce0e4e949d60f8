"""The part of a Viterbi trellis that is worth drawing."""

from dataclasses import dataclass

import numpy as np

from .reader import Reading


@dataclass(frozen=True, eq=False)
class Trellis:
    rows: list[str]  # the letters in play
    strength: np.ndarray  # places × rows, from 0 to 1: how well the picture alone fits the letter
    alone: list[int]  # for each place, the row that fits best
    in_context: list[int]

    @property
    def largest_dots(self) -> str:
        return "".join(self.rows[row] for row in self.alone)


def trellis(reading: Reading, letters: str, least_rows: int = 8, always: str = "") -> Trellis:
    """Shows the letters of both readings and of `always`, and then the best-fitting others, up to `least_rows`."""
    scores = reading.scores - reading.scores.max(axis=1, keepdims=True)
    best_fits = "".join(letters[number] for number in scores.argmax(axis=1))
    shown = set(best_fits + reading.in_context + always)
    for number in np.argsort(-scores.max(axis=0)):
        if len(shown) < least_rows:
            shown.add(letters[number])
    rows = sorted(shown)
    # The best letter at a place has strength 1, which fades to 0 at three standard deviations below it.
    behind_best = scores[:, [letters.index(row) for row in rows]] / (3 * scores.std() or 1)
    strength = np.clip(1 + behind_best, 0, 1) ** 2
    alone = [rows.index(letter) for letter in best_fits]
    in_context = [rows.index(letter) for letter in reading.in_context]
    return Trellis(rows, strength, alone, in_context)
