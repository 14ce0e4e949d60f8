"""The camera: any grey picture becomes 20×20 light levels, with the figure bright.

    picture ─▶ find the ink ─▶ deskew ─▶ choose the window ─▶ average over each cell ─▶ exposure

Every step works on a stack of pictures of one size. The window is the part of a picture that the
retina sees. A profile is a picture's ink added up along each row, or along each column.
"""

import numpy as np

from ..config.settings import CameraSettings
from ..hardware.retina import CELLS, SIDE
from .ink import find_ink
from .resampling import reduce_ink

WORKING_SIDE = 400  # ink is reduced to about this before the geometry
STRAY_INK = 0.004  # this share of the ink may lie outside the frame, so a speck does not widen it
LIT = 0.25  # the retina's usual threshold
THIN_LINE = 0.4  # the exposure lets a line of this width, in pixels, light a cell


def photograph(pictures: np.ndarray, camera: CameraSettings) -> np.ndarray:
    """Light levels from 0 to 255: one row of 400 for each picture."""
    ink = find_ink(pictures, camera.polarity, camera.even_light)
    reduction = max(1, max(ink.shape[1:]) // WORKING_SIDE)
    if reduction > 1:
        ink = np.stack([reduce_ink(one, reduction) for one in ink])
    longer_side = max(ink.shape[1:])  # measured before deskewing widens the picture
    if camera.deskew:
        ink = _deskew(ink)
    profiles = ink.sum(axis=2), ink.sum(axis=1)
    middle, span = _window(profiles, longer_side, camera)
    rows = _cell_shares(middle[0], span[0], ink.shape[1])
    columns = _cell_shares(middle[1], span[1], ink.shape[2])
    cover = rows @ ink @ columns.transpose(0, 2, 1)
    # A line one pixel wide covers only 20 / span of a cell, so a wide window needs a longer exposure.
    exposure = np.maximum(1, LIT * span.max(axis=0) * reduction / (THIN_LINE * SIDE))
    light = np.minimum(cover * exposure[:, None, None], 1)
    return np.rint(255 * light).astype(np.uint8).reshape(-1, CELLS)


def _window(
    profiles: tuple[np.ndarray, ...], longer_side: int, camera: CameraSettings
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
    if camera.centre:
        middle = np.array([_centre_of_mass(profile) for profile in profiles])
    return middle, span


def _first_ink(profile: np.ndarray) -> np.ndarray:
    running = np.cumsum(profile, axis=1)
    return (running > STRAY_INK * running[:, -1:]).argmax(axis=1)


def _centre_of_mass(profile: np.ndarray) -> np.ndarray:
    return (profile * (np.arange(profile.shape[1]) + 0.5)).sum(axis=1) / np.maximum(profile.sum(axis=1), 1e-9)


def _cell_shares(middle: np.ndarray, span: np.ndarray, pixels: int) -> np.ndarray:
    """For each picture and cell, the share of the cell that each pixel covers along one axis."""
    edges = (middle[:, None] + span[:, None] * np.linspace(-0.5, 0.5, SIDE + 1)).astype(np.float32)
    covered = np.clip(edges[:, :, None] - np.arange(pixels, dtype=np.float32), 0, 1)
    return np.diff(covered, axis=1) * (SIDE / span).astype(np.float32)[:, None, None]


def _deskew(ink: np.ndarray) -> np.ndarray:
    """Slides each row sideways until the figure stands upright. The result is wider, to lose nothing."""
    count, height, width = ink.shape
    mass = ink.sum(axis=2)
    y = np.arange(height) + 0.5 - _centre_of_mass(mass)[:, None]
    row_moment = (ink * np.arange(width, dtype=np.float32)).sum(axis=2)
    # The second term keeps a flat figure, whose slant means nothing, from being sheared.
    spread = (mass * y * y).sum(axis=1) + mass.sum(axis=1) * 0.5 + 1e-9
    slant = np.clip((row_moment * y).sum(axis=1) / spread, -1, 1)
    room = min(height, 2 * width) // 2 + 1
    shift = np.clip(slant[:, None] * y, -room, room)
    whole_pixels = np.floor(shift).astype(np.intp)
    fraction = (shift - whole_pixels).astype(np.float32)[:, :, None]
    padded = np.pad(ink, ((0, 0), (0, 0), (2 * room, 2 * room + 1)))
    views = np.lib.stride_tricks.sliding_window_view(padded, width + 2 * room + 1, axis=2)
    slid = views[np.arange(count)[:, None], np.arange(height), whole_pixels + room]
    return slid[:, :, :-1] * (1 - fraction) + slid[:, :, 1:] * fraction
