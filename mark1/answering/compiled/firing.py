"""Which A-units fire, compiled. Activity is one bit for each A-unit."""

from typing import NamedTuple

import numpy as np
from numba import njit

from ...hardware.retina import CELLS
from ...speed.compiler import jit
from ...speed.simd import add, count_bits, load, push_bit, push_byte, store, where_set, zeros, zeros_like

STIMULI = 64  # that go through the plugboard side by side
NO_WIRE = 2 * CELLS
# For each byte, the places of its set bits, followed by the others.
SET_BITS = np.array([sorted(range(8), key=lambda bit: not (byte >> bit) & 1) for byte in range(256)], np.uint32)

compiled = jit(nogil=True, error_model="numpy")
inlined = njit(inline="always")


class Lists(NamedTuple):
    """The firing units of several trials, end to end. Each list closes with the bias unit."""

    units: np.ndarray
    starts: np.ndarray


@inlined
def _turn_on_its_side(eight_cells: np.ndarray, gathered: np.ndarray, signals: np.ndarray) -> None:
    """From a row for each stimulus to a row for each cell. `gathered` holds eight stimuli in the bits of a byte."""
    words = gathered.view(np.uint64)
    words[:] = 0
    for stimulus in range(len(eight_cells)):
        shift = np.uint64(stimulus % 8)
        for word in range(CELLS // 8):
            words[stimulus // 8, word] |= eight_cells[stimulus, word] << shift
    for cell in range(CELLS):
        lit = np.int64(0)
        for eighth in range(STIMULI // 8):
            lit |= np.int64(gathered[eighth, cell]) << (8 * eighth)
        store(signals, cell * STIMULI, where_set(lit, 1))
        store(signals, (CELLS + cell) * STIMULI, where_set(lit, -1))


@compiled
def fire(s_units: np.ndarray, wire_rows: np.ndarray, threshold: int, present: np.ndarray, out: np.ndarray) -> None:
    """`wire_rows` names, for each wire of each unit, a row of `signals`: a cell, its negative, or nothing."""
    signals = np.zeros((NO_WIRE + 1, STIMULI), np.int8)
    lanes = np.empty(STIMULI, np.uint64)
    eight_cells = s_units.view(np.uint64)
    gathered = np.empty((STIMULI // 8, CELLS), np.uint8)
    for first in range(0, len(s_units), STIMULI):
        count = min(STIMULI, len(s_units) - first)
        _turn_on_its_side(eight_cells[first : first + count], gathered, signals)
        for word in range(len(present)):
            words = zeros(64, STIMULI)
            for eighth in range(7, -1, -1):
                byte = zeros(8, STIMULI)
                for bit in range(7, -1, -1):
                    unit = np.uint64(64 * word + 8 * eighth + bit)
                    net_input = zeros(8, STIMULI)
                    for wire in range(wire_rows.shape[1]):
                        net_input = add(net_input, load(signals, wire_rows[unit, wire] * STIMULI, STIMULI))
                    byte = push_bit(byte, net_input, threshold)
                words = push_byte(words, byte)
            store(lanes, 0, words)
            for stimulus in range(count):
                out[first + stimulus, word] = lanes[stimulus] & present[word]


@compiled
def list_active(activity: np.ndarray, rows: np.ndarray, bias: int, set_bits: np.ndarray) -> Lists:
    """Eight units at a time and without a branch: what is written past the count is overwritten.

    `set_bits` is SET_BITS, in the type that the lists are to have.
    """
    words = activity.view(np.uint64)
    starts = np.zeros(len(rows) + 1, np.int64)
    for trial, row in enumerate(rows):
        count = 1
        for place in range(words.shape[1]):
            count += count_bits(words[row, place])
        starts[trial + 1] = starts[trial] + count
    units = np.empty(starts[-1] + 8, set_bits.dtype)
    for trial, row in enumerate(rows):
        count = starts[trial]
        first = zeros_like(set_bits, 8)
        for place in range(activity.shape[1]):
            byte = activity[row, place]
            store(units, count, add(load(set_bits, byte * 8, 8), first))
            count = count + count_bits(byte)
            first = add(first, 8)
        units[count] = bias
    return Lists(units, starts)
