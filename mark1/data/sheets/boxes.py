"""Takes the drawings out of a sheet's boxes, and leaves the printed frames behind."""

import numpy as np
from PIL import Image

from ...camera.paper.blobs import find_blobs
from ...camera.paper.clutter import EDGE_OF_A_STROKE, FULL_INK
from ...camera.paper.filters import blur, closing, grow
from ...camera.paper.specks import without_specks
from ...errors import Mark1Error
from .corners import straighten, view_from
from .sheet_layout import HEIGHT, WIDTH, Box

SCALE = 6  # pixels to the millimetre
# In millimetres.
WIDEST_STROKE = 6
WIDEST_SOLID = 26
CURL = 7  # how far a box may be from where it would be on a flat page
SLANT = 2  # and how much farther the end of one of its sides may be
OVERHANG = 4.5  # so much of a stroke outside its box is kept
SMALLEST_DRAWING = 4
BREAK = 0.5  # strokes that are within twice this of each other belong together
# As shares of the light that is absorbed.
FAINTEST_FRAME = 0.03
FAINTEST_STROKE = 0.09
SOLID = 0.55  # a wide patch that is lighter than this may be a shadow
COLOURED = 0.25
FAINTEST_EDGE = 0.7 * FAINTEST_STROKE

SHOW_THROUGH = 0.3  # as a share of the ink of the sheet's usual drawing
STRONG_PERCENTILE = 90  # a drawing's strength is that of its darkest pixels, but for a few
BROAD_FADING = 0.9  # the share of its ink that a solid figure loses while frames are looked for
DARKEST_PRINT = 1.3  # a frame's ink varies up to so many times its usual
# A side of a frame is probed at these places along it, short of the corners. The faintest of them count.
PROBES = np.linspace(0.04, 0.96, 32)
FAINTEST_PROBES = 12


def drawings_in(photo: Image.Image, view: np.ndarray, boxes: list[Box]) -> list[np.ndarray | None]:
    """For each box, its ink from 0 to 1, or None if it is empty."""
    ink, certain = _ink(straighten(photo, view, (0, 0, WIDTH, HEIGHT), SCALE))
    lines = _thin_lines(ink)
    frames = [_frame_corners(lines, box) for box in boxes]
    windows = _windows(ink, frames, boxes[0].side)
    reach = _frame_reach(windows)
    found = [
        _drawing(_without_frame(window, reach), sure > 0)
        for window, sure in zip(windows, _windows(certain, frames, boxes[0].side))
    ]
    strengths = [strength for drawing, strength in found if drawing is not None]
    faintest = SHOW_THROUGH * np.median(strengths) if strengths else 0
    return [drawing if strength >= faintest else None for drawing, strength in found]


def _windows(page: np.ndarray, frames: list[np.ndarray], side: float) -> list[np.ndarray]:
    """Each box made square, with a margin for the strokes that overhang it."""
    image = Image.fromarray(page)
    square = np.array([(0, 0), (side, 0), (side, side), (0, side)])
    area = (-OVERHANG, -OVERHANG, side + 2 * OVERHANG, side + 2 * OVERHANG)
    return [straighten(image, view_from(square, frame), area, SCALE) for frame in frames]


def _thin_lines(ink: np.ndarray) -> np.ndarray:
    """The ink with all that is broad made faint, so that a solid figure is not taken for a frame."""
    broad = grow(1 - grow(1 - ink, SCALE, SCALE), SCALE, SCALE)
    return np.maximum(ink - BROAD_FADING * broad, 0)


