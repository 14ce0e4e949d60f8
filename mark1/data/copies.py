"""Finds copies and near copies among the pictures of a class, by their names and by looking at them.

Being alike is not enough, as all plain rings are alike. Near copies are far more like each other than like the rest of
their class. No camera is used, so every camera meets the same split.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from ..camera.paper.blobs import joined_sets
from ..camera.resampling import shrink
from ..errors import Mark1Error
from ..speed.cores import parallel_map
from ..speed.progress import Progress
from .collection import ALONE, Collection

WORKING_SIDE = 64  # pixels
SKETCH_SIDE = 8
REACH = 1.8  # from a sketch's middle to its outer cells, in standard deviations of the ink's place
PAPER = 0.2  # of the strongest ink. Fainter marks are taken for shade or noise
BATCH = 256  # pictures that one worker looks at together
KEPT_BYTES = 256_000_000  # of decoded pictures, so that the camera need not decode small files again

# Roboflow's cat_png.rf.3f9a, cat_rot10, cat-aug-2, cat - Copy. Not cat (2), as Windows numbers any pictures so.
CHANGES = r"rf\.[0-9a-f]+|aug(?:mented)?|copy|rot(?:ated?)?|[hv]?flip(?:ped)?|mirror(?:ed)?"
ADDED_TO_A_NAME = re.compile(rf"(?<=[^/])[._\- ]+(?:{CHANGES})(?![a-z])[^/]*$|\.\w+$", re.IGNORECASE)

APART = 0.15  # unrelated sketches are about 1 apart. Where all are nearer than this, likeness means nothing
ONE_SHAPE = 0.85  # of a class's variance, in two directions. Turned squares have 0.95, and MNIST's 1s have 0.77
STANDS_OUT = 0.4  # a near copy is at most this share of the distance to the rest of the class
BEYOND_CHANCE = 0.1  # and this near, it is no accident: hardly two of MNIST's digits are
LARGEST_FAMILY = 30  # that is sure to be found. The next nearest picture stands for the rest of the class
MOST_OF_A_CLASS = 1 / 3  # a likeness that more share is what the class looks like
COMMON = 0.6  # of a class. If fewer have a near copy, those that could be accidents are taken for accidents
MOST_PAIRS = 8_000_000  # that are compared. In a larger set, each picture meets only those that are roughly like it

Pairs = np.ndarray  # two rows of numbers
NO_PAIRS = np.zeros((2, 0), np.intp)


def copies_among(collection: Collection, classes: list[np.ndarray], progress: Progress | None = None) -> Pairs:
    """`classes` holds the numbers of each class's pictures."""
    numbers = np.concatenate(classes)
    checksums, sketches = _look_at(collection, numbers, progress)
    block_size = max(4 * LARGEST_FAMILY, MOST_PAIRS // len(numbers))
    loose = np.array(collection.groups) == ALONE
    found = []
    for members in classes:
        readable = members[checksums[members] >= 0]
        exact = to_the_first(readable, checksums[readable])
        distinct = np.setdiff1d(readable, exact[0])
        near = _near_copies(sketches, distinct, block_size, loose)
        pairs = NO_PAIRS
        for more in (exact, _by_name(collection, members), near):
            pairs = np.hstack([pairs, _in_small_families(more, pairs, members)])
        found.append(pairs)
    return np.hstack(found)


def original_name(path: str) -> str:
    """Without its extension, and without what a tool adds to the name of a changed copy."""
    return ADDED_TO_A_NAME.sub("", path)


def to_the_first(numbers: np.ndarray, keys: np.ndarray) -> Pairs:
    """Pairs each picture with the first that has its key, unless it is the first."""
    _, first, kind = np.unique(keys, return_index=True, return_inverse=True)
    pairs = np.array([numbers, numbers[first][kind]])
    return pairs[:, pairs[0] != pairs[1]]


def _by_name(collection: Collection, members: np.ndarray) -> Pairs:
    return to_the_first(members, np.array([original_name(collection.names[number]) for number in members.tolist()]))


def _in_small_families(pairs: Pairs, earlier: Pairs, members: np.ndarray) -> Pairs:
    family = joined_sets(len(members), *np.searchsorted(members, np.hstack([earlier, pairs])))
    sizes = np.bincount(family)[family[np.searchsorted(members, pairs[0])]]
    return pairs[:, sizes <= MOST_OF_A_CLASS * len(members)]


def _near_copies(sketches: np.ndarray, numbers: np.ndarray, block_size: int, loose: np.ndarray) -> Pairs:
    """A likeness that may be an accident counts only among `loose` pictures. It must not make two writers one."""
    if len(numbers) * MOST_OF_A_CLASS < 2 or _is_one_shape(sketches[numbers]):
        return NO_PAIRS
    sure = [NO_PAIRS]
    likely = [NO_PAIRS]
    for block in _blocks(sketches, numbers, block_size):
        pairs, nearness = _standing_out(sketches[block])
        pairs = block[pairs]
        sure.append(pairs[:, nearness < BEYOND_CHANCE])
        likely.append(pairs[:, (nearness < BEYOND_CHANCE) | loose[pairs].all(axis=0)])
    pairs = np.hstack(likely)
    return pairs if len(np.unique(pairs)) >= COMMON * len(numbers) else np.hstack(sure)


def _is_one_shape(sketches: np.ndarray) -> bool:
    """Whether they differ in only a way or two, as one triangle does when it turns. Then some are bound to be alike."""
    cells = (sketches - sketches.mean(axis=0)).T
    variances = np.linalg.eigvalsh(_products(cells, cells))
    return bool(variances[-2:].sum() >= ONE_SHAPE * variances.sum())


def _look_at(collection: Collection, numbers: np.ndarray, progress: Progress | None) -> tuple[np.ndarray, np.ndarray]:
    """A checksum and a sketch of each picture. One that cannot be read has −1, and is reported by the camera."""
    checksums = np.full(len(collection.names), -1, np.int64)
    sketches = np.zeros((len(collection.names), SKETCH_SIDE**2), np.float32)
    fetch = collection.fetch
    kept: dict[int, np.ndarray] = {}

    def look(batch: list[int]) -> None:
        by_size: dict[tuple[int, ...], dict[int, np.ndarray]] = defaultdict(dict)
        for number in batch:
            try:
                picture = fetch(number)
            except Mark1Error:
                continue
            if collection.stack is None and picture.nbytes * len(numbers) <= KEPT_BYTES:
                kept[number] = picture
            checksums[number] = zlib.crc32(picture.tobytes())
            small = picture if max(picture.shape) <= WORKING_SIDE else shrink(picture, WORKING_SIDE)[0]
            by_size[small.shape][number] = small
        for alike in by_size.values():
            sketches[list(alike)] = _sketches(np.array(list(alike.values())))

    starts = range(0, len(numbers), BATCH)
    with parallel_map() as map_batches:
        for start, _ in zip(starts, map_batches(look, (numbers[at : at + BATCH].tolist() for at in starts))):
            if progress:
                progress("Looking for copies", min(start + BATCH, len(numbers)), len(numbers))
    if kept:
        collection.fetch = lambda number: fetch(number) if (picture := kept.pop(number, None)) is None else picture
    return checksums, sketches


def _sketches(pictures: np.ndarray) -> np.ndarray:
    """A blurred view of each figure, which is the same wherever it lies, however large, and however dark."""
    ink = pictures.astype(np.float32)
    border = np.hstack([ink[:, 0], ink[:, -1], ink[:, :, 0], ink[:, :, -1]])
    ink = np.abs(ink - border.mean(axis=1)[:, None, None])
    ink = np.maximum(ink - PAPER * ink.max(axis=(1, 2), keepdims=True), 0)
    down, across = _blurs(np.einsum("nyx->ny", ink)), _blurs(np.einsum("nyx->nx", ink))
    sketches = (down @ ink @ across.transpose(0, 2, 1)).reshape(len(ink), -1)
    sketches -= sketches.mean(axis=1, keepdims=True)
    return sketches / np.linalg.norm(sketches, axis=1, keepdims=True).clip(1e-9)


def _blurs(profiles: np.ndarray) -> np.ndarray:
    """For each picture, how much each of its rows counts in each row of the sketch."""
    shares = profiles / profiles.sum(axis=1, keepdims=True).clip(1e-9)
    places = np.arange(shares.shape[1], dtype=np.float32)
    offsets = places - (shares @ places)[:, None]
    spread = np.sqrt((shares * offsets**2).sum(axis=1, keepdims=True)).clip(1)
    cells = np.linspace(-REACH, REACH, SKETCH_SIDE, dtype=np.float32)
    return np.exp(-((((offsets / spread)[:, None] - cells[:, None]) / (cells[1] - cells[0])) ** 2))


def _blocks(sketches: np.ndarray, numbers: np.ndarray, most: int) -> Iterator[np.ndarray]:
    """Halves the pictures between two that are far apart, until few enough are left to compare."""
    if len(numbers) <= most:
        yield numbers
        return
    points = sketches[numbers]
    one_end = points[np.argmin(_products(points, points[0]))]
    other_end = points[np.argmin(_products(points, one_end))]
    order = np.argsort(_products(points, one_end - other_end), kind="stable")
    for half in np.array_split(numbers[order], 2):
        yield from _blocks(sketches, half, most)


def _standing_out(sketches: np.ndarray) -> tuple[Pairs, np.ndarray]:
    """The pairs that are far nearer to each other than to the rest, and the ratio of those distances."""
    rank = min(LARGEST_FAMILY, int(MOST_OF_A_CLASS * len(sketches)))
    distances = np.sqrt((2 - 2 * _products(sketches, sketches)).clip(0))
    to_the_rest = np.partition(distances, rank, axis=1)[:, rank]
    to_the_rest = np.minimum.outer(to_the_rest, to_the_rest)
    one, other = np.nonzero(np.triu((distances < STANDS_OUT * to_the_rest) & (to_the_rest > APART), 1))
    return np.array([one, other]), distances[one, other] / to_the_rest[one, other]


def _products(rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """`rows @ others.T` on one thread. For so many small products, waking more takes ten times as long."""
    return np.einsum("ik,...k->i...", rows, others)
