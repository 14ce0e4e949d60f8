"""The machine's arithmetic in plain words, for the inspector: a trial, an A-unit or an R-unit."""

from typing import NamedTuple

import numpy as np

from ..language import _, class_name, ngettext, number, pgettext
from .console import Console
from .wording import paragraph, signed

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
    return _quoted(response.classes[unit]) if response.strongest_wins else f"R{unit}"


def strongest(console: Console, unit: int, way: int) -> list[int]:
    """The three active dials that count most for (+1) or against (−1) an R-unit."""
    columns = _active_columns(console, unit)
    strengths = _terms(console, unit) * way
    top_three = np.argsort(-strengths, kind="stable")[:3]
    return [int(columns[place]) for place in top_three if strengths[place] > 0]


def _quoted(name: str | None) -> str:
    if name is None:
        return _("no class")
    name = class_name(name)
    if len(name) > LONGEST_NAME:
        name = name[: LONGEST_NAME - 1] + "…"
    return pgettext("the name of a class, in quotation marks", "'{name}'").format(name=name)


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


def _digits(lamps: np.ndarray) -> str:
    return "".join("1" if lamp else "0" for lamp in lamps)


def _lamps_read(console: Console, words: str) -> str:
    """`words` serve unless the lamps were read as a word that they do not quite spell."""
    response = console.trainer.hardware.response
    shown = console.monitor.shown
    word = shown.lamps if shown.response is None else response.code[response.classes.index(shown.response)]
    if (word != shown.lamps).any():
        words = _("The lamps spell {digits}. The nearest word is {word}: {answer}.")
    return words.format(digits=_digits(shown.lamps), word=_digits(word), answer=_quoted(shown.response))


# A trial, stage by stage


def _trial_story(console: Console) -> Story:
    shown = console.monitor.shown
    stages = [
        (_("LIGHT"), _light),
        (_("S-UNITS"), _s_units),
        (_("A-UNITS"), _a_units),
        (_("SUMS"), _sums),
        (_("VERDICT"), _verdict),
        (_("MOTORS"), _motors),
    ]
    lines = [(heading, tell(console)) for heading, tell in stages[: console.monitor.stage + 1]]
    if shown.target is None and not shown.forced:
        return Story(_("Looking, not learning"), lines)
    title = _("Trial {number}").format(number=number(shown.number + 1))
    return Story(title, lines)


def _light(console: Console) -> str:
    shown = console.monitor.shown
    slide = console.monitor.slide
    if shown.target is not None:
        return _("The trainer shows a slide of {target}.").format(target=_quoted(shown.target))
    if slide is not None:
        label = console.trainer.classes[console.slides.targets[slide]]
        return _("A slide of {label} is on show.").format(label=_quoted(label))
    if shown.light.any():
        return _("The camera looks at the scene.")
    return _("The scene is dark.")


def _s_units(console: Console) -> str:
    lit = int(console.monitor.shown.s_units.sum())
    return ngettext("{lit} of the 400 photocells is lit.", "{lit} of the 400 photocells are lit.", lit).format(lit=lit)


def _a_units(console: Console) -> str:
    association = console.trainer.hardware.association
    units = association.units
    theta = association.threshold
    active = np.flatnonzero(console.monitor.shown.a_units)
    count = len(active)
    if not 0 < count <= SPELLED_OUT:
        return _("{count} of {units} reach θ = {theta} and fire.").format(
            count=number(count), units=number(units), theta=theta
        )
    names = " ".join(f"A{unit}" for unit in active)
    return ngettext(
        "{count} of {units} reaches θ = {theta} and fires: {names}.",
        "{count} of {units} reach θ = {theta} and fire: {names}.",
        count,
    ).format(count=number(count), units=number(units), theta=theta, names=names)


def _sums(console: Console) -> str:
    return paragraph(_sums_in_words(console), _before_the_motors(console))


def _before_the_motors(console: Console) -> str:
    """A trial's sums come from the dials as they were, which are no longer the ones on show."""
    return _("That was before the motors ran.") if console.dials_have_turned else ""


def _sums_in_words(console: Console) -> str:
    response = console.trainer.hardware.response
    sums = console.monitor.shown.sums
    if not response.units:
        return _("There are no classes yet, so no R-units.")
    if response.units == 1:
        return _("Their dials add up: {formula}.").format(formula=_addition(_terms(console, 0)))
    if response.strongest_wins:
        first, second = np.argsort(-sums, kind="stable")[:2]
        words = _("Their dials add up to {sum} for {name}, {other_sum} for {other_name}.")
        if response.means:
            words = _("Their dials average {sum} for {name}, {other_sum} for {other_name}.")
        return words.format(
            sum=signed(sums[first]),
            name=r_name(console, first),
            other_sum=signed(sums[second]),
            other_name=r_name(console, second),
        )
    totals = ", ".join(f"{r_name(console, unit)} = {signed(total)}" for unit, total in enumerate(sums))
    return _("Their dials add up: {totals}.").format(totals=totals)


def _verdict(console: Console) -> str:
    shown = console.monitor.shown
    if not console.trainer.classes:
        return _("It has no answer to give.")
    if shown.target is None:
        return _decision(console)
    return paragraph(_decision(console), _("Right.") if shown.response == shown.target else _("Wrong."))


