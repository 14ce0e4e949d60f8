"""Takes the light out of a photograph: dimness, shadows, a vignette, the desk beside the page.

Ink absorbs a share of whatever light falls on it. So we paint the strokes over, which leaves the bare paper as
it was lit, and divide the picture by that.
"""

from typing import NamedTuple

import numpy as np

from ...data.images.pictures import border
from .filters import blur, closing, closing_to_the_corners, grow, shrink

WIDEST_STROKES = (1 / 32, 1 / 16, 1 / 8)  # tried in turn, as shares of the picture's longer side
LEFT_OVER = 0.2  # strokes count as painted over when no more than this share of their edges remains
DARKEST_PAPER = 0.3  # as a share of the brightest. Anything darker is the desk
LEAST_INK = 0.04
THUMBNAIL = 200
PAGE_SHARE = 0.2  # a light patch that fills this much of a dark picture may be a page on a desk


class Evened(NamedTuple):
    ink: np.ndarray  # the share of the light that each pixel absorbs
    floor: float  # less ink than this may be the paper's own grain
    ground: np.ndarray  # the bare paper's brightness, as a share of the brightest
    desk_share: float
    solid: bool = False  # whether the figure is too thick to be strokes


def even_out(picture: np.ndarray, desk: np.ndarray, cropped_tightly: bool) -> Evened:
    """Takes dark ink on light paper. Unless `cropped_tightly`, what lies dark along the edge is not ink."""
    smooth = blur(picture)
    under_solids = closing_to_the_corners(blur(smooth))
    for widest in WIDEST_STROKES:
        paper = _bare_paper(smooth, widest, cropped_tightly)
        strokes = edges(_absorbed(smooth, paper, desk).ink)
        if edges(_absorbed(paper, under_solids, desk).ink) < LEFT_OVER * strokes:
            # Strokes are wider where they cross, so allow twice the width.
            return _absorbed(smooth, _bare_paper(smooth, 2 * widest, cropped_tightly), desk)
    return _absorbed(smooth, np.maximum(paper, under_solids), desk)._replace(solid=True)


def writing_is_light(picture: np.ndarray, desk: np.ndarray) -> bool:
    """Whether it is chalk on a board, and not ink on paper."""
    thumbnail, block = shrink(picture, THUMBNAIL)
    dark = blur(thumbnail)
    page = ~desk[::block, ::block]
    dark_strokes = edges(_certain_strokes(dark) * page)
    light_strokes = edges(_certain_strokes(255 - dark) * page)
    light_whole = _standing_out(255 - dark)
    # A page on a dark desk is itself a light figure, but we want what is written on it.
    lit_share = np.mean(dark > (int(dark.min()) + int(dark.max())) / 2)
    if (
        dark_strokes > 2 * light_strokes
        and dark_strokes > 0.002 * edges(light_whole)
        and (lit_share > PAGE_SHARE or desk.any())
    ):
        return False
    if light_strokes > 4 * dark_strokes and light_strokes > 0.2 * edges(light_whole):
        return True
    return _crispness(light_whole) > 2 * _crispness(_standing_out(dark))  # if in doubt, it is ink


def thing_on_a_backdrop(picture: np.ndarray, polarity: str) -> np.ndarray | None:
    """How far each pixel of a thing differs from the plain wall or table behind it. None if there is no such ground."""
    smooth = blur(picture)
    readings = {"dark": smooth, "light": 255 - smooth}
    choices = [_standing_out(one) for name, one in readings.items() if polarity in (name, "auto")]
    thing = max(choices, key=_crispness)
    bare_rim = np.mean(border(thing) <= 0.1 * thing.max())
    all_of_the_picture = edges(thing) > 0.7 * edges(smooth.astype(np.float32))
    return thing if bare_rim > 0.7 and all_of_the_picture else None


def _standing_out(picture: np.ndarray) -> np.ndarray:
    return _difference(picture, closing_to_the_corners(picture))


def _crispness(figure: np.ndarray) -> float:
    """High for a figure with much edge and little bulk. The bright middle of a vignette is all bulk."""
    return edges(figure) ** 1.5 / np.sqrt(np.square(figure).sum(dtype=np.float64) + 1)


def _certain_strokes(picture: np.ndarray) -> np.ndarray:
    """What is narrow, and darker than all the ground nearby. A lit gap between a stroke and a shadow is neither."""
    block = max(3, max(picture.shape) // 12)
    size = min(2 * block, *picture.shape)
    darkest_ground = 255 - _usual_brightness(255 - picture, block, share=0.25)
    return _difference(picture, np.minimum(closing(picture, size, size - 1), darkest_ground))


def _bare_paper(picture: np.ndarray, widest_stroke: float, cropped_tightly: bool) -> np.ndarray:
    size = min(max(3, round(widest_stroke * max(picture.shape))), *picture.shape)
    closed = closing(picture, size, 0 if cropped_tightly else size - 1)
    # Without this limit, the gaps in a white date stamp would count as ink.
    return np.minimum(closed, _usual_brightness(picture, max(size, max(picture.shape) // 12), share=0.75))


def _usual_brightness(picture: np.ndarray, block: int, share: float) -> np.ndarray:
    """The tone below which this share of a block's pixels lie, for the brightest of the nine nearest blocks."""
    step = max(1, block // 12)
    samples = picture[::step, ::step]
    side = -(-block // step)
    rows, columns = (-(-length // side) for length in samples.shape)
    lacking = [(0, rows * side - samples.shape[0]), (0, columns * side - samples.shape[1])]
    blocks = np.pad(samples, lacking, "symmetric").reshape(rows, side, columns, side).swapaxes(1, 2)
    usual = grow(np.sort(blocks.reshape(rows, columns, -1), axis=2)[:, :, int(share * side**2)], 1, 1)
    enlarged = usual.repeat(side * step, axis=0).repeat(side * step, axis=1)
    return enlarged[: picture.shape[0], : picture.shape[1]]


def _difference(picture: np.ndarray, paper: np.ndarray) -> np.ndarray:
    return np.maximum(paper.astype(np.float32) - picture - 4, 0)  # less the noise of a few tones


def _absorbed(picture: np.ndarray, paper: np.ndarray, desk: np.ndarray) -> Evened:
    brightest = max(1, int(paper.max(where=~desk, initial=0)))
    ground = paper / np.float32(brightest)
    ink = (paper.astype(np.float32) - picture) / np.maximum(paper, np.float32(DARKEST_PAPER * brightest))
    # The paper is painted with its brightest grains, so even bare paper seems to hold a little ink.
    # Even on squared paper, the palest quarter of the pixels is bare.
    sample = ink[::3, ::3][~desk[::3, ::3]]
    lowest, low = np.percentile(sample, [5, 25]).tolist() if len(sample) else (0, 0)
    grain = low - lowest  # about one standard deviation
    floor = max(LEAST_INK, 4.5 * grain)
    ink -= np.float32(low + 0.7 * grain)
    ink *= (ink > floor) & (ground > DARKEST_PAPER / 2) & ~desk
    return Evened(ink, floor, ground, float(desk.mean()))


def edges(ink: np.ndarray) -> float:
    """How much sharp edge a picture has. The middle counts most, as that is where people put what they mean."""
    down, across = (1 - np.linspace(-1, 1, side - 1, dtype=np.float32) ** 2 for side in ink.shape)
    corner = ink[:-1, :-1]
    steepness = np.square(ink[1:, :-1] - corner) + np.square(ink[:-1, 1:] - corner)
    return float(((steepness * across).sum(axis=1) * down).sum())
