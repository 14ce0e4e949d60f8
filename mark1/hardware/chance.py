"""Random draws that are a function of the seed, their source and the trial number.

No generator carries state, so turning on noise does not rewire the plugboard, and a resumed
or undone trial draws what it drew before. The arithmetic is SplitMix64 on whole numbers,
which gives the same draws on every platform and with every version of numpy.
"""

import numpy as np

GOLDEN = np.uint64(0x9E3779B97F4A7C15)


def scramble(x: np.ndarray) -> np.ndarray:
    x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return x ^ (x >> np.uint64(31))


class Chance:
    """One named source of draws. Given an array of trials, a method returns one row for each."""

    def __init__(self, seed: int, source: str) -> None:
        self.key = np.array([seed], np.uint64)
        for letter in source.encode():
            self.key = scramble(self.key * GOLDEN + np.uint64(letter))

    def bits(self, count: int, trial: int | np.ndarray = 0) -> np.ndarray:
        start = scramble(self.key + GOLDEN * np.asarray(trial, np.uint64)[..., None])
        return scramble(start + GOLDEN * np.arange(1, count + 1, dtype=np.uint64))

    def uniform(self, count: int, trial: int | np.ndarray = 0) -> np.ndarray:
        """From 0 up to, but never, 1."""
        return (self.bits(count, trial) >> np.uint64(11)) * 2.0**-53

    def integers(self, below: int, count: int, trial: int | np.ndarray = 0) -> np.ndarray:
        return (self.uniform(count, trial) * below).astype(np.int64)

    def bell(self, count: int, trial: int | np.ndarray = 0) -> np.ndarray:
        """Mean 0, deviation 1, nearly normal: the sum of four dice of 65,536 faces."""
        dice = self.bits(count, trial).view(np.uint16)
        total = dice[..., 0::4].astype(np.int32) + dice[..., 1::4] + dice[..., 2::4] + dice[..., 3::4]
        return (total - 2 * 65535) * (3**0.5 / 65536)

    def order(self, count: int, trial: int = 0) -> np.ndarray:
        return np.argsort(self.bits(count, trial))

    def pick(self, share: float, count: int, trial: int = 0) -> np.ndarray:
        """Marks that share of `count` things. A larger share includes a smaller one."""
        picked = np.zeros(count, bool)
        if share:
            picked[self.order(count, trial)[: round(share * count)]] = True
        return picked
