"""Takes the light out of a photograph: dimness, shadows, a vignette, the desk beside the page.

Ink absorbs a share of whatever light falls on it. So we paint the strokes over, which leaves the bare paper as
it was lit, and divide the picture by that.
"""

from typing import NamedTuple

import numpy as np

from ..ink import border
from ..resampling import shrink
from .filters import blur, closing, closing_to_the_corners, grow

WIDEST_STROKES = (1 / 32, 1 / 16, 1 / 8)  # tried in turn, as shares of the picture's longer side
LEFT_OVER = 0.2  # strokes count as painted over when no more than this share of their edges remains
DARKEST_PAPER = 0.3  # as a share of the brightest. Anything darker is the desk
DARKEST_GROUND = DARKEST_PAPER / 2  # on ground that is darker still, nothing counts as ink
NARROWEST_BRUSH = 3  # pixels. Less would paint nothing over
BLOCKS = 12  # the ground's usual tone is taken in so many blocks along the longer side
SAMPLES = 12  # and in each, from about so many pixels each way
NOISE = 4  # tones

# Even on squared paper, the palest quarter of the pixels is bare. Its spread tells the paper's grain.
BARE_PERCENTILES = (5, 25)  # about one standard deviation apart
TO_THE_MEAN = 0.7  # standard deviations from the second of them
GRAIN_REACH = 4.5  # standard deviations. Hardly a pixel of bare paper strays further
LEAST_INK = 0.04  # however smooth the paper is

# Ink or chalk? Dark and light are compared by how much edge they have. Ink is far commoner, so chalk needs more proof.
THUMBNAIL = 200  # pixels
INK_LEAD = 2
CHALK_LEAD = 4
CRISPER_CHALK = 2
LEAST_INK_EDGES = 0.002  # as shares of the edges of all that is light. A page's outline dwarfs its writing
LEAST_CHALK_EDGES = 0.2
PAGE_SHARE = 0.2  # a light patch that fills this much of a dark picture may be a page on a desk

# A thing stands before a backdrop if the rim is mostly bare, and the thing has most of the picture's edges.
BARE = 0.1  # as a share of the thing's contrast
LEAST_BARE_RIM = 0.7
LEAST_THING_EDGES = 0.7


class Evened(NamedTuple):
    ink: np.ndarray  # the share of the light that each pixel absorbs
    floor: float  # less ink than this may be the paper's own grain
    ground: np.ndarray  # the bare paper's brightness, as a share of the brightest
    desk_share: float
    tones: np.ndarray  # the picture, and the bare paper, that these were found from
    paper: np.ndarray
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


def even_out_scene(picture: np.ndarray, widest_stroke: float) -> Evened:
    """For paper among other things, which hide how wide its strokes are. That is given, as a share of the side."""
    smooth = blur(picture)
    return _absorbed(smooth, _bare_paper(smooth, widest_stroke, cropped_tightly=False), np.zeros(picture.shape, bool))


def writing_is_light(picture: np.ndarray, desk: np.ndarray) -> bool:
    """Whether it is chalk on a board, and not ink on paper."""
    thumbnail, block = shrink(picture, THUMBNAIL)
    dark = blur(thumbnail)
    page = ~desk[::block, ::block]
    dark_strokes = edges(_certain_strokes(dark) * page)
    light_strokes = edges(_certain_strokes(255 - dark) * page)
    light_whole = _standing_out(255 - dark)
    light_edges = edges(light_whole)
    # A page on a dark desk is itself a light figure, but we want what is written on it.
    lit_share = np.mean(dark > (int(dark.min()) + int(dark.max())) / 2)
    may_be_a_page = lit_share > PAGE_SHARE or desk.any()
    plainly_ink = dark_strokes > max(INK_LEAD * light_strokes, LEAST_INK_EDGES * light_edges)
    plainly_chalk = light_strokes > max(CHALK_LEAD * dark_strokes, LEAST_CHALK_EDGES * light_edges)
    if plainly_ink and may_be_a_page:
        return False
    return plainly_chalk or _crispness(light_whole) > CRISPER_CHALK * _crispness(_standing_out(dark))


