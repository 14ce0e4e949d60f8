"""The machine's arithmetic in plain words, for the inspector: a trial, an A-unit or an R-unit."""

from typing import NamedTuple

import numpy as np

from .console import Console
from .wording import by_count, paragraph, signed

SPELLED_OUT = 9  # sums of up to this many terms are written in full
LONGEST_NAME = 14
MOST_NAMES = 4


class Story(NamedTuple):
    title: str
    lines: list[tuple[str, str]]  # a heading, and a sentence


def story(console: Console) -> Story:
    if console.selection.a_unit is not None:
        return _a_unit_story(console, console.selection.a_unit)
    if console.selection.r_unit is not None:
        return _r_unit_story(console, console.selection.r_unit)
    return _trial_story(console)


def r_name(console: Console, unit: int) -> str:
    response = console.trainer.hardware.response
    return _quoted(response.classes[unit]) if response.full else f"R{unit}"


def strongest(console: Console, unit: int, way: int) -> list[int]:
    """The three active dials that count most for (+1) or against (−1) an R-unit."""
    columns = _active_columns(console, unit)
    strengths = _terms(console, unit) * way
    top_three = np.argsort(-strengths, kind="stable")[:3]
    return [int(columns[place]) for place in top_three if strengths[place] > 0]


def _quoted(name: str | None) -> str:
    if name is None:
        return "no class"
    if len(name) > LONGEST_NAME:
        return f"'{name[: LONGEST_NAME - 1]}…'"
    return f"'{name}'"


def _active_columns(console: Console, unit: int) -> np.ndarray:
    inputs = console.trainer.hardware.response.inputs(console.monitor.shown.a_units)
    return np.flatnonzero(inputs[unit])


def _terms(console: Console, unit: int) -> np.ndarray:
    """What each active dial adds to an R-unit's sum."""
    return console.wipers_seen(unit)[_active_columns(console, unit)]


def _addition(terms: np.ndarray) -> str:
    """A formula. Many terms are gathered into the positive ones and the negative ones."""
    total = signed(terms.sum())
    if not len(terms):
        return total
    if len(terms) > SPELLED_OUT:
        terms = np.array([terms[terms > 0].sum(), terms[terms < 0].sum()])
    written = " ".join(signed(term) if term else "+0" for term in terms)
    return f"{written} = {total}"


def _lamp_digits(console: Console) -> str:
    return "".join("1" if lamp else "0" for lamp in console.monitor.shown.lamps)


# A trial, stage by stage


def _trial_story(console: Console) -> Story:
    shown = console.monitor.shown
    stages = [
        ("LIGHT", _light),
        ("S-UNITS", _s_units),
        ("A-UNITS", _a_units),
        ("SUMS", _sums),
        ("VERDICT", _verdict),
        ("MOTORS", _motors),
    ]
    lines = [(heading, tell(console)) for heading, tell in stages[: console.monitor.stage + 1]]
    title = "Looking, not learning" if shown.target is None else f"Trial {shown.number + 1:,}"
    return Story(title, lines)


def _light(console: Console) -> str:
    shown = console.monitor.shown
    slide = console.monitor.slide
    if shown.target is not None:
        return f"The trainer shows a slide of {_quoted(shown.target)}."
    if slide is not None:
        label = console.trainer.classes[console.slides.targets[slide]]
        return f"A slide of {_quoted(label)} is on show."
    if shown.light.any():
        return "The camera looks at the scene."
    return "The scene is dark."


def _s_units(console: Console) -> str:
    lit = int(console.monitor.shown.s_units.sum())
    return by_count(lit, f"{lit} of the 400 photocells is lit.", f"{lit} of the 400 photocells are lit.")


def _a_units(console: Console) -> str:
    association = console.trainer.hardware.association
    units = association.units
    theta = association.threshold
    active = np.flatnonzero(console.monitor.shown.a_units)
    count = len(active)
    if not 0 < count <= SPELLED_OUT:
        return f"{count:,} of {units:,} reach θ = {theta} and fire."
    names = " ".join(f"A{unit}" for unit in active)
    return by_count(
        count,
        f"{count:,} of {units:,} reaches θ = {theta} and fires: {names}.",
        f"{count:,} of {units:,} reach θ = {theta} and fire: {names}.",
    )


