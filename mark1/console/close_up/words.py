"""What the close-up says: the probe's reading, and what this unit does at the present stage."""

from typing import NamedTuple

from ...hardware.retina import SIDE
from ...i18n.language import N_, _, number
from ..monitor import Stage
from ..probe_points import Node, ProbePoint
from ..wording import paragraph, signed
from .measures import amps, ohms, volts
from .unit import CloseUnit

METER_FIGURES = 4
NOTHING = "—"
NAMES = {
    Node.CELL: N_("Photocell {number}"),
    Node.CORD: N_("Cord {number}"),
    Node.COIL: N_("Relay coil"),
    Node.HIGH: N_("Plus supply"),
    Node.LOW: N_("Minus supply"),
    Node.WIPER: N_("Wiper"),
    Node.RESISTOR: N_("Resistor"),
    Node.BUS: N_("Bus"),
    Node.OUTPUT: N_("R-unit's input"),
    Node.REFERENCE: N_("Level to beat"),
}
# The stage at which the signal reaches each node. The others have their volts all the time.
REACHED_AT = {
    Node.CORD: Stage.S_UNITS,
    Node.COIL: Stage.A_UNITS,
    Node.RESISTOR: Stage.SUMS,
    Node.BUS: Stage.SUMS,
    Node.OUTPUT: Stage.SUMS,
    Node.REFERENCE: Stage.SUMS,
}
OF_A_DIAL = (Node.HIGH, Node.LOW, Node.WIPER, Node.RESISTOR)
ALWAYS_CLOSED = N_("The bias has no photocells. Its contact is always closed.")
NO_DIAL = N_("It is in no source set, so it has no dial.")


class ProbeReading(NamedTuple):
    name: str
    figure: str
    meaning: str


def name_of(point: ProbePoint) -> str:
    return _(NAMES[point.node]).format(number=number(point.cord + 1))


def figure_at(unit: CloseUnit, point: ProbePoint, figures: int = 3) -> str:
    """The volts there, or the coil's current. Empty if there is nothing to read yet."""
    readings = unit.readings
    if unit.stage < REACHED_AT.get(point.node, Stage.LIGHT) or (point.node in OF_A_DIAL and not unit.has_dial):
        return ""
    if point.node is Node.COIL:
        return "" if unit.is_bias or unit.is_pulled else amps(readings.coil_amps, figures)
    if point.node is Node.CELL:
        return volts(readings.cords[point.cord].cell_volts, figures)
    if point.node is Node.CORD:
        return volts(readings.cords[point.cord].volts, figures)
    at_node = {
        Node.HIGH: readings.high_volts,
        Node.LOW: readings.low_volts,
        Node.WIPER: readings.wiper_volts if unit.stage >= Stage.SUMS else readings.open_volts,
        Node.RESISTOR: readings.contact_volts,
        Node.BUS: readings.junction_volts,
        Node.OUTPUT: readings.bus_volts,
        Node.REFERENCE: unit.volts_to_beat,
    }
    return volts(at_node[point.node], figures)


def reading_at(unit: CloseUnit, point: ProbePoint) -> ProbeReading:
    return ProbeReading(name_of(point), figure_at(unit, point, METER_FIGURES) or NOTHING, _meaning(unit, point))


