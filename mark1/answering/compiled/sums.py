"""The R-units' sums, compiled.

Here the wipers lie on their side: a row for each A-unit, holding its wiper in every bank. The sums of
16 banks then cost one vector addition for each active unit, and silent units cost nothing. The narrower
the wipers' numbers, the more of them fit the processor's cache.
"""

import numpy as np
from numba import njit

from ...speed.compiler import jit
from ...speed.simd import add, load, store, zeros, zeros_like
from .firing import Lists

BANKS = 16  # that are summed side by side
CACHE_LINE = 64  # bytes

inlined = njit(inline="always")


def on_its_side(positions: np.ndarray, reach: int) -> np.ndarray:
    """A row for each A-unit, padded to whole vectors that do not straddle a cache line."""
    kind = np.dtype(np.int16 if reach < 2**15 else np.int32)
    shape = positions.shape[1], -(-len(positions) // BANKS) * BANKS
    size = shape[0] * shape[1] * kind.itemsize
    room = np.zeros(size + CACHE_LINE, np.uint8)
    start = -room.ctypes.data % CACHE_LINE
    turned = room[start : start + size].view(kind).reshape(shape)
    turned[:, : len(positions)] = positions.T
    return turned


@inlined
def add_up(wipers: np.ndarray, active: np.ndarray, safe: int, sums: np.ndarray) -> None:
    """One trial's sums, taking `safe` wipers at a time."""
    width = wipers.shape[1]
    count = len(active)
    if width == BANKS and count <= safe:  # the usual case, which needs no multiplication and only one loop
        whole = zeros_like(wipers, BANKS)
        for unit in active:
            whole = add(whole, load(wipers, unit * BANKS, BANKS))
        store(sums, 0, add(zeros(64, BANKS), whole))
        return
    for bank in range(0, width, BANKS):
        total = zeros(64, BANKS)
        start = 0
        while start < count:
            stop = min(count, start + safe)
            part = zeros_like(wipers, BANKS)
            for place in range(np.uint64(start), np.uint64(stop)):
                part = add(part, load(wipers, active[place] * width + bank, BANKS))
            total = add(total, part)
            start = stop
        store(sums, bank, total)


@inlined
def safe_count(wipers: np.ndarray, peak: int) -> int:
    """How many wipers can be added in their own narrow type, if none stands beyond `peak`."""
    return np.iinfo(wipers.dtype).max // max(1, peak)


@jit(nogil=True, error_model="numpy")
def add_up_each(lists: Lists, wipers: np.ndarray, peak: int, out: np.ndarray) -> None:
    for trial in range(len(out)):
        add_up(wipers, lists.units[lists.starts[trial] : lists.starts[trial + 1]], safe_count(wipers, peak), out[trial])
