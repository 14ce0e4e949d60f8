"""A model keeps a hash of each sentence that it was trained on, so that it can tell when it is scored on them."""

import warnings
import zlib
from collections.abc import Sequence

import numpy as np

SEEN_SHARE = 0.05  # of a test's words. Fewer recur in any honest split, in sentences such as "Thanks!"


def hashes_of(sentences: Sequence[Sequence[str]]) -> np.ndarray:
    return np.array([zlib.crc32("\n".join(words).encode(errors="replace")) for words in sentences], np.uint32)


def warn_if_seen(sentences: Sequence[Sequence[str]], hashes: np.ndarray, known: set[str], model: str) -> None:
    """A model that has no hashes, as those of format 2 have none, goes by the words that it knows."""
    seen = np.isin(hashes_of(sentences), hashes)
    if np.average(seen, weights=[len(words) for words in sentences]) > SEEN_SHARE:
        cause = f"{seen.sum():,} of these {len(seen):,} sentences are training data, so"
    elif not len(hashes) and all(map(known.issuperset, sentences)):
        cause = "Every one of these words was met in training. If this is the training text,"
    else:
        return
    warnings.warn(f"{cause} the score flatters the {model}.", stacklevel=3)
