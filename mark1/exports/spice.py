"""A machine as a SPICE netlist, with a part for each part. docs/circuit.md names the nodes.

The netlist is told only the light on each photocell. From that, ngspice works out which units fire, and every bus.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from ..errors import Mark1Error
from ..files.storage import write_text
from ..hardware import photocell
from ..hardware.mark1 import Mark1
from ..hardware.meter import Meter
from ..hardware.probe import CORD_OHMS, JACK_VOLTS, pull_in_amps
from ..hardware.response import FINE
from ..hardware.retina import CELLS
from .order import Order, Written

FILES = ["machine.cir"]
# Counts of cords and potentiometers. ngspice's time grows faster than their square.
MANY_PARTS = 20_000
MOST_PARTS = 200_000

# SPICE has no perfect parts. These come near enough to move no bus by a millivolt.
LEAST_OHMS = 1e-5
CLOSED_SHARE = 1e-7  # a closed contact's ohms, beside a summing resistor's. Any less is lost in rounding
OPEN_OHMS = 1e24
AMPLIFIER_GAIN = 1e12
NO_LOAD_OHMS = 1e13


def write(order: Order) -> Written:
    hardware = order.trainer.hardware
    if not hardware.response.classes:
        raise Mark1Error("This machine has no classes, so its circuit would answer nothing. Train it first.")
    if (parts := len(hardware.plugboard) + int(hardware.memory.fitted.sum())) > MOST_PARTS:
        raise Mark1Error(
            f"This machine has {parts:,} cords and potentiometers, and a netlist may have {MOST_PARTS:,}. "
            "Train one with fewer A-units, such as the built-in 'circuit'."
        )
    notes = ["To solve it, run 'ngspice -b machine.cir' there. The camera and the motors are not in it."]
    if parts > MANY_PARTS:
        notes.append(f"With {parts:,} cords and potentiometers, ngspice may need from minutes to hours.")
    light = order.light
    if light is None:
        light = np.zeros(CELLS, np.uint8)
        notes.append("Its photocells are in the dark. To light them, give --picture.")
    if not hardware.circuit.enabled:
        notes.append("This machine has ideal sums, so its parts are perfect and each wiper has a buffer.")
    write_text(order.folder / FILES[0], netlist(hardware, light))
    return Written(FILES, notes)


def netlist(hardware: Mark1, light: np.ndarray) -> str:
    units = range(hardware.response.units)
    lines = [
        "A Mark I Perceptron. The values are those of the simulator mark1, and not of the real machine",
        *_legend(hardware),
        *_supplies(hardware),
        *_retina(hardware, light),
        *_a_units(hardware),
        *(line for bank in units for line in _bank(hardware, bank)),
        *_comparators(hardware),
        analysis([*(f"r{bank}" for bank in units), *(f"lamp{bank}" for bank in units)]),
    ]
    return "\n".join(lines) + "\n"


def comment(text: str) -> str:
    """A line break in a class's name must not start a line that ngspice would obey."""
    return "* " + "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def resistor(name: str, one_end: str, other_end: str, ohms: float) -> str:
    return f"R{name} {one_end} {other_end} {max(ohms, LEAST_OHMS):.12g}"


def potentiometer(name: str, ohms: float, turned: float) -> str:
    """Between the nodes `high` and `low`, with its wiper at `w` + name. `turned` runs from −1 to 1."""
    upper = resistor(f"u{name}", "high", f"w{name}", ohms * (1 - turned) / 2)
    lower = resistor(f"l{name}", f"w{name}", "low", ohms * (1 + turned) / 2)
    return f"{upper}\n{lower}"


def analysis(nodes: Iterable[str]) -> str:
    """The end of a netlist: solve it, and print these nodes' volts."""
    prints = [f"print v({node})" for node in nodes]
    options = ".options reltol=1e-6 pivtol=1e-30 norefvalue"  # open contacts conduct less than the usual least pivot
    return "\n".join(["", options, ".control", "set numdgt=9", "op", *prints, "quit", ".endc", ".end"])


