"""One unit in words: an A-unit's wires and dials, or an R-unit's sum, lamp and strongest dials."""

import numpy as np

from ...hardware.plugboard import Plugboard
from ...hardware.response import other_half
from ...i18n.language import _, ngettext, number
from .. import dial_readings
from ..console import Console
from ..wording import paragraph, signed, with_sign
from .phrases import (
    Story,
    addition,
    before_the_motors,
    cut_off,
    lamps_read,
    nearest_level,
    quoted,
    r_name,
    strongest,
    terms_of,
    through_the_circuit,
)

MOST_NAMES = 4


def lit_cords(board: Plugboard, unit: int, s_units: np.ndarray) -> tuple[int, int]:
    """How many of an A-unit's excitatory cords lie on lit cells, and how many of its inhibitory ones."""
    wires = board.wires_to(unit)
    signs = board.sign[wires][s_units[board.s_unit[wires]]]
    return int((signs > 0).sum()), int((signs < 0).sum())


def a_unit_story(console: Console, unit: int) -> Story:
    hardware = console.trainer.hardware
    board = hardware.plugboard
    wires = board.wires_to(unit)
    excitation, inhibition = lit_cords(board, unit, console.monitor.shown.s_units)
    plus_cords = int((board.sign[wires] > 0).sum())
    minus_cords = len(wires) - plus_cords
    excite = ngettext(
        "{excitation} of its {plus_cords} excitatory (+) cord on lit cells.",
        "{excitation} of its {plus_cords} excitatory (+) cords on lit cells.",
        plus_cords,
    ).format(excitation=excitation, plus_cords=number(plus_cords))
    inhibit = ngettext(
        "{inhibition} of its {minus_cords} inhibitory (−) cord on lit cells.",
        "{inhibition} of its {minus_cords} inhibitory (−) cords on lit cells.",
        minus_cords,
    ).format(inhibition=inhibition, minus_cords=number(minus_cords))
    lines = [
        (_("EXCITE"), excite),
        (_("INHIBIT"), inhibit),
        (_("RESULT"), _result(console, unit, excitation, inhibition)),
    ]
    if hardware.memory.fitted[:, unit].any():
        lines.append((_("DIAL"), _dial(console, unit)))
        lines.append((_("EFFECT"), _effect(console, unit)))
    elif hardware.response.units:
        lines.append((_("DIAL"), _("It is in no source set, so it has no dial.")))
    return Story(_("A-unit {unit}").format(unit=number(unit)), lines)


def _result(console: Console, unit: int, excitation: int, inhibition: int) -> str:
    association = console.trainer.hardware.association
    formula = f"{excitation} − {inhibition} = {signed(excitation - inhibition)}"
    if association.pulled[unit]:
        words = _("{formula}, which goes nowhere: it is pulled from its socket.")
    elif console.monitor.shown.a_units[unit]:
        words = _("{formula}, which reaches θ = {threshold}: it fires.")
    else:
        words = _("{formula}, which is below θ = {threshold}: it is silent.")
    return words.format(formula=formula, threshold=association.threshold)


def _dial(console: Console, unit: int) -> str:
    hardware = console.trainer.hardware
    bank = dial_readings.bank_of(console, unit)
    wiper = round(dial_readings.wipers(console, bank)[unit])
    volts = with_sign(wiper * hardware.memory.volts_per_step, decimals=2)
    reading = _("{wiper} of ±{travel} steps, or {volts} V.").format(
        wiper=signed(wiper), travel=number(hardware.memory.travel), volts=volts
    )
    return paragraph(reading, _("Its motor is jammed.") if hardware.motors.jammed[bank, unit] else "")


def _effect(console: Console, unit: int) -> str:
    bank = dial_readings.bank_of(console, unit)
    if console.monitor.shown.a_units[unit]:
        words = _("It adds {weight} to the sum of {name}.")
        effect = words.format(weight=signed(dial_readings.wipers_seen(console, bank)[unit]), name=r_name(console, bank))
        silenced = _("Then the other half cuts it off.") if cut_off(console)[unit] else ""
        return paragraph(effect, before_the_motors(console), silenced)
    return _("It adds nothing to the sum of {name}.").format(name=r_name(console, bank))


def r_unit_story(console: Console, unit: int) -> Story:
    response = console.trainer.hardware.response
    terms = terms_of(console, unit)
    count = len(terms)
    formula = addition(terms)
    total = ngettext("{count} active dial: {formula}.", "{count} active dials: {formula}.", count)
    total = total.format(count=number(count), formula=formula)
    lines = [(_("SUM"), paragraph(total, through_the_circuit(console, unit), before_the_motors(console)))]
    if response.means:
        lines.append((_("MEAN"), signed(console.monitor.shown.sums[unit])))
    if response.has_meter:
        lines.append((_("ANSWER"), nearest_level(console) if response.classes else _("It has no answer to give.")))
    elif not response.strongest_wins:
        state = _lamp_against_other_half if response.halves else _lamp_against_threshold
        lines.append((_("LAMP"), state(console, unit)))
        if response.units > 1:
            lines.append((_("ANSWER"), lamps_read(console, _("All the lamps together spell {digits}: {answer}."))))
    elif response.units > 1:
        lines.append((_("LAMP"), _lamp_against_rival(console, unit)))
    lines.append((_("UPWARD") if response.has_meter else _("FOR"), _strongest_dials(console, unit, 1)))
    lines.append((_("DOWNWARD") if response.has_meter else _("AGAINST"), _strongest_dials(console, unit, -1)))
    name = quoted(response.classes[unit]) if response.strongest_wins else response.label(unit).removeprefix("R")
    return Story(_("R-unit {name}").format(name=name), lines)


def _lamp_against_threshold(console: Console, unit: int) -> str:
    response = console.trainer.hardware.response
    on = bool(console.monitor.shown.lamps[unit])
    state = _("Above {threshold}, so on.") if on else _("Not above {threshold}, so off.")
    state = state.format(threshold=signed(response.threshold))
    names = [quoted(name) for name, code in zip(response.classes, response.code) if code[unit] == on]
    count = len(names)
    if 0 < count <= MOST_NAMES:
        return paragraph(state, _("That fits {listed}.").format(listed=", ".join(names)))
    fits = ngettext("That fits {count} class.", "That fits {count} classes.", count)
    return paragraph(state, fits.format(count=number(count)))


def _lamp_against_other_half(console: Console, unit: int) -> str:
    sums = console.monitor.shown.sums
    rival = other_half(np.arange(len(sums)))[unit]
    return _("A tie goes to the 0 half.") if sums[unit] == sums[rival] else _lamp_against(console, unit, rival)


def _lamp_against_rival(console: Console, unit: int) -> str:
    ranking = np.argsort(-console.monitor.shown.sums, kind="stable")
    return _lamp_against(console, unit, next(other for other in ranking if other != unit))


def _lamp_against(console: Console, unit: int, rival: int) -> str:
    shown = console.monitor.shown
    on = shown.lamps[unit]
    words = _("On: it beats {name}, which has {total}.") if on else _("Off: it loses to {name}, which has {total}.")
    return words.format(name=r_name(console, rival), total=signed(shown.sums[rival]))


def _strongest_dials(console: Console, unit: int, way: int) -> str:
    bias_column = console.trainer.hardware.association.units
    wipers = dial_readings.wipers_seen(console, unit)
    dials = []
    for column in strongest(console, unit, way):
        name = _("bias") if column == bias_column else f"A{column}"
        dials.append(f"{name} {signed(wipers[column])}")
    return _("Most of all {listed} (ringed).").format(listed=", ".join(dials)) if dials else _("None.")