def _sums(console: Console) -> str:
    response = console.trainer.hardware.response
    sums = console.monitor.shown.sums
    if not response.units:
        return "There are no classes yet, so no R-units."
    if response.units == 1:
        return f"Their dials add up: {_addition(_terms(console, 0))}."
    if response.full:
        first, second = np.argsort(-sums, kind="stable")[:2]
        return (
            f"Their dials add up to {signed(sums[first])} for {r_name(console, first)}, "
            f"{signed(sums[second])} for {r_name(console, second)}."
        )
    totals = ", ".join(f"{r_name(console, unit)} = {signed(total)}" for unit, total in enumerate(sums))
    return f"Their dials add up: {totals}."


def _verdict(console: Console) -> str:
    shown = console.monitor.shown
    if not console.trainer.classes:
        return "It has no answer to give."
    if shown.target is None:
        return _decision(console)
    return paragraph(_decision(console), "Right." if shown.response == shown.target else "Wrong.")


def _decision(console: Console) -> str:
    response = console.trainer.hardware.response
    shown = console.monitor.shown
    answer = _quoted(shown.response)
    if response.full:
        if np.count_nonzero(shown.sums == shown.sums.max()) > 1:
            return f"A tie goes to the first class: {answer}."
        return f"The largest sum wins: {answer}."
    if response.units != 1:
        return f"The lamps spell {_lamp_digits(console)}: {answer}."
    if shown.lamps[0]:
        return f"Above {signed(response.threshold)}, so the lamp is on: {answer}."
    return f"Not above {signed(response.threshold)}, so the lamp is off: {answer}."


def _motors(console: Console) -> str:
    shown = console.monitor.shown
    if shown.target is None:
        return "No trainer, so no dial turns."
    if not shown.pulses:
        return "Nothing to correct, so they rest."
    up = sum(int(np.count_nonzero(steps > 0)) for steps in shown.moved.values())
    down = sum(int(np.count_nonzero(steps < 0)) for steps in shown.moved.values())
    sentences = [_cause_of_pulse(console)]
    if up:
        sentences.append(by_count(up, f"{up:,} dial turns up.", f"{up:,} dials turn up."))
    if down:
        sentences.append(by_count(down, f"{down:,} dial turns down.", f"{down:,} dials turn down."))
    if not up and not down:
        sentences.append("A pulse is sent, but no dial can move.")
    return paragraph(*sentences)


def _cause_of_pulse(console: Console) -> str:
    """A plain mistake needs no explaining."""
    shown = console.monitor.shown
    mode = console.trainer.settings.reinforcement.mode
    if mode == "forced":
        return "Forced, right or wrong."
    if mode == "spontaneous":
        return "It backs its own answer."
    if shown.response == shown.target:
        return "Too close to call."
    return ""


# One A-unit


def _a_unit_story(console: Console, unit: int) -> Story:
    hardware = console.trainer.hardware
    board = hardware.plugboard
    wires = board.wires_to(unit)
    lit = console.monitor.shown.s_units[board.s_unit[wires]]
    excitatory = board.sign[wires] > 0
    excitation = int(lit[excitatory].sum())
    inhibition = int(lit[~excitatory].sum())
    plus_cords = int(excitatory.sum())
    minus_cords = len(wires) - plus_cords
    excite = by_count(
        plus_cords,
        f"{excitation} of its {plus_cords:,} excitatory (+) cord on lit cells.",
        f"{excitation} of its {plus_cords:,} excitatory (+) cords on lit cells.",
    )
    inhibit = by_count(
        minus_cords,
        f"{inhibition} of its {minus_cords:,} inhibitory (−) cord on lit cells.",
        f"{inhibition} of its {minus_cords:,} inhibitory (−) cords on lit cells.",
    )
    lines = [("EXCITE", excite), ("INHIBIT", inhibit), ("RESULT", _result(console, unit, excitation, inhibition))]
    if hardware.response.units:
        lines.append(("DIAL", _dial(console, unit)))
        lines.append(("EFFECT", _effect(console, unit)))
    return Story(f"A-unit {unit:,}", lines)


