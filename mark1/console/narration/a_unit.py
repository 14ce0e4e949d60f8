"""One A-unit in words: its wires, whether it fires, and its dials."""

from ...i18n.language import _, ngettext, number
from ..console import Console
from ..wording import paragraph, signed
from .phrases import Story, before_the_motors, r_name


def a_unit_story(console: Console, unit: int) -> Story:
    hardware = console.trainer.hardware
    board = hardware.plugboard
    wires = board.wires_to(unit)
    lit = console.monitor.shown.s_units[board.s_unit[wires]]
    excitatory = board.sign[wires] > 0
    excitation = int(lit[excitatory].sum())
    inhibition = int(lit[~excitatory].sum())
    plus_cords = int(excitatory.sum())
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
        return _("{formula}, which goes nowhere: it is pulled from its socket.").format(formula=formula)
    if console.monitor.shown.a_units[unit]:
        return _("{formula}, which reaches θ = {threshold}: it fires.").format(
            formula=formula, threshold=association.threshold
        )
    return _("{formula}, which is below θ = {threshold}: it is silent.").format(
        formula=formula, threshold=association.threshold
    )


def _dial(console: Console, unit: int) -> str:
    hardware = console.trainer.hardware
    bank = console.bank_of(unit)
    wiper = round(console.wipers(bank)[unit])
    sign = "−" if wiper < 0 else "+"
    volts = sign + number(abs(wiper) * hardware.memory.volts_per_step, 2)
    reading = _("{wiper} of ±{travel} steps, or {volts} V.").format(
        wiper=signed(wiper), travel=number(hardware.memory.travel), volts=volts
    )
    if hardware.motors.jammed[bank, unit]:
        return paragraph(reading, _("Its motor is jammed."))
    return reading


def _effect(console: Console, unit: int) -> str:
    bank = console.bank_of(unit)
    if console.monitor.shown.a_units[unit]:
        words = _("It adds {weight} to the sum of {name}.")
        effect = words.format(weight=signed(console.wipers_seen(bank)[unit]), name=r_name(console, bank))
        return paragraph(effect, before_the_motors(console))
    return _("It adds nothing to the sum of {name}.").format(name=r_name(console, bank))
