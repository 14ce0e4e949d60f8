"""Drops ink that nobody wrote: show-through, creases, and things on the desk."""

import numpy as np

from ..resampling import block_means
from .blobs import Blobs, find_blobs
from .filters import grow
from .lighting import Evened

BLANK = 0.1  # the strongest stroke must absorb this share of the light
BLANK_OFF_THE_PAGE = 0.22
ABOVE_THE_GRAIN = 1.5  # and this many times as much as the paper's grain can
FAINTEST_PEN = 0.2  # the share of the light that a pencil absorbs at least, and show-through seldom does
GLARE = 1.2  # a white date stamp is so many times as bright as the paper. Its dark outline is no pen
OUTLINE = 3  # pixels
SHADOW_RIM = 10  # pixels
GRAIN_BLOCK = 24  # pixels
GRAINY = 0.5  # a desk has ink in more than this share of such a block
MOSTLY = 0.8  # a blob with this share of its pixels among the written ones is whole
PAGE_BRIGHTNESS = 0.7  # ground that is darker than this share of the brightest is in shadow, or is the desk
STRONG_PERCENTILE = 95  # a blob's strength is that of its darkest pixels, but for a few
LEAST_OF_PEAK = 0.7  # and at least this share of its very darkest, as a fine stroke is nearly all fringe
# As shares of the strongest stroke.
EDGE_OF_A_STROKE = 0.35
FAINTEST_MARK = 0.5  # a blob that is nowhere this strong is show-through, or a crease
FAINTEST_OFF_THE_PAGE = 0.75  # on darker ground, a blob must be stronger still, or it is the desk's grain
FULL_INK = 0.8
# As shares of the picture's side.
TOUCHING = 0.005  # a blob this near the edge comes in from outside
HOLE_MARGIN = 0.05  # a solid disc this near the edge is a punched hole
RIM = 0.2  # the outer part of a picture, on each side

DISC_FILL = 0.7  # a disc fills 0.79 of its box
DISC_SQUARENESS = 0.7  # the shorter side of that box, as a share of the longer
SMALLEST_HOLE = 8  # pixels. A smaller disc is a dot
MOST_INSIDE = 0.15  # a blob with more of its area inside the rim is meant to be seen
LEAST_LEFT = 0.05  # the share of all the ink that must remain when the rim is cleared


def written_ink(evened: Evened, keep_rim: bool = False) -> np.ndarray:
    """The ink of what was written, with full strokes at 1."""
    ink = evened.ink
    blobs = find_blobs(ink > evened.floor)
    if not len(blobs):
        return np.zeros_like(ink)
    candidates = keep_rim | ~_at_the_rim(blobs, ink)
    # The main blob is the one with most dark ink, so that neither a black speck nor a wide smudge sets the scale.
    main = int(np.argmax(blobs.total(ink**3) * candidates))
    main_ink = ink.ravel()[blobs.pixels[blobs.owner == main]]
    strongest = max(float(np.percentile(main_ink, STRONG_PERCENTILE)), LEAST_OF_PEAK * float(main_ink.max()))
    blank = BLANK if _on_the_page(blobs, evened)[main] else BLANK_OFF_THE_PAGE
    if strongest < max(blank, ABOVE_THE_GRAIN * evened.floor):
        return np.zeros_like(ink)

    blobs = find_blobs(ink > max(evened.floor, EDGE_OF_A_STROKE * strongest))
    needed = np.where(_on_the_page(blobs, evened), FAINTEST_MARK, FAINTEST_OFF_THE_PAGE) * strongest
    kept = (blobs.peak(ink) >= needed) & (keep_rim | ~_at_the_rim(blobs, ink))
    return np.minimum(blobs.only(kept, ink) / np.float32(FULL_INK * strongest), 1)


def with_doubtful_ink(written: np.ndarray, evened: Evened) -> np.ndarray:
    """Adds what may be a lighter pen, or a mark that runs off the edge. Each blob is judged by its own strength."""
    ink = evened.ink
    blobs = find_blobs(ink > max(evened.floor, EDGE_OF_A_STROKE * FAINTEST_PEN))
    peaks = blobs.peak(ink)
    own = np.zeros_like(ink)
    shares = ink.flat[blobs.pixels] / peaks[blobs.owner]
    own.flat[blobs.pixels] = np.minimum(shares / FULL_INK, 1) * (shares > EDGE_OF_A_STROKE)
    is_strong = peaks >= max(FAINTEST_PEN, ABOVE_THE_GRAIN * evened.floor)
    lacking = blobs.total(written > 0) < MOSTLY * blobs.total(own > 0)
    is_a_hole = _are_discs(blobs) & _at_the_rim(blobs, ink)
    is_a_stamp = blobs.peak(grow(evened.tones > np.float32(GLARE) * evened.paper, OUTLINE, OUTLINE))
    rows, columns = np.divmod(blobs.pixels, ink.shape[1])
    crowding = block_means((ink > 0).astype(np.float32), GRAIN_BLOCK)[rows // GRAIN_BLOCK, columns // GRAIN_BLOCK]
    is_grain = ~_on_the_page(blobs, evened) & (np.bincount(blobs.owner, crowding, len(blobs)) > GRAINY * blobs.area)
    return np.maximum(written, blobs.only(is_strong & lacking & ~(is_a_hole | is_a_stamp | is_grain), own))


def without_rims_of_shadows(evened: Evened) -> np.ndarray:
    """The sharp, curved edge of a shadow looks like a stroke, but it is no darker than the shadow beside it."""
    blobs = find_blobs(evened.ink > 0)
    darkest_paper = 255 - grow(255 - evened.paper, SHADOW_RIM, SHADOW_RIM)
    is_darker = evened.tones < np.float32(1 - BLANK / 2) * darkest_paper
    return blobs.only(blobs.peak(is_darker), evened.ink)


def _on_the_page(blobs: Blobs, evened: Evened) -> np.ndarray:
    return blobs.total(evened.ground) > PAGE_BRIGHTNESS * blobs.area


def _at_the_rim(blobs: Blobs, ink: np.ndarray) -> np.ndarray:
    """Punched holes, and blobs that come in from outside the picture, if there is something else to look at."""
    height, width = ink.shape
    margin = np.minimum.reduce([blobs.top, blobs.left, height - blobs.bottom, width - blobs.right])
    near_the_edge = margin <= np.where(_are_discs(blobs), HOLE_MARGIN, TOUCHING) * max(height, width) + 1
    inside = np.zeros(ink.shape, bool)
    inside[round(RIM * height) : round((1 - RIM) * height), round(RIM * width) : round((1 - RIM) * width)] = True
    at_the_rim = near_the_edge & (blobs.total(inside) < MOST_INSIDE * blobs.area)
    weight = blobs.total(ink**2)
    something_is_left = weight[~at_the_rim].sum() > LEAST_LEFT * weight.sum()
    return at_the_rim & something_is_left


def _are_discs(blobs: Blobs) -> np.ndarray:
    box_area = blobs.height * blobs.width
    solid = blobs.area > DISC_FILL * box_area
    squarish = box_area > DISC_SQUARENESS * blobs.size**2
    return solid & squarish & (blobs.size > SMALLEST_HOLE)
