"""Finds what was on the paper before anyone wrote on it: a pattern of dots, and the words of a form."""

import numpy as np

from .blobs import Blobs, joined_sets
from .joining import SPECK, overlaps

OPEN = 0.55  # strokes fill less than this share of their box, and a dot fills more
SMALLEST_CHARACTER = 12  # pixels
FEWEST_DOTS = 20
MOST_DOTS = 6000  # a page of dotted paper has about 2,400
NEIGHBOURS = 6  # of a dot, among which two like it are sought
UNEVEN = 0.15  # the share by which two steps along a row of dots may differ
BOLDER = 2.5  # a dot with so many times the usual area was written

# As shares of the height of a word's tallest letter.
BETWEEN_LETTERS = 0.5
SMALL_LETTER = (0.6, 0.85)  # the height of an x
OFF_THE_LINE = 0.05  # type stands no further than this, or a pixel, from where its neighbour does
ON_THE_LINE = 0.6  # the share of a word's letters that do so. The rest hang below
SMALLER = 0.75  # a form's words are lower than this share of the height of the writing on it
SAME_TYPE = 1.15  # a word in capitals is no more than so many times as high as one with small letters


def printed_dots(blobs: Blobs) -> np.ndarray:
    """Whether each blob is a dot of dotted paper, or of a dotted line to write on."""
    printed = np.zeros(len(blobs), bool)
    is_a_character = (blobs.area < OPEN * blobs.height * blobs.width) & (blobs.size >= SMALLEST_CHARACTER)
    if not is_a_character.any():
        return printed
    dots = np.flatnonzero(blobs.size < SPECK * np.median(blobs.size[is_a_character]))
    # The points in a table of numbers are evenly spaced too, but they are fewer than its digits.
    fewest = max(FEWEST_DOTS, is_a_character.sum())
    if fewest <= len(dots) <= MOST_DOTS:
        dots = dots[blobs.area[dots] < BOLDER * np.median(blobs.area[dots])]
        middles = (blobs.left + blobs.right + 1j * (blobs.top + blobs.bottom)) / 2
        printed[dots] = _evenly_spaced(middles[dots].astype(np.complex64))
    return printed & (printed.sum() >= fewest)


def _evenly_spaced(points: np.ndarray) -> np.ndarray:
    """Whether each point, a complex number, is one of three in a row with equal steps between them."""
    near = np.array([np.argpartition(np.abs(points - point), NEIGHBOURS)[: NEIGHBOURS + 1].copy() for point in points])
    steps = points[near] - points[:, None]
    opposite = np.abs(steps[:, :, None] + steps[:, None, :]) < UNEVEN * np.abs(steps[:, :, None])
    middle, end, _ = np.nonzero(opposite)
    return np.isin(np.arange(len(points)), [middle, near[middle, end]])


def printed_words(boxes: np.ndarray) -> list[np.ndarray]:
    """The numbers of the marks in each word of small type, on a page that has larger writing."""
    heights = boxes[:, 3] - boxes[:, 1]
    across, down = overlaps(boxes)
    taller = np.maximum.outer(heights, heights)
    side_by_side = (down > taller / 2) & (-across < BETWEEN_LETTERS * taller)
    run = joined_sets(len(boxes), *np.nonzero(side_by_side))
    runs = [np.flatnonzero(run == number) for number in np.flatnonzero(np.bincount(run) > 1)]
    small = [run for run in runs if heights[run].max() < SMALLER * heights.max()]
    type_size = max((heights[run].max() for run in small if _has_small_letters(boxes[run])), default=0)
    return [run for run in small if heights[run].max() <= SAME_TYPE * type_size]


def _has_small_letters(boxes: np.ndarray) -> bool:
    """Typed digits are all of one height, and written ones stand on no exact line."""
    _, top, _, bottom = boxes[np.argsort(boxes[:, 0])].T
    heights = bottom - top
    play = max(1, OFF_THE_LINE * heights.max())
    small = heights[(heights > SMALL_LETTER[0] * heights.max()) & (heights < SMALL_LETTER[1] * heights.max())]
    if len(small) < 3:
        return False
    are_alike = np.mean(np.abs(small - np.median(small)) <= play) > ON_THE_LINE
    rises = np.diff(bottom)
    stand_level = np.mean(np.abs(rises - np.median(rises)) <= play) > ON_THE_LINE
    return bool(are_alike and stand_level)
