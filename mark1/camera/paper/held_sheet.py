"""Finds the drawing on a sheet that someone holds up to a webcam, with a hand, a face and a room around it.

The sheet's own edges cannot be trusted: it may fill the frame, or be as white as the wall. So the whole frame is
cleaned as if it were paper, which turns hair, fingers and shelves into ink too. A true stroke is one that has bare
paper all around it.
"""

import numpy as np

from ..colour import in_grey
from ..ink import box_around
from .blobs import Blobs, find_blobs
from .clutter import written_ink
from .filters import blur, grow
from .lighting import even_out_scene
from .ruling import without_ruling

WIDEST_STROKES = (1 / 12, 1 / 3)  # as shares of the frame's width. The second is for a figure that is filled in
FAINTEST_INK = (0.1, 0.3)  # shares of the light. The second parts a marker's line from ruling and creases
MIDDLE = 0.6  # of the frame's height: the side of the square in which people hold what they mean to show
CANDIDATES = 5  # the strokes with most ink there
SMALLEST_FIGURE = 0.12  # as a share of the frame's height
SMALLEST_STROKE = 4  # pixels. These lengths suit a frame of about 320 by 240
FRINGE = 2  # pixels of blur around a stroke
MARGIN = 7  # pixels around a stroke, which must be bare paper
NEARBY = 0.3  # as a share of the main stroke's size. Ink that is further from its box is something else

# What bare paper is like.
STRAY_PERCENT = 3  # of a margin's pixels, which may be anything
BRIGHTEST_PERCENTILE = 90  # of the frame, so that a lamp or a window does not count
DARKEST_PAPER = 0.5  # as a share of that. A print on a dark shirt is no drawing
DEEPEST_SHADOW = 0.7  # as a share of the way from the margin's lightest tone down to the stroke's
SKIN = 1.15  # skin has at least so much more red than green, and paper under a warm lamp has less
RED_INK = 2.0  # has more than any skin
HUE_SPREAD = 0.1  # on paper, red over green varies by less


def drawing_held_up(frame: np.ndarray) -> np.ndarray | None:
    """The drawing's ink, from 0 to 1, or None if there is none. The frame is grey, or in colour."""
    grey = in_grey(frame)
    surroundings = _Surroundings(frame)
    for widest in WIDEST_STROKES:
        evened = even_out_scene(grey, widest)
        ink = without_ruling(evened.ink)
        for faintest in FAINTEST_INK:
            figure = _figure_among(ink > faintest, surroundings)
            if figure is not None:
                return written_ink(evened._replace(ink=ink * grow(figure, FRINGE, FRINGE)), keep_rim=True)
    return None


def middle_of(frame: np.ndarray, share: float) -> tuple[slice, slice]:
    """The rows and the columns of a square in the middle, whose side is this share of the frame's shorter one."""
    height, width = frame.shape[:2]
    side = max(1, round(share * min(height, width)))
    top = (height - side) // 2
    left = (width - side) // 2
    return slice(top, top + side), slice(left, left + side)


class _Surroundings:
    """The tones and the hues of a frame."""

    def __init__(self, frame: np.ndarray) -> None:
        self._tones = blur(in_grey(frame))
        self._brightest = np.percentile(self._tones, BRIGHTEST_PERCENTILE)
        red, green = (frame, frame) if frame.ndim == 2 else (frame[..., 0], frame[..., 1])
        self._redness = (blur(red) + np.float32(1)) / (blur(green) + np.float32(1))

    def are_paper(self, stroke: np.ndarray, inked: np.ndarray) -> bool:
        """Whether a stroke lies on bare paper. `inked` marks it, and all the others."""
        window = box_around(stroke, MARGIN)
        stroke = stroke[window]
        core = ~grow(~stroke, FRINGE, FRINGE)  # a pen's line has none
        is_a_finger_or_a_face = core.any() and SKIN < np.median(self._redness[window][core]) < RED_INK
        margin = grow(stroke, MARGIN, MARGIN) & ~grow(inked[window], FRINGE, FRINGE)
        if is_a_finger_or_a_face or not margin.any():
            return False
        tones = self._tones[window]
        extremes = STRAY_PERCENT, 100 - STRAY_PERCENT
        darkest, lightest = np.percentile(tones[margin], extremes)
        least_red, reddest = np.percentile(self._redness[window][margin], extremes)
        is_light = lightest > DARKEST_PAPER * self._brightest
        is_bare = lightest - darkest < DEEPEST_SHADOW * (lightest - tones[stroke].min())
        is_of_one_hue = reddest - least_red < HUE_SPREAD
        is_skin = (least_red + reddest) / 2 > SKIN
        return bool(is_light and is_bare and is_of_one_hue and not is_skin)


def _figure_among(inked: np.ndarray, surroundings: _Surroundings) -> np.ndarray | None:
    """Marks the stroke on paper that has most ink in the middle, and those beside it."""
    strokes = find_blobs(inked)
    height, width = inked.shape
    is_whole = (strokes.top > 0) & (strokes.left > 0) & (strokes.bottom < height) & (strokes.right < width)

    def is_on_paper(number: int) -> bool:
        return surroundings.are_paper(strokes.only(np.arange(len(strokes)) == number, inked), inked)

    middle = np.zeros_like(inked)
    middle[middle_of(inked, MIDDLE)] = True
    weights = strokes.total(middle) * is_whole * (strokes.size >= SMALLEST_FIGURE * height)
    candidates = (number for number in np.argsort(-weights)[:CANDIDATES] if weights[number])
    main = next(filter(is_on_paper, candidates), None)
    if main is None:
        return None
    kept = is_whole & (strokes.size >= SMALLEST_STROKE) & (_gaps_to(main, strokes) <= NEARBY * strokes.size[main])
    kept[kept] = [is_on_paper(number) for number in np.flatnonzero(kept).tolist()]
    return strokes.only(kept, inked)


def _gaps_to(main: int, blobs: Blobs) -> np.ndarray:
    """Between each blob's box and the main one's."""
    above, below = blobs.top[main] - blobs.bottom, blobs.top - blobs.bottom[main]
    before, after = blobs.left[main] - blobs.right, blobs.left - blobs.right[main]
    return np.maximum.reduce([above, below, before, after])