def _legend(hardware: Mark1) -> Iterator[str]:
    if isinstance(meter := hardware.response, Meter):
        yield comment("v(r0) drives the meter. The class whose volts are nearest is the answer:")
        for name, volts in zip(meter.classes, meter.marks * hardware.circuit.volts_per_step(hardware.memory.travel)):
            yield comment(f'"{name}": {volts:.6g}')
        return
    yield comment("v(r0) is the bus of R-unit 0, and v(lamp0) is 1 if that R-unit is on. The lamps of each class:")
    for name, word in zip(hardware.response.classes, hardware.response.code):
        lamps = " ".join(f"lamp{unit}" for unit in np.flatnonzero(word))
        yield comment(f'"{name}": {lamps or "none"}')


def _supplies(hardware: Mark1) -> Iterator[str]:
    low, high = hardware.circuit.supplies
    yield "\n* Supplies: two for the potentiometers, and one for the photocells"
    yield f"Vhigh high 0 {high}"
    yield f"Vlow low 0 {low}"
    yield f"Vcells cells 0 {hardware.retina.supply}"


def _retina(hardware: Mark1, light: np.ndarray) -> Iterator[str]:
    retina = hardware.retina
    signal = f"max(0, sensitivity * pwr(lux / {photocell.RATED_LUX}, {retina.exponent}) + noise)"
    yield "\n* An S-unit: a photocell, its divider, a comparator, and an inverter for the inhibitory jacks"
    yield ".subckt s_unit cells middle plus minus lux=0 reference=0 sensitivity=1 noise=0"
    yield f"Rcell cells middle {{1 / (1 / {photocell.DARK_OHMS} + {signal} / {photocell.LIT_OHMS})}}"
    yield resistor("divider", "middle", "0", photocell.DIVIDER_OHMS)
    yield "Vreference level 0 {reference}"
    yield f"Bcompare plus 0 V = v(middle) > v(level) ? {JACK_VOLTS} : 0"
    yield "Einvert minus 0 plus 0 -1"
    yield ".ends"

    yield "\n* The retina, row by row from the top left. A dead cell has no supply, and a stuck one is shorted"
    noise = retina.noise_in_glance(light[None])[0]
    references = _references(hardware, light)
    for cell in range(CELLS):
        values = {"lux": light[cell] / 255 * retina.white_lux, "reference": references[cell]}
        if retina.sensitivity[cell] != 1:
            values["sensitivity"] = retina.sensitivity[cell]
        if retina.noise:
            values["noise"] = noise[cell]
        given = " ".join(f"{name}={value:.12g}" for name, value in values.items())
        yield f"Xs{cell} {'0' if retina.dead[cell] else 'cells'} c{cell} s{cell} n{cell} s_unit {given}"
        if retina.stuck[cell] and not retina.dead[cell]:
            yield resistor(f"stuck{cell}", "cells", f"c{cell}", photocell.SHORTED_OHMS)


def _references(hardware: Mark1, light: np.ndarray) -> np.ndarray:
    """Half a microvolt above each threshold, so that a cell which is exactly at it stays off."""
    retina = hardware.retina
    # An ideal retina tells apart what is less than a microvolt, and may have a cell on within that.
    at_threshold = photocell.microvolts(retina.ohms(retina.settled(light[None])[0]), retina.supply) == retina.references
    barely_on = at_threshold & retina.glance(light[None])[0]
    return (retina.references + np.where(barely_on, -0.5, 0.5)) * photocell.MICRO


