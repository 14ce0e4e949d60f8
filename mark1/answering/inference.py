"""Asks a machine about many slides at once. Nothing here changes its state."""

from collections.abc import Iterator

import numpy as np

from ..hardware.circuit import PICO
from ..hardware.mark1 import Mark1
from ..hardware.meter import Meter
from ..hardware.response import mean
from ..hardware.state import has_uncompiled_fault
from ..speed.budget import Budget
from .wire_tables import can_fire, wires_by_unit

BLOCK_UNITS = 1 << 22  # A-units × slides worked on at a time
FEWEST_UNITS = 1024  # a smaller machine gets no larger blocks, as its S-units need room too
FEW_SLIDES = 1000  # for which unpacking the compiled twin's bits costs more than it saves
SECONDS_PER_WIRE = 1e-9  # roughly, for one slide on the readable path


def activity_blocks(hardware: Mark1, light: np.ndarray) -> Iterator[np.ndarray]:
    if len(light) and has_uncompiled_fault(hardware, ["plugboard"]):  # the tables below would not know of it
        yield np.array([hardware.look(slide).a_units for slide in light])
        return
    cells, signs = wires_by_unit(hardware)
    size = max(1, BLOCK_UNITS // max(len(cells), FEWEST_UNITS))
    for start in range(0, max(1, len(light)), size):
        s_units = np.ascontiguousarray(hardware.retina.glance(light[start : start + size]).T)
        net_input = np.zeros((len(cells), s_units.shape[1]), np.int16)
        for slot in range(cells.shape[1]):
            net_input += s_units[cells[:, slot]] * signs[:, slot, None]
        yield hardware.association.fire(net_input.T)


def activity(hardware: Mark1, light: np.ndarray, budget: Budget | None = None) -> np.ndarray:
    """Which A-units fire: a row for each slide."""
    if len(light) > FEW_SLIDES and _worth_compiling(hardware, light, budget):
        from .compiled.answering_twin import AnsweringTwin

        packed = AnsweringTwin(hardware).activity(light)
        return np.unpackbits(packed, axis=1, count=hardware.association.units, bitorder="little").view(bool)
    return np.concatenate(list(activity_blocks(hardware, light)))


def sums(
    hardware: Mark1, light: np.ndarray, positions: np.ndarray | None = None, budget: Budget | None = None
) -> np.ndarray:
    """Each R-unit's sum (or mean) for each slide, with the wipers where they stand or at `positions`."""
    positions = hardware.memory.positions if positions is None else positions
    response = hardware.response
    if hardware.circuit.enabled:
        return np.concatenate([sums_in_circuit(hardware, rows, positions) for rows in activity_blocks(hardware, light)])
    if len(light) and has_uncompiled_fault(hardware, ["response"]):  # only the R-units themselves know of it
        return np.array([response.sums(positions, response.inputs(row)) for row in activity(hardware, light)])
    fitted = hardware.memory.fitted
    totals = _add_up(hardware, light, positions * fitted, budget)
    if response.means:
        return mean(totals, _add_up(hardware, light, fitted.astype(np.int32), budget))
    return totals


def sums_in_circuit(hardware: Mark1, a_units: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """The same from the circuit, given a row of A-units for each slide."""
    circuit = hardware.circuit
    memory = hardware.memory
    closed = np.ascontiguousarray(a_units, np.int64)

    def total(values: np.ndarray) -> np.ndarray:
        values = values * memory.fitted
        return np.einsum("sa,ra->sr", closed, values[:, :-1]) + values[:, -1]

    picoamps, picosiemens = circuit.remembered_branches(positions, memory.travel)
    volts = circuit.settle(total(picoamps), total(picosiemens) if circuit.means else 0)
    return circuit.in_steps(volts, memory.travel)


def _add_up(hardware: Mark1, light: np.ndarray, positions: np.ndarray, budget: Budget | None) -> np.ndarray:
    if len(positions) and _worth_compiling(hardware, light, budget):
        from .compiled.answering_twin import AnsweringTwin

        return AnsweringTwin(hardware).sums(light, positions)
    wipers = positions.T.astype(float)  # exact, as sums stay far below 2⁵³
    blocks = [block @ wipers[:-1] + wipers[-1] for block in activity_blocks(hardware, light)]
    return np.concatenate(blocks).astype(np.int64)


def worth(hardware: Mark1, positions: np.ndarray | None = None, banks: np.ndarray | slice = slice(None)) -> np.ndarray:
    """The steps that each potentiometer adds to its sum. In a circuit, that is its current, and not its position."""
    memory = hardware.memory
    circuit = hardware.circuit
    wipers = (memory.positions if positions is None else positions)[banks]
    if not circuit.enabled:
        return wipers * memory.fitted[banks]
    amps = circuit.branches(wipers, memory.travel, banks).picoamps * PICO
    return amps * circuit.resistor / memory.volts_per_step * memory.fitted[banks]


def bank_weights(hardware: Mark1, a_units: np.ndarray) -> np.ndarray:
    """How much a step counts in each bank. Where means compete, it counts for more in a set with few active units."""
    response = hardware.response
    if not response.means:
        return np.ones(response.units, np.int64)
    active = np.maximum(1, response.inputs(a_units).sum(axis=1))
    return active.max(initial=1) / active


def class_signs(hardware: Mark1) -> np.ndarray:
    """A row for each class: how each R-unit's sum counts toward its score."""
    response = hardware.response
    if isinstance(response, Meter):
        return response.marks[:, None] / response.top()
    code = response.code.astype(np.int64)
    return code if response.strongest_wins else 2 * code - 1


def scores_of(hardware: Mark1, sums: np.ndarray) -> np.ndarray:
    """A score for each class, the highest for the answer or what is nearest to one. Takes one row of sums or many."""
    response = hardware.response
    signs = class_signs(hardware).T
    if isinstance(response, Meter):  # this is −(sum − level)², scaled, and less the part that all classes share
        return (sums - response.marks / 2) * signs[0]
    return (sums - response.threshold) @ signs


def projection(hardware: Mark1, wipers: np.ndarray) -> np.ndarray:
    """One bank's wipers carried back along the wires: how much each cell counts for or against."""
    board = hardware.plugboard
    in_use = wipers[:-1] * ~hardware.association.pulled
    return np.bincount(board.s_unit, in_use[board.a_unit] * board.sign, len(hardware.retina.dead))


def class_projection(hardware: Mark1, number: int) -> np.ndarray:
    """The same for a class. In the historic layout each source set counts as the class's code says."""
    positions = hardware.memory.positions
    if hardware.response.strongest_wins:
        return projection(hardware, positions[number])
    return projection(hardware, class_signs(hardware)[number] @ positions)


def _worth_compiling(hardware: Mark1, light: np.ndarray, budget: Budget | None) -> bool:
    seconds = SECONDS_PER_WIRE * len(light) * len(hardware.plugboard)
    return can_fire(hardware) and (budget or Budget()).worth_it(seconds)
