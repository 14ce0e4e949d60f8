"""Throws a window of ink on the retina's cells. Every function takes a stack of pictures of one size.

A window is given by its `middle` and its `span`, in pixels: rows first, then columns.
"""

import numpy as np

from ..hardware.retina import CELLS, SIDE
from .paper.pen import broaden

DETAIL = 3  # strokes are broadened on a grid this many times as fine as the retina


def cover(ink: np.ndarray, middle: np.ndarray, span: np.ndarray, cells: int) -> np.ndarray:
    """The mean ink in each of cells × cells parts of the window."""
    rows = _cell_shares(middle[0], span[0], ink.shape[1], cells)
    columns = _cell_shares(middle[1], span[1], ink.shape[2], cells)
    if ink.dtype == np.float64 and len(ink) == 1:  # as under the pen. `@` would wake other threads, and wait for them
        return np.einsum("nrx,ncx->nrc", np.einsum("nry,nyx->nrx", rows.astype(np.float64), ink), columns)
    return rows @ ink @ columns.transpose(0, 2, 1)


def cell_edges(middle: np.ndarray, span: np.ndarray, cells: int) -> np.ndarray:
    """Where the cells begin and end, in pixels."""
    return (middle[..., None] + span[..., None] * np.linspace(-0.5, 0.5, cells + 1)).astype(np.float32)


def _cell_shares(middle: np.ndarray, span: np.ndarray, pixels: int, cells: int) -> np.ndarray:
    """For each picture and cell, the share of the cell that each pixel covers along one axis."""
    covered = np.clip(cell_edges(middle, span, cells)[:, :, None] - np.arange(pixels, dtype=np.float32), 0, 1)
    return np.diff(covered, axis=1) * (cells / span).astype(np.float32)[:, None, None]


def with_a_broad_pen(
    ink: np.ndarray, middle: np.ndarray, span: np.ndarray, width: np.ndarray, pen: float
) -> np.ndarray:
    """Strokes are broadened after framing, so that stretching does not make them wider one way than the other."""
    ink = ink.astype(np.float64)  # then the processor's order of adding cannot change a light level
    light = cover(ink, middle, span, SIDE)
    fine, drawn, radius = fine_strokes(span, width, pen)
    if fine.any():
        detailed = cover(ink[fine], middle[:, fine], span[:, fine], SIDE * DETAIL) / drawn[fine, None, None]
        broad = broaden(np.minimum(detailed, 1).astype(np.float32), radius[fine])
        light[fine] = sum(broad[:, y::DETAIL, x::DETAIL] for y in range(DETAIL) for x in range(DETAIL)) / DETAIL**2
    return light


def fine_strokes(span: np.ndarray, width: np.ndarray, pen: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Which figures are finer than the pen, how strongly they show on the fine grid, and the radius that they lack."""
    in_cells = width * SIDE / np.sqrt(span[0] * span[1])
    drawn = np.minimum(in_cells * DETAIL, 1)  # a narrower stroke shows as one faint pixel
    radius = (pen * DETAIL - np.maximum(in_cells * DETAIL, 1)) / 2
    return (in_cells < pen) & (width > 0), drawn, radius


def light_levels(light: np.ndarray, exposure: np.ndarray) -> np.ndarray:
    """From 0 to 255: a row of 400 for each picture."""
    exposed = np.minimum(light * exposure[:, None, None], 1)
    return np.rint(255 * exposed).astype(np.uint8).reshape(-1, CELLS)


def slide_rows(ink: np.ndarray, shift: np.ndarray, room: int) -> np.ndarray:
    """Moves each row to the left by its own `shift`, in a picture that is wider by `room` on each side."""
    count, height, width = ink.shape
    whole_pixels = np.floor(shift).astype(np.intp)
    fraction = (shift - whole_pixels).astype(np.float32)[:, :, None]
    padded = np.pad(ink, ((0, 0), (0, 0), (2 * room, 2 * room + 1)))
    views = np.lib.stride_tricks.sliding_window_view(padded, width + 2 * room + 1, axis=2)
    slid = views[np.arange(count)[:, None], np.arange(height), whole_pixels + room]
    return slid[:, :, :-1] * (1 - fraction) + slid[:, :, 1:] * fraction