def _a_units(hardware: Mark1) -> Iterator[str]:
    board = hardware.plugboard
    yield "\n* The A-units. Each is a relay, whose coil carries the sum of its cords' currents"
    closed_ohms = CLOSED_SHARE * hardware.circuit.resistor
    yield f".model contact csw it={pull_in_amps(hardware):.12g} ih=0 ron={closed_ohms:g} roff={OPEN_OHMS:g}"
    for unit in range(board.units):
        yield f"Va{unit} a{unit} 0 0"
    yield "\n* The plugboard. A cord from a jack s excites, and one from a jack n inhibits"
    for wire, (cell, unit, sign) in enumerate(board.table().tolist()):
        yield resistor(f"cord{wire}", f"s{cell}" if sign > 0 else f"n{cell}", f"a{unit}", CORD_OHMS)


def _bank(hardware: Mark1, bank: int) -> Iterator[str]:
    circuit = hardware.circuit
    memory = hardware.memory
    bus = f"r{bank}" if circuit.means else f"bus{bank}"
    yield f"\n* The bank of {hardware.response.label(bank)}: each potentiometer, its contact and its summing resistor"
    for unit in np.flatnonzero(memory.fitted[bank]).tolist():
        is_bias = unit == hardware.association.units
        name = f"{bank}_{'bias' if is_bias else unit}"
        yield potentiometer(name, circuit.potentiometer, memory.positions[bank, unit] / memory.travel)
        source = f"w{name}"
        if not circuit.enabled:
            yield f"Ebuffer{name} b{name} 0 {source} 0 1"
            source = f"b{name}"
        if is_bias:
            yield resistor(f"s{name}", source, bus, circuit.resistors[bank, unit])
        elif not hardware.association.pulled[unit]:
            yield f"W{name} {source} k{name} Va{unit} contact"
            yield resistor(f"s{name}", f"k{name}", bus, circuit.resistors[bank, unit])

    if circuit.means:
        yield "* The bus is left to itself, and gives the mean"
        yield resistor(f"load{bank}", bus, "0", circuit.load if circuit.enabled else NO_LOAD_OHMS)
    else:
        yield "* An amplifier holds the bus at 0 V, and a second turns its output the right way up: the sum"
        yield f"Eamplify{bank} out{bank} 0 0 {bus} {AMPLIFIER_GAIN:g}"
        yield resistor(f"feedback{bank}", f"out{bank}", bus, circuit.feedback)
        yield f"Einvert{bank} r{bank} 0 out{bank} 0 -1"


def _comparators(hardware: Mark1) -> Iterator[str]:
    response = hardware.response
    circuit = hardware.circuit
    step = circuit.volts_per_step(hardware.memory.travel)
    whole_steps = not (circuit.enabled or circuit.means)
    tie = f"{step / (2 if whole_steps else 2 * FINE):.6g}"  # volts that are nearer than this count as equal
    yield "\n* The R-units: each is a comparator, with its offset"
    for unit, offset in enumerate(circuit.offsets):
        yield f"Voffset{unit} in{unit} r{unit} {offset:.12g}"

    if response.strongest_wins:
        yield "* The strongest wins, and of equals the first. best3 is the highest of in0 to in3"
        yield "Bbest0 best0 0 V = v(in0)"
        for unit in range(1, response.units):
            yield f"Bbest{unit} best{unit} 0 V = max(v(best{unit - 1}), v(in{unit}))"
    elif not response.halves:
        yield f"Vthreshold threshold 0 {response.threshold * step:.12g}"
    for unit in range(response.units):
        yield f"Blamp{unit} lamp{unit} 0 V = {_is_on(hardware, unit, tie)} ? 1 : 0"


def _is_on(hardware: Mark1, unit: int, tie: str) -> str:
    response = hardware.response
    if response.halves:
        is_1_half = unit % 2
        return f"v(in{unit}, in{unit - 1}) > {tie}" if is_1_half else f"v(in{unit + 1}, in{unit}) <= {tie}"
    if not response.strongest_wins:
        return f"v(in{unit}, threshold) > {tie}"
    unbeaten = f"v(best{response.units - 1}, in{unit}) <= {tie}"
    return f"({unbeaten} && v(in{unit}, best{unit - 1}) > {tie})" if unit else unbeaten
