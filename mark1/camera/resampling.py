"""Moving and shrinking grey pictures with numpy alone, so that every computer and browser gives the same pixels."""

import math

import numpy as np


def transform(picture: np.ndarray, matrices: np.ndarray, side: int) -> np.ndarray:
    """One square copy of the picture for each matrix: moved, turned and scaled. Outside it is dark.

    With the matrix (a, b, c, d, e, f), the copy shows at (x, y) what the picture has at
    (ax + by + c, dx + ey + f). The middle of the first pixel is at (0.5, 0.5).
    """
    a, b, c, d, e, f = matrices.T[:, :, None, None]
    across = np.arange(side) + 0.5
    down = across[:, None]
    x = a * across + b * down + c
    y = d * across + e * down + f

    # Most of a figure's sheet is dark, so only the places near its ink are worked out.
    left, right = _lit_range(picture.max(axis=0) > 0)
    top, bottom = _lit_range(picture.max(axis=1) > 0)
    near_ink = (x >= left) & (x < right) & (y >= top) & (y < bottom)
    copies = np.zeros(x.shape, np.uint8)
    padded = np.pad(picture, 1, mode="edge").astype(np.int16)
    x = x[near_ink] - 0.5
    y = y[near_ink] - 0.5
    column = np.floor(x)
    row = np.floor(y)
    corner = ((row + 1) * padded.shape[1] + column + 1).astype(np.intp)
    copies[near_ink] = blend(padded, corner, x - column, y - row)
    return copies


def _lit_range(lit: np.ndarray) -> tuple[int, int]:
    """The start and stop of the lit pixels along one axis, with a pixel to spare on each side."""
    start = int(lit.argmax())
    stop = len(lit) - int(lit[::-1].argmax())
    return max(start - 1, 0), min(stop + 1, len(lit))


def blend(pictures: np.ndarray, corner: np.ndarray, across: np.ndarray, down: np.ndarray) -> np.ndarray:
    """The tones at fractions of a pixel across and down from each `corner`, an index into the flattened pictures."""
    width = pictures.shape[-1]
    upper_left, upper_right, lower_left, lower_right = (
        pictures.ravel()[offset:].take(corner) for offset in (0, 1, width, width + 1)
    )
    upper = upper_left + (upper_right - upper_left) * across
    lower = lower_left + (lower_right - lower_left) * across
    return upper + (lower - upper) * down


def shrink(pictures: np.ndarray, longest: int) -> tuple[np.ndarray, int]:
    """One picture or a stack, averaged over square blocks until no side is above `longest`; and the side of a block."""
    block = math.ceil(max(pictures.shape[-2:]) / longest)
    return block_means(pictures, block), block


def block_means(pictures: np.ndarray, block: int) -> np.ndarray:
    """The mean of each square block of pixels, in one picture or a stack. The last blocks repeat the edge to fill up.

    Bytes are rounded to bytes. Ink, which is float32, stays so.
    """
    if block == 1:
        return pictures
    lacking = [(0, 0)] * (pictures.ndim - 2) + [(0, -side % block) for side in pictures.shape[-2:]]
    whole = np.pad(pictures, lacking, "edge") if np.any(lacking) else pictures
    are_bytes = pictures.dtype == np.uint8
    bands: np.ndarray = whole[..., ::block, :].astype(np.uint32 if are_bytes else np.float64)
    for row in range(1, block):
        bands += whole[..., row::block, :]
    sums = bands[..., ::block].copy()
    for column in range(1, block):
        sums += bands[..., column::block]
    area = block * block
    return ((sums + area // 2) // area if are_bytes else sums / area).astype(pictures.dtype)