def thing_on_a_backdrop(picture: np.ndarray, polarity: str) -> np.ndarray | None:
    """How far each pixel of a thing differs from the plain wall or table behind it. None if there is no such ground."""
    smooth = blur(picture)
    readings = {"dark": smooth, "light": 255 - smooth}
    choices = [_standing_out(one) for name, one in readings.items() if polarity in (name, "auto")]
    thing = max(choices, key=_crispness)
    bare_rim = np.mean(border(thing) <= BARE * thing.max())
    all_of_the_picture = edges(thing) > LEAST_THING_EDGES * edges(smooth.astype(np.float32))
    return thing if bare_rim > LEAST_BARE_RIM and all_of_the_picture else None


def _standing_out(picture: np.ndarray) -> np.ndarray:
    return _difference(picture, closing_to_the_corners(picture))


def _crispness(figure: np.ndarray) -> float:
    """High for a figure with much edge and little bulk. The bright middle of a vignette is all bulk."""
    return edges(figure) ** 1.5 / np.sqrt(np.square(figure).sum(dtype=np.float64) + 1)


def _certain_strokes(picture: np.ndarray) -> np.ndarray:
    """What is narrow, and darker than all the ground nearby. A lit gap between a stroke and a shadow is neither."""
    block = max(NARROWEST_BRUSH, max(picture.shape) // BLOCKS)
    size = min(2 * block, *picture.shape)
    darkest_ground = 255 - _usual_brightness(255 - picture, block, share=0.25)
    return _difference(picture, np.minimum(closing(picture, size, size - 1), darkest_ground))


def _bare_paper(picture: np.ndarray, widest_stroke: float, cropped_tightly: bool) -> np.ndarray:
    size = min(max(NARROWEST_BRUSH, round(widest_stroke * max(picture.shape))), *picture.shape)
    closed = closing(picture, size, 0 if cropped_tightly else size - 1)
    # Without this limit, the gaps in a white date stamp would count as ink.
    return np.minimum(closed, _usual_brightness(picture, max(size, max(picture.shape) // BLOCKS), share=0.75))


def _usual_brightness(picture: np.ndarray, block: int, share: float) -> np.ndarray:
    """The tone below which this share of a block's pixels lie, for the brightest of the nine nearest blocks."""
    step = max(1, block // SAMPLES)
    samples = picture[::step, ::step]
    side = -(-block // step)
    rows, columns = (-(-length // side) for length in samples.shape)
    lacking = [(0, rows * side - samples.shape[0]), (0, columns * side - samples.shape[1])]
    blocks = np.pad(samples, lacking, "symmetric").reshape(rows, side, columns, side).swapaxes(1, 2)
    usual = grow(np.sort(blocks.reshape(rows, columns, -1), axis=2)[:, :, int(share * side**2)], 1, 1)
    enlarged = usual.repeat(side * step, axis=0).repeat(side * step, axis=1)
    return enlarged[: picture.shape[0], : picture.shape[1]]


def _difference(picture: np.ndarray, paper: np.ndarray) -> np.ndarray:
    return np.maximum(paper.astype(np.float32) - picture - NOISE, 0)


def _absorbed(picture: np.ndarray, paper: np.ndarray, desk: np.ndarray) -> Evened:
    brightest = max(1, int(paper.max(where=~desk, initial=0)))
    ground = paper / np.float32(brightest)
    ink = (paper.astype(np.float32) - picture) / np.maximum(paper, np.float32(DARKEST_PAPER * brightest))
    # The paper is painted with its brightest grains, so even bare paper seems to hold a little ink.
    sample = ink[::3, ::3][~desk[::3, ::3]]
    lowest, low = np.percentile(sample, BARE_PERCENTILES).tolist() if len(sample) else (0, 0)
    grain = low - lowest
    floor = max(LEAST_INK, GRAIN_REACH * grain)
    ink -= np.float32(low + TO_THE_MEAN * grain)
    ink *= (ink > floor) & (ground > DARKEST_GROUND) & ~desk
    return Evened(ink, floor, ground, float(desk.mean()), picture, paper)


def edges(ink: np.ndarray) -> float:
    """How much sharp edge a picture has. The middle counts most, as that is where people put what they mean."""
    down, across = (1 - np.linspace(-1, 1, side - 1, dtype=np.float32) ** 2 for side in ink.shape)
    corner = ink[:-1, :-1]
    steepness = np.square(ink[1:, :-1] - corner) + np.square(ink[:-1, 1:] - corner)
    return float(((steepness * across).sum(axis=1) * down).sum())
