"""Lays the plugboard and the wipers out as the compiled code wants them, and shares the slides among the cores."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from ...hardware.mark1 import Mark1
from ...hardware.retina import CELLS, Retina
from ...speed.cores import cores
from ..wire_tables import wires_by_unit
from .firing import NO_WIRE, SET_BITS, STIMULI, Lists, fire, list_active
from .sums import add_up_each, on_its_side

BLOCK_BITS = 1 << 26  # slides × A-units in one piece of work
LIST_BITS = 1 << 22  # the same for lists of firing units, which are larger and should stay in the cache
MOST_SLIDES = 4096  # in one piece of either kind
WORD = 64  # A-units whose activity is packed into one number
FEW_SLIDES = 1024  # for which `least_light` costs more than it saves


class AnsweringTwin:
    def __init__(self, hardware: Mark1) -> None:
        self.hardware = hardware
        units = hardware.association.units
        cells, signs = wires_by_unit(hardware)
        padding = -units % WORD
        rows = np.where(signs == 0, NO_WIRE, cells + CELLS * (signs < 0))
        self._wire_rows = np.pad(rows, ((0, padding), (0, 0))).astype(np.uint16)
        self._present = np.packbits(np.pad(~hardware.association.pulled, (0, padding)), bitorder="little").view("u8")
        self._set_bits = SET_BITS.astype(np.uint16 if units < 2**16 else np.uint32)
        self.block = int(np.clip(BLOCK_BITS // units // STIMULI * STIMULI, STIMULI, MOST_SLIDES))
        self.list_block = int(np.clip(LIST_BITS // units, 1, MOST_SLIDES))

    def fire(self, s_units: np.ndarray, out: np.ndarray | None = None) -> np.ndarray:
        """Packed activity: a row of bytes for each slide."""
        out = np.empty((len(s_units), 8 * len(self._present)), np.uint8) if out is None else out
        threshold = int(self.hardware.association.threshold)
        cells = np.ascontiguousarray(s_units).view(np.uint8)
        fire(cells, self._wire_rows, threshold, self._present, out.view(np.uint64))
        return out

    def firing(self, activity: np.ndarray, rows: np.ndarray) -> Lists:
        """The units that fire in these rows of packed activity."""
        return list_active(activity, rows, self.hardware.association.units, self._set_bits)

    def activity(self, slides: np.ndarray) -> np.ndarray:
        """For light levels, or for S-units if `slides` is boolean. On all cores."""
        out = np.empty((len(slides), 8 * len(self._present)), np.uint8)
        self._in_blocks(len(slides), lambda part: self.fire(self._s_units(slides[part]), out[part]))
        return out

    def sums(self, light: np.ndarray, positions: np.ndarray) -> np.ndarray:
        peak = int(np.abs(positions).max(initial=0))
        wipers = on_its_side(positions, peak)
        out = np.empty((len(light), wipers.shape[1]), np.int64)

        def add_up_part(part: slice) -> None:
            activity = self.fire(self._s_units(light[part]))
            for rows in pieces(np.arange(len(activity)), self.list_block):
                add_up_each(self.firing(activity, rows), wipers, peak, out[part][rows[0] : rows[-1] + 1])

        self._in_blocks(len(light), add_up_part)
        return out[:, : len(positions)]

    def _s_units(self, slides: np.ndarray) -> np.ndarray:
        if slides.dtype == bool:
            return slides
        least = least_light(self.hardware.retina) if len(slides) > FEW_SLIDES else None
        return self.hardware.retina.glance(slides) if least is None else slides >= least

    def _in_blocks(self, count: int, work: Callable[[slice], object]) -> None:
        parts = [slice(start, start + self.block) for start in range(0, count, self.block)]
        with ThreadPoolExecutor(cores()) as pool:
            list((pool.map if len(parts) > 1 else map)(work, parts))


def least_light(retina: Retina) -> np.ndarray | None:
    """For each cell, the least light that turns it on. None if the cells are not as simple as that."""
    if retina.noise or type(retina) is not Retina:
        return None
    levels = np.arange(256, dtype=np.uint8)[:, None].repeat(CELLS, axis=1)
    on = retina.glance(levels)
    least = (~on).sum(axis=0, dtype=np.int16)
    return least if np.array_equal(on, levels >= least) else None


def pieces(numbers: np.ndarray, size: int) -> list[np.ndarray]:
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]
