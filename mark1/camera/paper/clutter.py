"""Drops ink that nobody wrote: show-through, creases, and things on the desk."""

import numpy as np

from .blobs import Blobs, find_blobs
from .lighting import Evened

BLANK = 0.1  # the strongest stroke must absorb this share of the light
BLANK_OFF_THE_PAGE = 0.22
EDGE_OF_A_STROKE = 0.35  # as a share of the strongest stroke
FAINTEST_MARK = 0.5  # a blob that is nowhere this strong is show-through, or a crease
FAINTEST_OFF_THE_PAGE = 0.75  # on darker ground, a blob must be stronger still, or it is the desk's grain
FULL_INK = 0.8
HOLE_MARGIN = 0.05  # a solid disc this near the edge is a punched hole
RIM = 0.2  # the outer part of a picture, on each side


def written_ink(evened: Evened, keep_rim: bool = False) -> np.ndarray:
    """The ink of what was written, with full strokes at 1."""
    ink = evened.ink
    blobs = find_blobs(ink > evened.floor)
    if not len(blobs):
        return np.zeros_like(ink)
    candidates = keep_rim | ~_at_the_rim(blobs, ink)
    # The main blob is the one with most dark ink, so that neither a black speck nor a wide smudge sets the scale.
    main = int(np.argmax(blobs.total(ink**3) * candidates))
    strongest = float(np.percentile(ink.ravel()[blobs.pixels[blobs.owner == main]], 95))
    strongest = max(strongest, 0.7 * float(blobs.peak(ink)[main]))
    blank = BLANK if _on_the_page(blobs, evened)[main] else BLANK_OFF_THE_PAGE
    if strongest < max(blank, 1.5 * evened.floor):
        return np.zeros_like(ink)

    blobs = find_blobs(ink > max(evened.floor, EDGE_OF_A_STROKE * strongest))
    needed = np.where(_on_the_page(blobs, evened), FAINTEST_MARK, FAINTEST_OFF_THE_PAGE) * strongest
    kept = (blobs.peak(ink) >= needed) & (keep_rim | ~_at_the_rim(blobs, ink))
    return np.minimum(blobs.only(kept, ink) / np.float32(FULL_INK * strongest), 1)


def _on_the_page(blobs: Blobs, evened: Evened) -> np.ndarray:
    """Whether each blob lies on bright ground. The rest may be in shadow, or on the desk."""
    return blobs.total(evened.ground) > 0.7 * blobs.area


def _at_the_rim(blobs: Blobs, ink: np.ndarray) -> np.ndarray:
    """Punched holes, and blobs that come in from outside the picture, if there is something else to look at."""
    height, width = ink.shape
    margin = np.minimum.reduce([blobs.top, blobs.left, height - blobs.bottom, width - blobs.right])
    box_area = (blobs.bottom - blobs.top) * (blobs.right - blobs.left)
    round_hole = (blobs.area > 0.7 * box_area) & (box_area > 0.7 * blobs.size**2) & (blobs.size > 8)
    touching = margin <= np.where(round_hole, HOLE_MARGIN, 0.005) * max(height, width) + 1
    middle = np.zeros(ink.shape, bool)
    middle[round(RIM * height) : round((1 - RIM) * height), round(RIM * width) : round((1 - RIM) * width)] = True
    outside = touching & (blobs.total(middle) < 0.15 * blobs.area)
    weight = blobs.total(ink**2)
    return outside & (weight[~outside].sum() > 0.05 * weight.sum())