def _meaning(unit: CloseUnit, point: ProbePoint) -> str:
    readings = unit.readings
    if point.node in OF_A_DIAL and not unit.has_dial:
        return _(NO_DIAL)
    if unit.stage < REACHED_AT.get(point.node, Stage.LIGHT):
        return _("The signal has not come this far. Press STEP.")
    match point.node:
        case Node.CELL:
            cord = readings.cords[point.cord]
            row, column = divmod(cord.s_unit, SIDE)
            return _("Row {row}, column {column}: {lux} lux, {ohms}. It is on above {volts}.").format(
                row=row + 1,
                column=column + 1,
                lux=number(cord.lux),
                ohms=ohms(cord.cell_ohms),
                volts=volts(cord.reference_volts),
            )
        case Node.CORD:
            return _("It carries {amps} to the relay's coil.").format(amps=amps(readings.cords[point.cord].amps))
        case Node.COIL:
            return _unusual_relay(unit) or _("The cords' currents add up here. It closes above {amps}.").format(
                amps=amps(readings.pull_in_amps)
            )
        case Node.HIGH | Node.LOW:
            return _("One end of the potentiometer. The wiper slides between the two.")
        case Node.WIPER:
            travel = unit.hardware.memory.travel
            place = _("The weight: {wiper} of ±{travel} steps.")
            place = place.format(wiper=signed(round(readings.turned * travel)), travel=number(travel))
            return paragraph(place, _("That was before the motors ran.") if unit.steps_driven else "")
        case Node.RESISTOR if not readings.closed:
            return _("The contact is open, so no current flows.")
        case Node.RESISTOR:
            return _("Ohm's law: {volts} ÷ {ohms} = {amps}.").format(
                volts=volts(readings.contact_volts - readings.junction_volts),
                ohms=ohms(readings.resistor_ohms),
                amps=amps(readings.amps),
            )
        case Node.BUS if unit.hardware.circuit.means:
            return _("The mean of the wipers with closed contacts, less what its load draws.")
        case Node.BUS:
            words = _("An amplifier holds it at 0 V. The currents into it add up to {amps}.")
            return words.format(amps=amps(readings.total_amps))
        case Node.OUTPUT if unit.hardware.circuit.means:
            return _("The bus goes straight to the R-unit.")
        case Node.OUTPUT:
            return _("The weighted sum. The amplifier gives {amps} × {ohms}.").format(
                amps=amps(readings.total_amps), ohms=ohms(unit.hardware.circuit.feedback)
            )
    level = _("Its strongest rival's input.") if unit.has_rival else _("The R-unit's threshold.")
    offset = _("Its own offset of {volts} is taken off.").format(volts=volts(readings.offset_volts))
    return paragraph(level, offset if readings.offset_volts else "")


def stage_in_words(unit: CloseUnit) -> str:
    """One sentence for each of the six stages. A mere look has no motors, so it invites the visitor to go on."""
    is_a_look = unit.trial.target is None and not unit.trial.forced
    if is_a_look:
        return _("Touch any part to probe it. Drag the wiper to turn it. STEP follows a trial.")
    tell = (_light, _cords, _relay, _current, _verdict, _motor)[unit.stage]
    return _("{stage} of 6: {sentence}").format(stage=unit.stage + 1, sentence=tell(unit))


def _light(unit: CloseUnit) -> str:
    return _unusual_relay(unit) or _("Light lowers the resistance of the photocells that it falls on.")


def _cords(unit: CloseUnit) -> str:
    lit = [cord.sign for cord in unit.readings.cords if cord.on]
    words = _("Lit cells send current down their cords: {plus} for, and {minus} against.")
    return _unusual_relay(unit) or words.format(plus=number(lit.count(1)), minus=number(lit.count(-1)))


def _relay(unit: CloseUnit) -> str:
    if unit.fires:
        words = _("{count} reaches θ = {threshold}, so the contact closes.")
    else:
        words = _("{count} is below θ = {threshold}, so the contact stays open.")
    return _unusual_relay(unit) or words.format(count=signed(unit.count), threshold=unit.hardware.association.threshold)


def _unusual_relay(unit: CloseUnit) -> str:
    if unit.is_bias:
        return _(ALWAYS_CLOSED)
    return _("This unit is pulled from its socket, so its contact stays open.") if unit.is_pulled else ""


def _current(unit: CloseUnit) -> str:
    if not unit.has_dial:
        return _(NO_DIAL)
    if not unit.fires:
        return _("The contact is open, so no current flows.")
    return _("The wiper sends {amps} through the resistor into the bus.").format(amps=amps(unit.amps))


def _verdict(unit: CloseUnit) -> str:
    if unit.hardware.response.has_meter:
        return _("{volts} goes to the meter, where the nearest level wins.").format(
            volts=volts(unit.readings.bus_volts)
        )
    words = (
        _("{volts} against {level}: the R-unit is on.")
        if unit.is_on
        else _("{volts} against {level}: the R-unit is off.")
    )
    verdict = words.format(volts=volts(unit.readings.bus_volts), level=volts(unit.volts_to_beat))
    return paragraph(verdict, _("Its half lost, and is cut off.") if unit.is_cut_off else "")


def _motor(unit: CloseUnit) -> str:
    if not unit.has_dial:
        return _(NO_DIAL)
    if unit.is_jammed:
        return _("Its motor is jammed.")
    if not unit.steps_driven:
        return _("This wiper stays where it is.")
    before = round(unit.readings.turned * unit.hardware.memory.travel)
    words = _("The motor turns the wiper from {before} to {after}.")
    return words.format(before=signed(before), after=signed(before + unit.steps_driven))
