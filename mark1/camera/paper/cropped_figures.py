"""Knows a clean figure that touches the picture's rim. Cleaning would take parts of it for ruling or for the desk."""

import numpy as np

from ..ink import border, find_ink
from .blobs import find_blobs
from .pen import stroke_width

LEAST_FLAT_SHARE = 0.25  # of the rim, that such a figure leaves bare
ONE_FIGURE = 0.9  # the share of its ink that hangs together


def has_a_flat_ground(picture: np.ndarray) -> bool:
    """Whether much of the rim is of exactly one tone, which a photograph's is not."""
    _, counts = np.unique(border(picture), return_counts=True)
    return bool(counts.max() >= LEAST_FLAT_SHARE * counts.sum())


def is_one_drawn_figure(picture: np.ndarray, polarity: str) -> bool:
    ink = find_ink(picture[None], polarity, even_light=False)
    inked = ink[0] > 0
    if not inked.any() or _looks_ruled(inked):
        return False
    hangs_together = find_blobs(inked).area.max() >= ONE_FIGURE * inked.sum()
    return bool(hangs_together and stroke_width(ink)[0])


def _looks_ruled(inked: np.ndarray) -> bool:
    """A printed line runs out at two opposite sides. A closely cropped figure touches all four, but in few places."""
    top, bottom, left, right = (_touches(side) for side in (inked[0], inked[-1], inked[:, 0], inked[:, -1]))
    lines_down = min(top, bottom)
    lines_across = min(left, right)
    if lines_down and lines_across:
        return lines_down > 1 and lines_across > 1
    return bool(lines_down or lines_across)


def _touches(side: np.ndarray) -> int:
    """How many separate stretches of ink lie along it."""
    return int((np.diff(side, prepend=False) & side).sum())