def _decision(console: Console) -> str:
    response = console.trainer.hardware.response
    shown = console.monitor.shown
    answer = _quoted(shown.response)
    if response.strongest_wins:
        if np.count_nonzero(shown.sums == shown.sums.max()) > 1:
            return _("A tie goes to the first class: {answer}.").format(answer=answer)
        words = _("The largest mean wins: {answer}.") if response.means else _("The largest sum wins: {answer}.")
        return words.format(answer=answer)
    if response.units != 1:
        return _lamps_read(console, _("The lamps spell {digits}: {answer}."))
    if shown.lamps[0]:
        return _("Above {threshold}, so the lamp is on: {answer}.").format(
            threshold=signed(response.threshold), answer=answer
        )
    return _("Not above {threshold}, so the lamp is off: {answer}.").format(
        threshold=signed(response.threshold), answer=answer
    )


def _motors(console: Console) -> str:
    shown = console.monitor.shown
    if shown.target is None and not shown.forced:
        return _("No trainer, so no dial turns.")
    if not shown.pulses:
        return _("Nothing to correct, so they rest.")
    up = sum(int(np.count_nonzero(steps > 0)) for steps in shown.moved.values())
    down = sum(int(np.count_nonzero(steps < 0)) for steps in shown.moved.values())
    sentences = [_cause_of_pulse(console)]
    if up:
        sentences.append(ngettext("{up} dial turns up.", "{up} dials turn up.", up).format(up=number(up)))
    if down:
        sentences.append(ngettext("{down} dial turns down.", "{down} dials turn down.", down).format(down=number(down)))
    if not up and not down:
        sentences.append(_("A pulse is sent, but no dial can move."))
    return paragraph(*sentences)


def _cause_of_pulse(console: Console) -> str:
    """A plain mistake needs no explaining."""
    shown = console.monitor.shown
    mode = console.trainer.settings.reinforcement.mode
    if shown.forced:
        unit, on = shown.forced
        words = _("Forced on by hand: {name}.") if on else _("Forced off by hand: {name}.")
        return words.format(name=r_name(console, unit))
    if mode == "forced":
        return _("Forced, right or wrong.")
    if mode == "spontaneous":
        return _("It backs its own answer.")
    if shown.response == shown.target:
        response = console.trainer.hardware.response
        spelled_rightly = shown.target and (response.code[response.classes.index(shown.target)] == shown.lamps).all()
        return _("Too close to call.") if spelled_rightly else _("A lamp was wrong all the same.")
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
        return paragraph(effect, _before_the_motors(console))
    return _("It adds nothing to the sum of {name}.").format(name=r_name(console, bank))


# One R-unit


def _r_unit_story(console: Console, unit: int) -> Story:
    response = console.trainer.hardware.response
    terms = _terms(console, unit)
    count = len(terms)
    formula = _addition(terms)
    total = ngettext("{count} active dial: {formula}.", "{count} active dials: {formula}.", count)
    lines = [(_("SUM"), paragraph(total.format(count=number(count), formula=formula), _before_the_motors(console)))]
    if response.means:
        lines.append((_("MEAN"), signed(console.monitor.shown.sums[unit])))
    if not response.strongest_wins:
        lines.append((_("LAMP"), _lamp_against_threshold(console, unit)))
        if response.units > 1:
            lines.append((_("ANSWER"), _lamps_read(console, _("All the lamps together spell {digits}: {answer}."))))
    elif response.units > 1:
        lines.append((_("LAMP"), _lamp_against_rival(console, unit)))
    lines.append((_("FOR"), _strongest_dials(console, unit, 1)))
    lines.append((_("AGAINST"), _strongest_dials(console, unit, -1)))
    name = _quoted(response.classes[unit]) if response.strongest_wins else str(unit)
    return Story(_("R-unit {name}").format(name=name), lines)


def _lamp_against_threshold(console: Console, unit: int) -> str:
    response = console.trainer.hardware.response
    threshold = signed(response.threshold)
    on = bool(console.monitor.shown.lamps[unit])
    state = _("Above {threshold}, so on.") if on else _("Not above {threshold}, so off.")
    state = state.format(threshold=threshold)
    names = [_quoted(name) for name, code in zip(response.classes, response.code) if code[unit] == on]
    count = len(names)
    if 0 < count <= MOST_NAMES:
        listed = ", ".join(names)
        return paragraph(state, _("That fits {listed}.").format(listed=listed))
    return paragraph(
        state, ngettext("That fits {count} class.", "That fits {count} classes.", count).format(count=number(count))
    )


def _lamp_against_rival(console: Console, unit: int) -> str:
    shown = console.monitor.shown
    rival = next(other for other in np.argsort(-shown.sums, kind="stable") if other != unit)
    name = r_name(console, rival)
    total = signed(shown.sums[rival])
    if shown.lamps[unit]:
        return _("On: it beats {name}, which has {total}.").format(name=name, total=total)
    return _("Off: it loses to {name}, which has {total}.").format(name=name, total=total)


def _strongest_dials(console: Console, unit: int, way: int) -> str:
    bias_column = console.trainer.hardware.association.units
    wipers = console.wipers_seen(unit)
    dials = []
    for column in strongest(console, unit, way):
        name = _("bias") if column == bias_column else f"A{column}"
        dials.append(f"{name} {signed(wipers[column])}")
    if not dials:
        return _("None.")
    listed = ", ".join(dials)
    return _("Most of all {listed} (ringed).").format(listed=listed)
