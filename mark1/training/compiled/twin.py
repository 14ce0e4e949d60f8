"""Lays the hardware out as the compiled code wants it, and puts the result back."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np

from ...answering.inference import wires_by_unit
from ...hardware.mark1 import Mark1
from ...hardware.motors import NOMINAL_SPEED, STEP
from ...hardware.response import FINE
from ...hardware.retina import Retina
from ...speed.cores import cores
from .abilities import MODES, RULES, SYSTEMS
from .firing import CELLS, NO_WIRE, SET_BITS, Lists, fire, list_active
from .learning import BANKS, Rack, Rule, add_up, learn, scratch_for

BLOCK_BITS = 1 << 26  # slides × A-units in one piece of work
LIST_BITS = 1 << 22  # the same for lists of firing units, which are larger and should stay in the cache


class Twin:
    def __init__(self, hardware: Mark1) -> None:
        self.hardware = hardware
        units = hardware.association.units
        cells, signs = wires_by_unit(hardware)
        padding = -units % 64
        rows = np.where(signs == 0, NO_WIRE, cells + CELLS * (signs < 0))
        self._sockets = np.pad(rows, ((0, padding), (0, 0))).astype(np.uint16)
        self._present = np.packbits(np.pad(~hardware.association.pulled, (0, padding)), bitorder="little").view("u8")
        self._set_bits = SET_BITS.astype(np.uint16 if units < 2**16 else np.uint32)
        self.block = int(np.clip(BLOCK_BITS // units // 64 * 64, 64, 4096))
        self.list_block = int(np.clip(LIST_BITS // units, 1, 4096))

    def fire(self, s_units: np.ndarray, out: np.ndarray | None = None) -> np.ndarray:
        """Packed activity: a row of bytes for each slide."""
        out = np.empty((len(s_units), 8 * len(self._present)), np.uint8) if out is None else out
        threshold = int(self.hardware.association.threshold)
        cells = np.ascontiguousarray(s_units).view(np.uint8)
        fire(cells, self._sockets, threshold, self._present, out.view(np.uint64))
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
        wipers = _on_its_side(positions, peak)
        out = np.empty((len(light), wipers.shape[1]), np.int64)

        def add_up_part(part: slice) -> None:
            activity = self.fire(self._s_units(light[part]))
            for rows in pieces(np.arange(len(activity)), self.list_block):
                add_up(self.firing(activity, rows), wipers, peak, out[part][rows[0] : rows[-1] + 1])

        self._in_blocks(len(light), add_up_part)
        return out[:, : len(positions)]

    @contextmanager
    def learning(self) -> Iterator["Twin"]:
        """`learn` may be called inside. The hardware's wipers are brought up to date on the way out."""
        memory = self.hardware.memory
        motors = self.hardware.motors
        memory.unpark()
        wipers = _on_its_side(memory.positions, memory.travel)
        peak = np.array([np.abs(memory.positions).max()], np.int64)
        speed = motors.speed * ~motors.jammed
        self._rack = Rack(wipers, peak, memory.moment, memory.fitted, motors.remainder, speed, motors.slack)
        self._rule = self._read_rule()
        self._scratch = scratch_for(self._rack, len(memory.positions))
        try:
            yield self
        finally:
            memory.positions[:] = wipers[:, : len(memory.positions)].T

    def learn(self, lists: Lists, rows: np.ndarray, targets: np.ndarray) -> tuple[np.ndarray, int]:
        """Makes a trial on each of these rows. Returns the responses, and how many trials were corrected."""
        hardware = self.hardware
        responses = np.empty(len(targets), np.int64)
        arguments = lists, rows, targets, hardware.response.code, self._rack, self._rule, hardware.memory.age
        corrections, run_time = learn(*arguments, responses, self._scratch)
        hardware.trials += len(targets)
        hardware.memory.age += len(targets)
        hardware.corrections += corrections
        hardware.motors.run_time += run_time
        response = hardware.response
        return (responses if response.strongest_wins else response.read(responses)), corrections

    def _s_units(self, slides: np.ndarray) -> np.ndarray:
        if slides.dtype == bool:
            return slides
        least = least_light(self.hardware.retina) if len(slides) > 1024 else None
        return self.hardware.retina.glance(slides) if least is None else slides >= least

    def _in_blocks(self, count: int, work: Callable[[slice], object]) -> None:
        parts = [slice(start, start + self.block) for start in range(0, count, self.block)]
        with ThreadPoolExecutor(cores()) as pool:
            list((pool.map if len(parts) > 1 else map)(work, parts))

    def _read_rule(self) -> Rule:
        rule = self.hardware.reinforcement
        motors = self.hardware.motors
        response = self.hardware.response
        ideal = not (
            motors.backlash or motors.jammed.any() or motors.remainder.any() or (motors.speed != NOMINAL_SPEED).any()
        )
        scale = FINE if response.means else 1
        return Rule(
            mode=MODES.index(rule.mode),
            system=SYSTEMS.index(rule.system),
            rule=RULES.index(rule.rule),
            strongest_wins=response.strongest_wins,
            means=response.means,
            plain=bool(ideal and rule.system == "alpha" and not rule.decay),
            pulse=rule.pulse,
            pulse_limit=rule.pulse_limit,
            margin=rule.margin * scale,
            threshold=response.threshold * scale,
            beta_total=rule.beta_total,
            decay=round(rule.decay * STEP),
            travel=self.hardware.memory.travel,
            backlash=motors.backlash,
        )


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


def _on_its_side(positions: np.ndarray, reach: int) -> np.ndarray:
    """A row for each A-unit, padded to whole vectors that do not straddle a cache line."""
    kind = np.dtype(np.int16 if reach < 2**15 else np.int32)
    shape = positions.shape[1], -(-len(positions) // BANKS) * BANKS
    size = shape[0] * shape[1] * kind.itemsize
    room = np.zeros(size + 64, np.uint8)
    start = -room.ctypes.data % 64
    turned = room[start : start + size].view(kind).reshape(shape)
    turned[:, : len(positions)] = positions.T
    return turned
