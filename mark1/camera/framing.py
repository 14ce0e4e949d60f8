"""Takes the photograph: any picture becomes 20×20 light levels, with the figure bright.

    picture ─▶ find the ink ─▶ deskew ─▶ choose the window ─▶ average over each cell ─▶ exposure, or a broad pen

Every step works on a stack of pictures of one size, and gives each what it would give it alone. The window is the part
of a picture that the retina sees. A profile is a picture's ink added up along each row, or along each column.
"""

import math
import zlib

import numpy as np

from ..config import own_parts
from ..config.settings import CameraSettings
from ..hardware.retina import SIDE
from .colour import brightness, figure_tones
from .filters import FILTERED, through_filters
from .ink import box_around
from .paper.cleaning import figure_ink
from .projection import cover, light_levels
from .resampling import block_means
from .steps import PLAIN, Steps
from .tones import all_shades, with_local_contrast

LARGE_PICTURE = 125 * 125  # pixels. Larger pictures gain nothing by going through together
WORKING_SIDE = 400  # ink is reduced to about this before the geometry
STRAY_INK = 0.004  # this share of the ink may lie outside the frame, so a speck does not widen it
LIT = 0.25  # the retina's usual threshold
THIN_LINE = 0.4  # the exposure lets a line of this width, in pixels, light a cell
# A figure under both first values is a single stroke, and is not stretched. Past either second value, it is fully.
STROKE_BREADTH = (0.08, 0.25)
STROKE_LENGTH = (1.2, 1.6)


def photograph(pictures: np.ndarray, camera: CameraSettings, steps: Steps = PLAIN) -> np.ndarray:
    """Light levels from 0 to 255: one row of 400 for each picture. The pictures are grey, or all in colour."""
    in_colour = pictures.ndim == 4
    ink, things = _ink_of(_greys_of(pictures, camera) if in_colour else pictures, camera, steps)
    light = expose(ink, camera, things, steps)
    if in_colour and camera.colour:
        light[:, FILTERED] = _filtered_light(pictures, ink, camera)
    return light


def _greys_of(colours: np.ndarray, camera: CameraSettings) -> np.ndarray:
    return figure_tones(colours, camera.polarity) if camera.colour and camera.tones == "ink" else brightness(colours)


def _ink_of(pictures: np.ndarray, camera: CameraSettings, steps: Steps) -> tuple[np.ndarray, np.ndarray | bool]:
    """The ink, and which pictures are known to hold no strokes."""
    if camera.tones != "ink":
        return all_shades(pictures, camera.polarity, stretched=camera.tones != "absolute"), True
    if camera.background != "keep":
        return figure_ink(pictures, camera, steps)
    return steps.find_ink(pictures, camera.polarity, camera.even_light), False


def _filtered_light(colours: np.ndarray, ink: np.ndarray, camera: CameraSettings) -> np.ndarray:
    """The filters look through the ink's window. They see too coarsely for a slant or a pen to matter."""
    is_blank = ink.max(axis=(1, 2))[:, None] == 0  # as a patch of one colour is. Then all of it counts
    profiles = ink.sum(axis=2) + is_blank, ink.sum(axis=1) + is_blank
    middle, span = _window(profiles, max(ink.shape[1:]), np.zeros(len(ink)), camera)
    scale = max(colours.shape[1:3]) / max(ink.shape[1:])
    return through_filters(colours, middle * scale, span * scale)


def expose(
    ink: np.ndarray, camera: CameraSettings, things: np.ndarray | bool = False, steps: Steps = PLAIN
) -> np.ndarray:
    """The same, from a stack of ink. `things` marks the pictures that are known to hold no strokes."""
    things = np.broadcast_to(things, len(ink))
    zooms_in_on_ink = camera.frame and camera.tones == "ink" and camera.background != "keep"
    if not zooms_in_on_ink or math.prod(ink.shape[1:]) <= LARGE_PICTURE:
        return _expose_together(ink, camera, things, steps)
    # Each is cropped first, so that a small figure on a large page loses no detail when the ink is reduced.
    cropped = (one[box_around(one)][None] for one in ink)
    return np.concatenate([_expose_together(one, camera, thing[None], steps) for one, thing in zip(cropped, things)])


