"""The volts and currents all along one A-unit's way, from its photocells to an R-unit. Nothing here changes state.

    photocell ─▶ S-unit ─▶ cord ─▶ relay ─▶ contact: wiper ─▶ summing resistor ─▶ bus ─▶ comparator

A lit S-unit puts +1 V on its excitatory jacks and −1 V on its inhibitory ones. Each cord is a resistor into the coil of
the A-unit's relay, so the coil's current counts excitation minus inhibition. The values are ours.
"""

from dataclasses import dataclass

import numpy as np

from . import photocell
from .mark1 import Mark1
from .trial import Trial

JACK_VOLTS = 1.0
CORD_OHMS = 10_000.0
CORD_AMPS = JACK_VOLTS / CORD_OHMS


@dataclass(frozen=True)
class CordReading:
    s_unit: int
    sign: int
    lux: float  # on its photocell
    cell_ohms: float
    cell_volts: float  # at the middle of the cell's divider
    reference_volts: float  # above which the S-unit is on
    on: bool
    volts: float  # on the cord
    amps: float  # through it, into the relay's coil


@dataclass(frozen=True)
class Readings:
    cords: list[CordReading]  # none for the bias
    coil_amps: float
    pull_in_amps: float  # above which the relay closes
    closed: bool  # whether the contact carries this wiper to the bus
    low_volts: float  # the two supplies
    high_volts: float
    turned: float  # the wiper's place, from −1 at the low end to 1 at the high end
    open_volts: float  # the wiper, with nothing drawn from it
    wiper_volts: float  # the wiper, as its load bends it
    contact_volts: float  # between the contact and the summing resistor
    resistor_ohms: float
    amps: float  # through the summing resistor, toward the bus
    junction_volts: float  # where the summing resistors meet: 0 if an amplifier holds it there
    total_amps: float  # from all the closed contacts of this bank
    bus_volts: float  # what goes to the comparator, as in `Trial.volts`
    offset_volts: float  # what the comparator adds to that
    threshold_volts: float  # what an R-unit with no rival must be above


def pull_in_amps(machine: Mark1) -> float:
    """Halfway between the count of cords that fires an A-unit and the count that does not."""
    return (machine.association.threshold - 0.5) * CORD_AMPS


def probe(machine: Mark1, trial: Trial, a_unit: int, bank: int, wipers: np.ndarray | None = None) -> Readings:
    """The A-unit after the last is the bias. `wipers` are this bank's; by default, as they stood before the trial."""
    circuit = machine.circuit
    travel = machine.memory.travel
    if wipers is None:
        wipers = machine.memory.positions[bank] - trial.moved.get(bank, 0)
    closed = machine.response.inputs(trial.a_units)[bank]
    open_volts, source_ohms = circuit.source(wipers, travel)
    siemens = closed / (source_ohms + circuit.resistors[bank])
    if circuit.enabled:
        picoamps, picosiemens = circuit.branches(wipers, travel, bank)
        bus = float(circuit.settle(picoamps[closed].sum(), picosiemens[closed].sum()))
    else:
        count = max(1, closed.sum()) if circuit.means else 1
        bus = float(wipers[closed].sum(dtype=np.float64) / count * circuit.volts_per_step(travel))
    junction = bus if circuit.means else 0.0
    amps = (open_volts - junction) * siemens
    wiper = float(open_volts[a_unit] - amps[a_unit] * source_ohms[a_unit])
    cords = _cords(machine, trial, a_unit)
    low, high = circuit.supplies
    return Readings(
        cords=cords,
        coil_amps=sum(cord.amps for cord in cords),
        pull_in_amps=pull_in_amps(machine),
        closed=bool(closed[a_unit]),
        low_volts=low,
        high_volts=high,
        turned=float(wipers[a_unit] / travel),
        open_volts=float(open_volts[a_unit]),
        wiper_volts=wiper,
        contact_volts=wiper if closed[a_unit] else junction,
        resistor_ohms=float(circuit.resistors[bank, a_unit]),
        amps=float(amps[a_unit]),
        junction_volts=junction,
        total_amps=float(amps.sum()),
        bus_volts=bus,
        offset_volts=float(circuit.offsets[bank]),
        threshold_volts=machine.response.threshold * circuit.volts_per_step(travel),
    )


def _cords(machine: Mark1, trial: Trial, a_unit: int) -> list[CordReading]:
    retina = machine.retina
    only_a_look = trial.target is None and trial.forced is None
    signal = retina.settled(trial.light[None])[0] if only_a_look else retina.last_signal(trial.light, trial.number)
    ohms = retina.ohms(signal)
    cell_volts = photocell.microvolts(ohms, retina.supply) * photocell.MICRO
    reference_volts = retina.references * photocell.MICRO
    cords = []
    for wire in machine.plugboard.wires_to(a_unit):
        cell, _, sign = machine.plugboard[wire]
        on = bool(trial.s_units[cell])
        cords.append(
            CordReading(
                s_unit=cell,
                sign=sign,
                lux=int(trial.light[cell]) / 255 * retina.white_lux,
                cell_ohms=float(ohms[cell]),
                cell_volts=float(cell_volts[cell]),
                reference_volts=float(reference_volts[cell]),
                on=on,
                volts=on * sign * JACK_VOLTS,
                amps=on * sign * CORD_AMPS,
            )
        )
    return cords
