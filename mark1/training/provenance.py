"""What a machine remembers of its training data. Saved files get passed around, so that is never a picture."""

import zlib
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from ..config.settings import DataSettings
from ..data.slides import DataSet, Slides
from ..hardware.chance import Chance
from ..hardware.retina import CELLS

FEWEST_IN_A_MEAN = 5  # different slides. The mean of fewer would give them away
SEEN_SHARE = 0.02  # more training pictures than this in a test set draw a warning
ORIGINALS_COMPARED = 50
MOSTLY = 0.5


@dataclass(frozen=True, eq=False)
class Provenance:
    fingerprint: str = ""  # of all the training slides, in order
    hashes: np.ndarray = field(default_factory=lambda: np.zeros(0, np.uint32))  # a hash of each
    # The mean slide of each class, or a dark one if it has too few.
    class_means: np.ndarray = field(default_factory=lambda: np.zeros((0, CELLS), np.uint8))

    @classmethod
    def of(cls, slides: Slides) -> "Provenance":
        hashes, distinct = np.unique(_hashes(slides), return_index=True)
        means = np.zeros((slides.targets.max(initial=-1) + 1, CELLS), np.uint8)
        for number, mean in enumerate(means):
            members = distinct[slides.targets[distinct] == number]
            if len(members) >= FEWEST_IN_A_MEAN:
                mean[:] = slides.light[members].sum(axis=0, dtype=np.uint32) // len(members)
        return cls(slides.fingerprint(), hashes, means)

    def knows(self, slides: Slides) -> np.ndarray:
        """Marks those of these slides that the machine was trained on."""
        return np.isin(_hashes(slides), self.hashes)

    def seen(self, slides: Slides) -> int:
        return int(self.knows(slides).sum())


def seen_in_training(data: DataSettings, pictures: DataSet) -> str | None:
    """A warning, if many test slides are training slides. Under another class too, they flatter nobody."""
    if not (data.path or data.test_path):  # generated figures may well repeat
        return None
    with_classes = set(zip(_hashes(pictures.train).tolist(), pictures.train.targets.tolist()))
    classes = Counter(slide for slide, _ in with_classes)
    tested = list(zip(_hashes(pictures.test).tolist(), pictures.test.targets.tolist()))
    known = sum(slide in classes for slide, _ in tested)
    suspects = [number for number, one in enumerate(tested) if classes[one[0]] == 1 and one in with_classes]
    seen = len(suspects)
    if seen <= max(SEEN_SHARE * len(pictures.test), known - seen) or not _are_copies(suspects, pictures):
        return None
    return (
        f"{seen:,} of the {len(pictures.test):,} test pictures look exactly like training pictures, so the test "
        "score flatters the machine. Test on other pictures."
    )


def _are_copies(suspects: list[int], pictures: DataSet) -> bool:
    """The camera makes the same slide of any two plain discs. So some of the originals are compared too."""
    some = suspects[:: 1 + len(suspects) // ORIGINALS_COMPARED]
    alike = np.flatnonzero(np.isin(_hashes(pictures.train), _hashes(pictures.test)[some]))
    originals = {_checksum(pictures.train.picture(number)) for number in alike.tolist()}
    return sum(_checksum(pictures.test.picture(number)) in originals for number in some) >= MOSTLY * len(some)


def _checksum(picture: np.ndarray) -> int:
    return zlib.crc32(picture.tobytes())


def _hashes(slides: Slides) -> np.ndarray:
    words = np.ascontiguousarray(slides.light).view("<u4")
    mixed = np.einsum("nw,w->n", words, Chance(0, "marks").bits(CELLS // 4))  # `@` would first copy all the words
    return (mixed >> np.uint64(32)).astype(np.uint32)