def _expose_together(ink: np.ndarray, camera: CameraSettings, things: np.ndarray, steps: Steps) -> np.ndarray:
    reduction = max(1, max(ink.shape[1:]) // WORKING_SIDE)
    width = np.where(things, 0, steps.stroke_width(ink)) / reduction if camera.pen else np.zeros(len(ink))
    ink = block_means(ink, reduction)
    longer_side = max(ink.shape[1:])  # measured before deskewing widens the picture
    if camera.deskew:
        ink = _deskew(ink, steps)
    profiles = ink.sum(axis=2), ink.sum(axis=1)
    middle, span = _window(profiles, longer_side, width, camera)
    # A line one pixel wide covers only 20 / span of a cell, so a wide window needs a longer exposure.
    exposure = np.maximum(1, LIT * span.max(axis=0) * reduction / (THIN_LINE * SIDE))
    if camera.tones != "ink":
        exposure[:] = 1  # a longer one would turn the greys white
    if camera.pen:
        exposure[width > 0] = 1  # strokes are broadened instead
        light = steps.with_a_broad_pen(ink, middle, span, width, camera.pen)
    else:
        light = cover(ink, middle, span, SIDE)
    levels = with_local_contrast(light_levels(light, exposure), camera)
    if camera.own_step:
        levels = _through_own_step(levels, camera.own_step)
    if camera.colour:
        levels[:, FILTERED] = 0  # ink has no colour
    return levels


def _through_own_step(levels: np.ndarray, setting: str) -> np.ndarray:
    """Each picture seeds its own random numbers, so that it always gives the same light."""
    step = own_parts.find("camera_step", setting)
    out = np.empty_like(levels)
    for number, row in enumerate(levels):
        light = step.answer((SIDE, SIDE), (zlib.crc32(row.tobytes()),), light=row.reshape(SIDE, SIDE) / 255)
        out[number] = np.rint(255 * light.clip(0, 1)).ravel()
    return out


def _window(
    profiles: tuple[np.ndarray, ...], longer_side: int, width: np.ndarray, camera: CameraSettings
) -> tuple[np.ndarray, np.ndarray]:
    """The middle and the span, in pixels, of what the retina sees: rows first, then columns."""
    middle = np.array([np.full(len(profile), profile.shape[1] / 2) for profile in profiles])
    span = np.full(middle.shape, float(longer_side))
    if camera.frame:
        start = np.array([_first_ink(profile) for profile in profiles])
        stop = np.array([profile.shape[1] - _first_ink(profile[:, ::-1]) for profile in profiles])
        middle = (start + stop) / 2
        extent = np.maximum(stop - start, 1)
        span = extent**camera.stretch * extent.max(axis=0) ** (1 - camera.stretch) / camera.fill
        if camera.pen:
            span = np.where(width > 0, _span_for_strokes(extent, width, profiles[0].sum(axis=1), camera), span)
    if camera.centre:
        middle = np.array([_centre_of_mass(profile) for profile in profiles])
    return middle, span


def _span_for_strokes(extent: np.ndarray, width: np.ndarray, mass: np.ndarray, camera: CameraSettings) -> np.ndarray:
    """Leaves room for the broadened strokes, and does not stretch a single stroke into a slab."""
    longer = extent.max(axis=0)
    breadth = (extent.min(axis=0) - width) / longer  # 0 for a straight stroke, and nearly 1 for a circle
    length = mass / np.maximum(width, 1e-9) / longer  # 1 for a straight stroke, and 2 for the flattest loop
    stretch = camera.stretch * np.maximum(
        np.interp(breadth, STROKE_BREADTH, (0, 1)), np.interp(length, STROKE_LENGTH, (0, 1))
    )
    added = np.maximum(0, camera.pen / SIDE - camera.fill * width / longer)  # by the pen, as a share of the retina
    return extent**stretch * longer ** (1 - stretch) / np.maximum(camera.fill - added, camera.fill / 2)


def _first_ink(profile: np.ndarray) -> np.ndarray:
    running = np.cumsum(profile, axis=1)
    return (running > STRAY_INK * running[:, -1:]).argmax(axis=1)


def _centre_of_mass(profile: np.ndarray) -> np.ndarray:
    return (profile * (np.arange(profile.shape[1]) + 0.5)).sum(axis=1) / np.maximum(profile.sum(axis=1), 1e-9)


def _deskew(ink: np.ndarray, steps: Steps) -> np.ndarray:
    """Slides each row sideways until the figure stands upright. The result is wider, to lose nothing."""
    _, height, width = ink.shape
    mass = ink.sum(axis=2)
    row_moment = (ink * np.arange(width, dtype=np.float32)).sum(axis=2)  # each pixel weighted by its column
    y = np.arange(height) + 0.5 - _centre_of_mass(mass)[:, None]
    # The second term keeps a flat figure, whose slant means nothing, from being sheared.
    spread = (mass * y * y).sum(axis=1) + mass.sum(axis=1) * 0.5 + 1e-9
    slant = np.clip((row_moment * y).sum(axis=1) / spread, -1, 1)
    room = min(height, 2 * width) // 2 + 1
    return steps.slide_rows(ink, np.clip(slant[:, None] * y, -room, room), room)
