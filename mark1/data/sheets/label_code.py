"""The grid of squares at the foot of a sheet, which carries its labels and layout.

The message is a version, the layout's `places`, the labels in UTF-8 with a line break between them, zeros to fill
it up, and a CRC-32 checksum. A short message is repeated, so that a blot does no harm. A black square is a 1.
The first and last rows are guides. They are the same on every sheet, and show where a curled page has moved the rest.
"""

import hashlib
import itertools
import zlib
from collections.abc import Iterator

import numpy as np

from ...errors import Mark1Error
from .sheet_layout import MOST_LABELS, Layout

VERSION = 1
COLUMNS = 72
ROWS = 14
BYTES = COLUMNS * (ROWS - 2) // 8
LENGTHS = (BYTES // 4, BYTES // 3, BYTES // 2, BYTES)  # of a message
ROOM_FOR_LABELS = BYTES - 6
GUIDE_WINDOW = 17  # so many columns of the guides are matched at a time
SPILL = 0.12  # the share of each neighbour's tone that blur is taken to add to a square
DOUBTFUL_BITS = 5

# The message is laid over this pattern by exclusive or, so that zeros leave no blank stretch.
_PATTERN = np.unpackbits(np.frombuffer(hashlib.shake_128(b"mark1").digest(ROWS * COLUMNS // 8), np.uint8))
PATTERN = _PATTERN.reshape(ROWS, COLUMNS).astype(bool)


def label_bytes(labels: tuple[str, ...]) -> bytes:
    return "\n".join(labels).encode()


def encode(layout: Layout) -> np.ndarray:
    """The grid, with True for black."""
    body = bytes([VERSION, layout.places]) + label_bytes(layout.labels)
    length = next(length for length in LENGTHS if length >= len(body) + 4)
    body = body.ljust(length - 4, b"\0")
    bits = np.unpackbits(np.frombuffer(body + _checksum(body), np.uint8))
    grid = PATTERN.copy()
    # Column by column, so that the copies lie side by side.
    grid[1:-1] ^= np.tile(bits, BYTES // length).reshape(COLUMNS, -1).T.astype(bool)
    return grid


def decode(blackness: np.ndarray) -> Layout | None:
    """Takes a number for each square, above 0 for black. Gives None unless the checksum is right."""
    votes = np.where(PATTERN, -blackness, blackness)[1:-1].T
    for length in LENGTHS:
        copies = votes.reshape(-1, 8 * length)
        for message in itertools.chain(*map(_readings, (copies.sum(axis=0), *copies))):
            if message[-4:] == _checksum(message[:-4]):
                return _layout(message[:-4])
    return None


def sample(ink: np.ndarray, square: int, play: int) -> np.ndarray:
    """The blackness of each square, from a picture of the grid with `play` pixels to spare on each side."""
    rows = np.arange(ROWS) * square + square // 2
    columns = np.arange(COLUMNS) * square + square // 2
    shifts = np.arange(2 * play + 1)
    nearness = np.abs(np.subtract.outer(np.arange(COLUMNS), np.arange(COLUMNS)))
    window = np.maximum(0, 1 - nearness / GUIDE_WINDOW).astype(np.float32)
    # For each guide, shift down, shift across and column: how well the guide matches around that column.
    seen = ink[rows[[0, -1], None] + shifts][:, :, shifts[:, None] + columns]
    matches = np.where(PATTERN[[0, -1], None, None], seen, -seen) @ window
    # The guides move nearly together. Each is matched on its own only near the best place for both.
    together = _best_shifts(matches.sum(axis=0))
    near_down, near_across = np.abs(shifts[:, None] - together[:, None]) <= square // 2
    first, last = (_best_shifts(np.where(near_down[:, None] & near_across, match, -np.inf)) for match in matches)
    shift = np.rint(np.linspace(_smoothed(first), _smoothed(last), ROWS, axis=1)).astype(np.intp)
    down, across = shift.clip(0, 2 * play)
    squares = ink[rows[:, None] + down, columns + across]

    # A blurred square takes on some of its neighbours' tone, which is taken off again.
    padded = np.pad(squares, 1, constant_values=squares.min())
    neighbours = padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]
    squares = squares - SPILL * neighbours
    middle = np.mean(np.percentile(squares, [15, 85]))
    return squares - middle


def _best_shifts(match: np.ndarray) -> np.ndarray:
    """A row of shifts down and a row of shifts across, with one entry for each column."""
    return np.array(np.divmod(match.reshape(-1, COLUMNS).argmax(axis=0), len(match)))


def _smoothed(shifts: np.ndarray) -> np.ndarray:
    """Paper bends gently, so each row of shifts is replaced by the nearest cubic."""
    along = np.linspace(-1, 1, COLUMNS)
    return np.array([np.polyval(np.polyfit(along, row, 3), along) for row in shifts])


def _readings(votes: np.ndarray) -> Iterator[bytes]:
    """The message as it seems, and then with each choice of its most doubtful bits turned over."""
    bits = votes > 0
    doubtful = np.argsort(np.abs(votes))[:DOUBTFUL_BITS]
    seeming = bits[doubtful]
    for turned in itertools.product((False, True), repeat=DOUBTFUL_BITS):
        bits[doubtful] = seeming ^ turned
        yield np.packbits(bits).tobytes()


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)


def _layout(body: bytes) -> Layout | None:
    if body[0] != VERSION:
        raise Mark1Error("This sheet was made by a newer mark1. Upgrade to cut it.")
    labels = tuple(body[2:].rstrip(b"\0").decode(errors="replace").split("\n"))
    return Layout(labels, body[1]) if all(labels) and len(labels) <= body[1] <= MOST_LABELS else None