def _ink(page: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The share of the light that each pixel absorbs, whatever shadow lies on it; and 1 where that is surely ink.

    The sharp corner of a shadow looks like a stroke, but it is no darker than the shadow beside it.
    """
    smooth = blur(page)
    paper = closing(smooth, WIDEST_STROKE * SCALE, 0)
    around_solids = closing(smooth, WIDEST_SOLID * SCALE, 0)
    solid = (paper < np.float32(1 - SOLID) * around_solids) | _coloured_in(paper)
    paper = np.where(solid, around_solids, paper)
    # The paper is painted with its brightest grains, so even bare paper seems a few tones darker.
    darker = paper.astype(np.float32) - smooth
    grain = np.median(darker[::4, ::4])
    darkest_paper = 255 - grow(255 - paper, WIDEST_STROKE * SCALE, WIDEST_STROKE * SCALE)
    certain = smooth + grain < np.float32(1 - FAINTEST_STROKE) * darkest_paper
    return np.maximum(darker - grain, 0) / np.maximum(paper, 1), certain.astype(np.uint8)


def _coloured_in(paper: np.ndarray) -> np.ndarray:
    """The grey patches that are no larger than a box. A shadow reaches farther."""
    depth = 1 - paper / np.maximum(closing(paper, 3 * WIDEST_SOLID * SCALE, 0), 1).astype(np.float32)
    patches = find_blobs(depth > COLOURED / 2)
    kept = (patches.size <= WIDEST_SOLID * SCALE) & (patches.total(depth) > COLOURED * patches.area)
    return patches.only(kept, depth) > 0


def _frame_corners(ink: np.ndarray, box: Box) -> np.ndarray:
    """Where the frame really is, in pixels, clockwise from its top left corner."""
    side = round(box.side * SCALE)
    play = CURL * SCALE
    left = round(box.left * SCALE)
    top = round(box.top * SCALE)
    around = ink[top - play : top + side + play + 1, left - play : left + side + play + 1]
    # The root lets a long faint line count for more than a short black one.
    around = np.sqrt(around)
    top += _shift(around[:, play:-play].mean(axis=1), side) - play
    left += _shift(around[play:-play].mean(axis=0), side) - play

    level = [_side(ink, row, left, side) for row in (top, top + side)]
    upright = [_side(ink.T, column, top, side) for column in (left, left + side)]
    if min(strength for _, _, strength in level + upright) < FAINTEST_FRAME:
        raise Mark1Error(
            f"A box in row {box.row + 1} cannot be made out. Lay the page flat, with nothing on it, and try again."
        )
    ends = ((0, 0), (1, 0), (1, 1), (0, 1))
    return np.array([(upright[right][low], level[low][right]) for right, low in ends]) + 0.5


def _shift(profile: np.ndarray, side: int) -> int:
    """Where two lines that are `side` apart both show best."""
    profile = np.convolve(profile, np.hanning(2 * SCALE), "same")
    return int((profile[:-side] * profile[side:]).argmax())


def _side(ink: np.ndarray, row: int, left: int, length: int) -> tuple[int, int, float]:
    """The rows at which a nearly level line starts and ends, and the ink that most of it has at least."""
    rows = row + np.arange(-SLANT * SCALE, SLANT * SCALE + 1)
    starts, ends = (grid.ravel() for grid in np.meshgrid(rows, rows))
    paths = np.rint(starts[:, None] + np.outer(ends - starts, PROBES)).astype(np.intp)
    seen = np.sort(ink[paths, left + (PROBES * length).astype(np.intp)], axis=1)
    # A stroke beside the frame is seldom as long and as straight, so the fainter part of a path tells them apart.
    best = int(seen[:, :FAINTEST_PROBES].sum(axis=1).argmax())
    return int(starts[best]), int(ends[best]), float(seen[best, FAINTEST_PROBES // 2])


def _frame_reach(windows: list[np.ndarray]) -> int:
    """How many pixels to each side the photograph has blurred the frames' lines."""
    line = round(OVERHANG * SCALE)
    sides = [np.rot90(window, turn)[line : 2 * line, line:-line] for window in windows for turn in range(4)]
    profile = np.median(np.hstack([side[:, ::8] for side in sides]), axis=1)
    return int(np.argmax(profile < FAINTEST_STROKE / 3)) + 2


def _without_frame(window: np.ndarray, reach: int) -> np.ndarray:
    """Rubs the frame out, and mends the strokes that cross it."""
    near = round(OVERHANG * SCALE)
    far = len(window) - near
    clean = window.copy()
    sides = [(ink, line) for ink in (clean, clean.T) for line in (near, far)]
    for ink, line in sides:
        ink[line - reach : line + reach, near - reach : far + reach] = 0
    originals = (window, window, window.T, window.T)
    between_corners = slice(near + reach, far - reach)
    for (ink, line), original in zip(sides, originals):
        # A stroke that runs along the frame shows as far more ink than the frame has elsewhere.
        strip = original[line - reach : line + reach, between_corners]
        frame = grow(np.median(strip, axis=1, keepdims=True), 2, 0)
        ink[line - reach : line + reach, between_corners] = strip * (strip > DARKEST_PRINT * frame + FAINTEST_STROKE)
    for (ink, line), original in zip(sides, originals):
        band = slice(line - reach, line + reach)
        above = ink[line - reach - 1]
        below = ink[line + reach]
        columns = np.arange(len(ink))
        for slant in range(-3 * reach, 3 * reach + 1, 2):
            crossing = np.minimum(above, below[(columns + slant).clip(0, len(ink) - 1)])
            moved = np.rint(np.linspace(0, slant, 2 * reach)).astype(np.intp)[:, None]
            bridge = crossing[(columns - moved).clip(0, len(ink) - 1)]
            ink[band] = np.maximum(ink[band], np.minimum(bridge, original[band]))
    return clean


def _drawing(ink: np.ndarray, certain: np.ndarray) -> tuple[np.ndarray | None, float]:
    """What is drawn in a box, and how much light its strokes absorb."""
    strokes = _own_strokes(ink, FAINTEST_STROKE)
    if np.count_nonzero(strokes[certain]) < SMALLEST_DRAWING * SCALE:
        return None, 0
    strength = float(np.percentile(strokes[strokes > 0], STRONG_PERCENTILE))
    strokes = _own_strokes(ink, max(EDGE_OF_A_STROKE * strength, FAINTEST_EDGE))
    if not strokes.any():
        return None, 0
    return without_specks(np.minimum(strokes / np.float32(FULL_INK * strength), 1)[None])[0], strength


def _own_strokes(ink: np.ndarray, faintest: float) -> np.ndarray:
    """The ink but for what has strayed in from the next box. It is blank if only specks are left."""
    ink = ink * (ink > faintest)
    reach = round(BREAK * SCALE)
    blobs = find_blobs(grow(ink > 0, reach, reach))
    twice_off_centre = np.maximum(abs(blobs.top + blobs.bottom - len(ink)), abs(blobs.left + blobs.right - len(ink)))
    own = blobs.only(twice_off_centre < len(ink) - 2 * OVERHANG * SCALE, ink)
    return own if (find_blobs(own > 0).size >= SMALLEST_DRAWING * SCALE).any() else np.zeros_like(ink)