def _result(console: Console, unit: int, excitation: int, inhibition: int) -> str:
    association = console.trainer.hardware.association
    formula = f"{excitation} − {inhibition} = {signed(excitation - inhibition)}"
    if association.pulled[unit]:
        return f"{formula}, which goes nowhere: it is pulled from its socket."
    if console.monitor.shown.a_units[unit]:
        return f"{formula}, which reaches θ = {association.threshold}: it fires."
    return f"{formula}, which is below θ = {association.threshold}: it is silent."


def _dial(console: Console, unit: int) -> str:
    hardware = console.trainer.hardware
    bank = console.bank_of(unit)
    wiper = round(console.wipers(bank)[unit])
    volts = f"{wiper * hardware.memory.volts_per_step:+.2f}".replace("-", "−")
    reading = f"{signed(wiper)} of ±{hardware.memory.travel:,} steps, or {volts} V."
    if hardware.motors.jammed[bank, unit]:
        return paragraph(reading, "Its motor is jammed.")
    return reading


def _effect(console: Console, unit: int) -> str:
    bank = console.bank_of(unit)
    if console.monitor.shown.a_units[unit]:
        return f"It adds {signed(console.wipers_seen(bank)[unit])} to the sum of {r_name(console, bank)}."
    return f"It adds nothing to the sum of {r_name(console, bank)}."


# One R-unit


def _r_unit_story(console: Console, unit: int) -> Story:
    response = console.trainer.hardware.response
    terms = _terms(console, unit)
    count = len(terms)
    formula = _addition(terms)
    lines = [("SUM", by_count(count, f"{count:,} active dial: {formula}.", f"{count:,} active dials: {formula}."))]
    if not response.full:
        lines.append(("LAMP", _lamp_against_threshold(console, unit)))
        if response.units > 1:
            answer = _quoted(console.monitor.shown.response)
            lines.append(("ANSWER", f"All the lamps together spell {_lamp_digits(console)}: {answer}."))
    elif response.units > 1:
        lines.append(("LAMP", _lamp_against_rival(console, unit)))
    lines.append(("FOR", _strongest_dials(console, unit, 1)))
    lines.append(("AGAINST", _strongest_dials(console, unit, -1)))
    name = _quoted(response.classes[unit]) if response.full else str(unit)
    return Story(f"R-unit {name}", lines)


def _lamp_against_threshold(console: Console, unit: int) -> str:
    response = console.trainer.hardware.response
    threshold = signed(response.threshold)
    on = bool(console.monitor.shown.lamps[unit])
    state = f"Above {threshold}, so on." if on else f"Not above {threshold}, so off."
    names = [_quoted(name) for name, code in zip(response.classes, response.code) if code[unit] == on]
    count = len(names)
    if 0 < count <= MOST_NAMES:
        listed = ", ".join(names)
        return paragraph(state, f"That fits {listed}.")
    return paragraph(state, by_count(count, f"That fits {count:,} class.", f"That fits {count:,} classes."))


def _lamp_against_rival(console: Console, unit: int) -> str:
    shown = console.monitor.shown
    rival = next(other for other in np.argsort(-shown.sums, kind="stable") if other != unit)
    name = r_name(console, rival)
    total = signed(shown.sums[rival])
    if shown.lamps[unit]:
        return f"On: it beats {name}, which has {total}."
    return f"Off: it loses to {name}, which has {total}."


def _strongest_dials(console: Console, unit: int, way: int) -> str:
    bias_column = console.trainer.hardware.association.units
    wipers = console.wipers_seen(unit)
    dials = []
    for column in strongest(console, unit, way):
        name = "bias" if column == bias_column else f"A{column}"
        dials.append(f"{name} {signed(wipers[column])}")
    if not dials:
        return "None."
    listed = ", ".join(dials)
    return f"Most of all {listed} (ringed)."
