"""What the search for copies knows of each picture: a checksum, and a small blurred sketch of its figure."""

import zlib
from collections import defaultdict

import numpy as np

from ..camera.resampling import shrink
from ..errors import Mark1Error
from ..speed.cores import parallel_map
from ..speed.progress import Progress
from .collection import Collection

WORKING_SIDE = 64  # pixels
SKETCH_SIDE = 8
REACH = 1.8  # from a sketch's middle to its outer cells, in standard deviations of the ink's place
PAPER = 0.2  # of the strongest ink. Fainter marks are taken for shade or noise
BATCH = 256  # pictures that one worker looks at together
KEPT_BYTES = 256_000_000  # of decoded pictures, so that the camera need not decode small files again

# Ink counts in each cell by a bell curve of its distance. The curves are tabled, with a row for each place of the ink.
STEPS_TO_A_CELL = 256
MARGIN = 4  # cells beyond the sketch, where the curves have died away
PLACES = np.arange(-MARGIN, SKETCH_SIDE + MARGIN, 1 / STEPS_TO_A_CELL)
BELLS = np.exp(-((PLACES[:, None] - np.arange(SKETCH_SIDE)) ** 2)).round(6).astype(np.float32)


def look_at(collection: Collection, numbers: np.ndarray, progress: Progress | None) -> tuple[np.ndarray, np.ndarray]:
    """A checksum and a sketch of each picture. One that cannot be read has −1, and is reported by the camera."""
    checksums = np.full(len(collection.names), -1, np.int64)
    sketches = np.zeros((len(collection.names), SKETCH_SIDE**2), np.float32)
    stack = collection.stack
    fetch = collection.fetch
    kept: dict[int, np.ndarray] = {}

    def look(batch: np.ndarray) -> None:
        if stack is not None and max(stack.shape[1:]) <= WORKING_SIDE:
            pictures = np.ascontiguousarray(stack[batch])
            checksums[batch] = list(map(zlib.crc32, pictures))
            sketches[batch] = _sketches(pictures)
            return
        by_size: dict[tuple[int, ...], dict[int, np.ndarray]] = defaultdict(dict)
        for number in batch.tolist():
            try:
                picture = fetch(number)
            except Mark1Error:
                continue
            if stack is None and picture.nbytes * len(numbers) <= KEPT_BYTES:
                kept[number] = picture
            checksums[number] = zlib.crc32(picture.tobytes())
            small = picture if max(picture.shape) <= WORKING_SIDE else shrink(picture, WORKING_SIDE)[0]
            by_size[small.shape][number] = small
        for alike in by_size.values():
            sketches[list(alike)] = _sketches(np.array(list(alike.values())))

    starts = range(0, len(numbers), BATCH)
    with parallel_map() as map_batches:
        for start, _ in zip(starts, map_batches(look, (numbers[at : at + BATCH] for at in starts))):
            if progress:
                progress("Looking for copies", min(start + BATCH, len(numbers)), len(numbers))
    if kept:
        collection.fetch = lambda number: fetch(number) if (picture := kept.pop(number, None)) is None else picture
    return checksums, sketches


def _sketches(pictures: np.ndarray) -> np.ndarray:
    """A blurred view of each figure, which is the same wherever it lies, however large, and however dark."""
    ink = _ink(pictures)
    down, across = _blurs(np.einsum("nyx->yn", ink)), _blurs(np.einsum("nyx->xn", ink))
    sketches = (down.transpose(0, 2, 1) @ (ink @ across)).reshape(len(ink), -1)
    sketches -= sketches.mean(axis=1, keepdims=True)
    return sketches / np.linalg.norm(sketches, axis=1, keepdims=True).clip(1e-9)


def _ink(pictures: np.ndarray) -> np.ndarray:
    """How far each pixel is from the border's tone, beyond what is faint. Small whole numbers are the quickest."""
    border = np.hstack([pictures[:, 0], pictures[:, -1], pictures[:, :, 0], pictures[:, :, -1]])
    ink = pictures.reshape(len(pictures), -1).astype(np.int16)
    ink -= border.mean(axis=1, keepdims=True).round().astype(np.int16)
    np.abs(ink, out=ink)
    ink -= (PAPER * ink.max(axis=1, keepdims=True)).astype(np.int16)
    ink *= ink > 0
    return ink.astype(np.float32).reshape(pictures.shape)


def _blurs(profiles: np.ndarray) -> np.ndarray:
    """How much each row of a picture counts in each row of its sketch. `profiles` has a column for each picture."""
    shares = profiles / profiles.sum(axis=0).clip(1e-9)
    places = np.arange(len(shares), dtype=np.float32)[:, None]
    offsets = places - (shares * places).sum(axis=0)
    spread = np.sqrt((shares * offsets**2).sum(axis=0)).clip(1)
    in_sketch = (offsets / spread + REACH) / (2 * REACH) * (SKETCH_SIDE - 1)  # where each row falls, in cells
    steps = np.rint((in_sketch + MARGIN) * STEPS_TO_A_CELL).astype(np.intp)
    return BELLS.take(steps.T, axis=0, mode="clip")
