"""Finds copies and near copies among the pictures of a class, by their names and by looking at them.

Being alike is not enough, as all plain rings are alike. Near copies are far more like each other than like the rest of
their class. No camera is used, so every camera meets the same split.
"""

import re
from collections.abc import Iterator

import numpy as np

from ..camera.paper.blobs import joined_sets
from ..speed.progress import Progress
from .collection import ALONE, Collection
from .readers.naming import stem_of
from .sketches import look_at

# cat_rot10, cat-aug-2, cat - Copy. Not cat (2), as Windows numbers any pictures so.
CHANGES = "aug(?:mented)?|copy|rot(?:ated?)?|[hv]?flip(?:ped)?|mirror(?:ed)?"
ADDED_TO_A_NAME = re.compile(rf"[._\- ]+(?:{CHANGES})(?![a-z]).*", re.IGNORECASE)

APART = 0.15  # unrelated sketches are about 1 apart. Where all are nearer than this, likeness means nothing
ONE_SHAPE = 0.85  # of a class's variance, in two directions. Turned squares have 0.95, and MNIST's 1s have 0.77
STANDS_OUT = 0.4  # a near copy is at most this share of the distance to the rest of the class
BEYOND_CHANCE = 0.1  # and this near, it is no accident: hardly two of MNIST's digits are
LARGEST_FAMILY = 30  # that is sure to be found. The next nearest picture stands for the rest of the class
MOST_OF_A_CLASS = 1 / 3  # a likeness that more share is what the class looks like
COMMON = 0.6  # of a class. If fewer have a near copy, those that could be accidents are taken for accidents
MOST_PAIRS = 8_000_000  # that are compared. In a larger set, each picture meets only those that are roughly like it
DIRECTIONS = 8  # in which sketches are sorted, to find those that are roughly alike
OVERLAP = 3  # sketches on each side of a cut that go into both halves, as their copies may lie across it
SAMPLE = 500  # sketches, at most, from which those directions are found
SMALL_PRODUCT = 250_000  # multiplications. OpenBLAS does so few on one thread

Pairs = np.ndarray  # two rows of numbers
NO_PAIRS = np.zeros((2, 0), np.intp)


