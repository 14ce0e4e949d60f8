"""`projection`, compiled. A cell takes ink only from the few pixels under it, where a matrix product takes all."""

import numpy as np
from numba import njit

from ...hardware.retina import SIDE
from ...speed.compiler import jit
from ..projection import DETAIL

FINE = SIDE * DETAIL
STRIDE = FINE + 4  # of a row on the fine grid, which has a dark margin

compiled = jit(nogil=True, error_model="numpy")
inlined = njit(inline="always")
f32 = np.float32
index = np.uint64  # cannot be negative, so numba need not check whether it counts from the end


@compiled
def slide_rows(ink: np.ndarray, shift: np.ndarray, room: int, slid: np.ndarray) -> None:
    """`slid` starts as zeros."""
    count, height, width = ink.shape
    for number in range(count):
        for y in range(height):
            whole_pixels = int(np.floor(shift[number, y]))
            fraction = f32(shift[number, y] - whole_pixels)
            rest = f32(1) - fraction
            first = room - whole_pixels - 1
            before = f32(0)
            for x in range(width):
                value = ink[number, y, x]
                if first + x >= 0:
                    slid[number, y, index(first + x)] = before * rest + value * fraction
                before = value
            slid[number, y, first + width] = before * rest


@inlined
def _pixels_under(edges: np.ndarray, cell: int, pixels: int) -> range:
    return range(max(0, int(edges[cell])), min(pixels, int(np.ceil(edges[cell + 1]))))


@inlined
def _share(edges: np.ndarray, scale: float, cell: int, pixel: int) -> float:
    """One entry of `_cell_shares`."""
    start = edges[cell] - f32(pixel)
    stop = edges[cell + 1] - f32(pixel)
    return np.float64(((stop if stop < 1 else f32(1)) - (start if start > 0 else f32(0))) * scale)


@inlined
def _cover(
    ink: np.ndarray, edges: np.ndarray, scale: np.ndarray, cells: int, across: np.ndarray, out: np.ndarray
) -> None:
    """Along the rows into `across`, and then down the columns into `out`. Both are flat, with `cells` to a row."""
    height, width = ink.shape
    down_edges = edges[0]
    across_edges = edges[1]
    top = max(0, int(down_edges[0]))
    bottom = max(top, min(height, int(np.ceil(down_edges[cells]))))
    for place in range(height * cells):
        across[place] = 0
    for cell in range(cells):
        for x in _pixels_under(across_edges, cell, width):
            share = _share(across_edges, scale[1], cell, x)
            for y in range(top, bottom):
                across[index(y * cells + cell)] += share * ink[index(y), index(x)]
    for place in range(cells * cells):
        out[place] = 0
    for cell in range(cells):
        for y in _pixels_under(down_edges, cell, height):
            share = _share(down_edges, scale[0], cell, y)
            for x in range(cells):
                out[index(cell * cells + x)] += share * across[index(y * cells + x)]


@compiled
def cover(ink: np.ndarray, chosen: np.ndarray, edges: np.ndarray, scales: np.ndarray, light: np.ndarray) -> None:
    across = np.empty(ink.shape[1] * SIDE)
    rows = light.reshape(len(light), SIDE * SIDE)
    for place, number in enumerate(chosen):
        _cover(ink[number], edges[place], scales[place], SIDE, across, rows[number])


@inlined
def _greater(one: float, other: float) -> float:
    return one if one > other else other


@compiled
def _broaden(grid: np.ndarray, square: bool, amount: float, broader: np.ndarray) -> None:
    """One step of `pen.broaden`."""
    for place in range(STRIDE + 1, STRIDE * (FINE + 1) - 1):
        value = grid[place]
        grown = _greater(
            _greater(grid[place - 1], grid[place + 1]), _greater(grid[place - STRIDE], grid[place + STRIDE])
        )
        if square:
            grown = _greater(grown, _greater(grid[place - STRIDE - 1], grid[place - STRIDE + 1]))
            grown = _greater(grown, _greater(grid[place + STRIDE - 1], grid[place + STRIDE + 1]))
        broader[place] = value + (_greater(grown, value) - value) * amount
    for y in range(1, FINE + 1):
        broader[y * STRIDE] = 0
        for x in range(FINE + 1, STRIDE):
            broader[y * STRIDE + x] = 0


@compiled
def cover_broadly(
    ink: np.ndarray,
    chosen: np.ndarray,
    edges: np.ndarray,
    scales: np.ndarray,
    drawn: np.ndarray,
    radius: np.ndarray,
    light: np.ndarray,
) -> None:
    """What `with_a_broad_pen` does to fine strokes."""
    across = np.empty(ink.shape[1] * FINE)
    detailed = np.empty(FINE * FINE)
    grid = np.zeros(STRIDE * (FINE + 2), np.float32)
    broader = np.zeros(STRIDE * (FINE + 2), np.float32)
    for place, number in enumerate(chosen):
        _cover(ink[number], edges[place], scales[place], FINE, across, detailed)
        strength = drawn[number]
        if strength != 1:
            for pixel in range(FINE * FINE):
                detailed[pixel] /= strength
        for y in range(FINE):
            for x in range(FINE):
                value = detailed[y * FINE + x]
                grid[(y + 1) * STRIDE + x + 1] = value if value < 1 else 1.0
        for step in range(int(np.ceil(radius[number]))):
            _broaden(grid, step % 2 == 1, f32(min(radius[number] - step, 1)), broader)
            grid, broader = broader, grid
        for row in range(SIDE):
            for column in range(SIDE):
                total = f32(0)
                for y in range(DETAIL):
                    for x in range(DETAIL):
                        total += grid[(row * DETAIL + y + 1) * STRIDE + column * DETAIL + x + 1]
                light[number, row, column] = total / f32(DETAIL**2)
