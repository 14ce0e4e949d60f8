"""What a machine remembers of its training data, so that it knows that data again without holding it."""

from dataclasses import dataclass, field

import numpy as np

from ..data.slides import Slides
from ..hardware.chance import Chance
from ..hardware.retina import CELLS


@dataclass(frozen=True, eq=False)
class Provenance:
    fingerprint: str = ""  # of all the training slides, in order
    hashes: np.ndarray = field(default_factory=lambda: np.zeros(0, np.uint32))  # a hash of each

    @classmethod
    def of(cls, slides: Slides) -> "Provenance":
        return cls(slides.fingerprint(), np.unique(_hashes(slides)))

    def seen(self, slides: Slides) -> int:
        """How many of these slides the machine was trained on."""
        return int(np.isin(_hashes(slides), self.hashes).sum())


def _hashes(slides: Slides) -> np.ndarray:
    words = np.ascontiguousarray(slides.light).view("<u4")
    mixed = np.einsum("nw,w->n", words, Chance(0, "marks").bits(CELLS // 4))  # `@` would first copy all the words
    return (mixed >> np.uint64(32)).astype(np.uint32)