def copies_among(collection: Collection, classes: list[np.ndarray], progress: Progress | None = None) -> Pairs:
    """`classes` holds the numbers of each class's pictures."""
    numbers = np.concatenate(classes)
    checksums, sketches = look_at(collection, numbers, progress)
    block_size = max(4 * LARGEST_FAMILY, MOST_PAIRS // len(numbers))
    loose = np.array(collection.groups) == ALONE
    found = []
    for members in classes:
        readable = members[checksums[members] >= 0]
        exact = to_the_first(readable, checksums[readable])
        distinct = readable[~np.isin(readable, exact[0])]
        near = _near_copies(sketches, distinct, block_size, loose)
        pairs = NO_PAIRS
        for more in (exact, _by_name(collection, members), near):
            pairs = np.hstack([pairs, _in_small_families(more, pairs, members)])
        found.append(pairs)
    return np.hstack(found)


def original_name(path: str) -> str:
    """Without its extension, and without what a tool adds to the name of a changed copy."""
    stem = stem_of(path)
    added = ADDED_TO_A_NAME.search(stem, stem.rfind("/") + 2)  # after the first letter of the file's own name
    return stem[: added.start()] if added else stem


def to_the_first(numbers: np.ndarray, keys: np.ndarray) -> Pairs:
    """Pairs each picture with the first that has its key, unless it is the first."""
    _, first, kind = np.unique(keys, return_index=True, return_inverse=True)
    pairs = np.array([numbers, numbers[first][kind]])
    return pairs[:, pairs[0] != pairs[1]]


def _by_name(collection: Collection, members: np.ndarray) -> Pairs:
    if "." not in collection.names[0]:  # they are not files
        return NO_PAIRS
    first: dict[str, int] = {}
    firsts = [first.setdefault(original_name(collection.names[number]), number) for number in members.tolist()]
    pairs = np.array([members, firsts])
    return pairs[:, pairs[0] != pairs[1]]


def _in_small_families(pairs: Pairs, earlier: Pairs, members: np.ndarray) -> Pairs:
    family = joined_sets(len(members), *np.searchsorted(members, np.hstack([earlier, pairs])))
    sizes = np.bincount(family)[family[np.searchsorted(members, pairs[0])]]
    return pairs[:, sizes <= MOST_OF_A_CLASS * len(members)]


def _near_copies(sketches: np.ndarray, numbers: np.ndarray, block_size: int, loose: np.ndarray) -> Pairs:
    """A likeness that may be an accident counts only among `loose` pictures. It must not make two writers one."""
    if len(numbers) * MOST_OF_A_CLASS < 2:
        return NO_PAIRS
    variances, directions = _ways_of_differing(sketches[numbers[:: 1 + len(numbers) // SAMPLE]])
    if variances[:2].sum() >= ONE_SHAPE * variances.sum():  # as when a triangle turns. Some are bound to be alike
        return NO_PAIRS
    places = np.ascontiguousarray(_products(sketches[numbers], directions[:DIRECTIONS]).T)
    sure = [NO_PAIRS]
    likely = [NO_PAIRS]
    for block in _blocks(numbers, places, block_size):
        pairs, nearness = _standing_out(sketches[block])
        pairs = block[pairs]
        sure.append(pairs[:, nearness < BEYOND_CHANCE])
        likely.append(pairs[:, (nearness < BEYOND_CHANCE) | loose[pairs].all(axis=0)])
    pairs = np.hstack(likely)
    return pairs if len(np.unique(pairs)) >= COMMON * len(numbers) else np.hstack(sure)


def _ways_of_differing(sketches: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Their principal components, the greatest first: the variance along each, and a row for its direction."""
    cells = (sketches - sketches.mean(axis=0)).T
    variances, directions = np.linalg.eigh(_products(cells, cells))
    return variances[::-1], np.ascontiguousarray(directions.T[::-1])


def _blocks(numbers: np.ndarray, places: np.ndarray, most: int) -> Iterator[np.ndarray]:
    """Halves the pictures where they are most spread out, until few are left. `places` has a row for each direction."""
    if len(numbers) <= most:
        yield numbers
        return
    middle = len(numbers) // 2
    order = np.argsort(places[places.var(axis=1).argmax()])
    for half in (order[: middle + OVERLAP], order[middle - OVERLAP :]):
        yield from _blocks(numbers[half], places.take(half, axis=1), most)


def _standing_out(sketches: np.ndarray) -> tuple[Pairs, np.ndarray]:
    """The pairs that are far nearer to each other than to the rest, and the ratio of those distances."""
    rank = min(LARGEST_FAMILY, int(MOST_OF_A_CLASS * len(sketches)))
    distances = np.sqrt(np.maximum(2 - 2 * _products(sketches, sketches), 0))
    to_the_rest = np.sort(distances, axis=1)[:, rank]
    reach = np.where(to_the_rest > APART, STANDS_OUT * to_the_rest, 0)
    one, other = np.divmod(np.flatnonzero(distances < reach[:, None]), len(sketches))
    is_mutual = (one < other) & (distances[one, other] < reach[other])
    one, other = one[is_mutual], other[is_mutual]
    return np.array([one, other]), distances[one, other] / np.minimum(to_the_rest[one], to_the_rest[other])


def _products(rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """`rows @ others.T`, in pieces too small for numpy to wake more threads, which would take ten times as long."""
    step = max(1, SMALL_PRODUCT // others.size)
    columns = np.ascontiguousarray(others.T)
    return np.vstack([rows[start : start + step] @ columns for start in range(0, len(rows), step)])
