"""Blobs: patches of inked pixels that touch, at a side or a corner."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True, eq=False)
class Blobs:
    """Each of the first six arrays has an entry for each blob. `bottom` and `right` are just past its last pixel."""

    picture: np.ndarray  # its place in the stack
    top: np.ndarray
    left: np.ndarray
    bottom: np.ndarray
    right: np.ndarray
    area: np.ndarray
    pixels: np.ndarray  # every inked pixel, as an index into the flattened stack
    owner: np.ndarray  # the blob of each of those pixels

    def __len__(self) -> int:
        return len(self.area)

    @property
    def height(self) -> np.ndarray:
        return self.bottom - self.top

    @property
    def width(self) -> np.ndarray:
        return self.right - self.left

    @property
    def size(self) -> np.ndarray:
        """The longer side of each blob's box."""
        return np.maximum(self.height, self.width)

    def total(self, values: np.ndarray) -> np.ndarray:
        """The sum of a picture's values over each blob."""
        return np.bincount(self.owner, values.ravel()[self.pixels], len(self))

    def peak(self, values: np.ndarray) -> np.ndarray:
        return greatest(self.owner, values.ravel()[self.pixels], len(self))

    def only(self, kept: np.ndarray, ink: np.ndarray) -> np.ndarray:
        """The ink of the blobs that `kept` marks."""
        pixels = self.pixels[kept[self.owner]]
        result = np.zeros(ink.size, ink.dtype)
        result[pixels] = ink.ravel()[pixels]
        return result.reshape(ink.shape)


def find_blobs(inked: np.ndarray) -> Blobs:
    """Takes one picture of booleans, or a stack. It joins runs, the unbroken stretches of ink along a row."""
    stack = inked.reshape(-1, *inked.shape[-2:])
    height, width = stack.shape[1:]
    # With a blank row after each picture and a blank pixel before each row, the stack can be read as one long line.
    stride = width + 2
    line = np.pad(stack, [(0, 0), (0, 1), (1, 1)]).ravel()
    changes = np.flatnonzero(line[1:] != line[:-1]) + 1
    starts = changes[0::2]
    stops = changes[1::2]

    first_above = np.searchsorted(stops, starts - stride)
    touching = np.searchsorted(starts, stops - stride, side="right") - first_above
    lower = np.repeat(np.arange(len(starts)), touching)
    upper = first_above[lower] + np.arange(len(lower)) - (np.cumsum(touching) - touching)[lower]
    blob_of_run = joined_sets(len(starts), lower, upper)

    count = int(blob_of_run.max(initial=-1)) + 1
    picture, row = np.divmod(starts // stride, height + 1)
    lengths = stops - starts
    left = starts % stride - 1
    return Blobs(
        picture=greatest(blob_of_run, picture, count),
        top=least(blob_of_run, row, count),
        left=least(blob_of_run, left, count),
        bottom=greatest(blob_of_run, row + 1, count),
        right=greatest(blob_of_run, left + lengths, count),
        area=np.bincount(blob_of_run, lengths, count),
        pixels=np.flatnonzero(stack),
        owner=np.repeat(blob_of_run, lengths),
    )


def joined_sets(count: int, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Numbers the sets that `count` things fall into, when each of `one` is joined to its partner in `other`."""
    leader = np.arange(count)
    while (apart := leader[one] != leader[other]).any():
        one = one[apart]
        other = other[apart]
        pairs = leader[one], leader[other]
        np.minimum.at(leader, np.maximum(*pairs), np.minimum(*pairs))
        while not np.array_equal(above := leader[leader], leader):
            leader = above
    is_leader = leader == np.arange(count)
    return (np.cumsum(is_leader) - 1)[leader]


def greatest(group: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """The greatest value in each group."""
    result = np.full(count, values.min(initial=0), values.dtype)
    np.maximum.at(result, group, values)
    return result


def least(group: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    return -greatest(group, -values, count)
