"""A trial in words, stage by stage."""

import numpy as np

from ...i18n.language import _, ngettext, number
from ..console import Console
from ..hues import colours_seen
from ..wording import paragraph, signed
from .phrases import (
    SPELLED_OUT,
    Story,
    addition,
    before_the_motors,
    lamps_read,
    nearest_level,
    quoted,
    r_name,
    terms_of,
    through_the_circuit,
)


def trial_story(console: Console) -> Story:
    shown = console.monitor.shown
    stages = [
        (_("LIGHT"), _light),
        (_("S-UNITS"), _s_units),
        (_("A-UNITS"), _a_units),
        (_("SUMS"), lambda console: paragraph(_sums(console), before_the_motors(console))),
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
        return _("The trainer shows a slide of {target}.").format(target=quoted(shown.target))
    if slide is not None:
        label = console.trainer.classes[console.slides.targets[slide]]
        return _("A slide of {label} is on show.").format(label=quoted(label))
    if shown.light.any():
        return _("The camera looks at the scene.")
    return _("The scene is dark.")


def _s_units(console: Console) -> str:
    lit = int(console.monitor.shown.s_units.sum())
    words = ngettext("{lit} of the 400 photocells is lit.", "{lit} of the 400 photocells are lit.", lit).format(lit=lit)
    return paragraph(words, colours_seen(console.monitor.shown.s_units)) if console.sees_colour else words


def _a_units(console: Console) -> str:
    association = console.trainer.hardware.association
    active = np.flatnonzero(console.monitor.shown.a_units)
    count = len(active)
    words = _("{count} of {units} reach θ = {theta} and fire.")
    if 0 < count <= SPELLED_OUT:
        words = ngettext(
            "{count} of {units} reaches θ = {theta} and fires: {names}.",
            "{count} of {units} reach θ = {theta} and fire: {names}.",
            count,
        )
    names = " ".join(f"A{unit}" for unit in active[:SPELLED_OUT])
    return words.format(count=number(count), units=number(association.units), theta=association.threshold, names=names)


def _sums(console: Console) -> str:
    response = console.trainer.hardware.response
    sums = console.monitor.shown.sums
    if not response.units:
        return _("There are no classes yet, so no R-units.")
    if response.units == 1:
        total = _("Their dials add up: {formula}.").format(formula=addition(terms_of(console, 0)))
        return paragraph(total, through_the_circuit(console, 0))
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
    if response.halves:
        pairs = enumerate(sums.reshape(-1, 2))
        totals = ", ".join(f"R{lamp} {signed(zero)}|{signed(one)}" for lamp, (zero, one) in pairs)
        words = _("Their dials add up, as 0 half | 1 half: {totals}.")
        if response.means:
            words = _("Their dials average, as 0 half | 1 half: {totals}.")
        return words.format(totals=totals)
    totals = ", ".join(f"{r_name(console, unit)} = {signed(total)}" for unit, total in enumerate(sums))
    words = _("Their dials average: {totals}.") if response.means else _("Their dials add up: {totals}.")
    return words.format(totals=totals)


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
    answer = quoted(shown.response)
    if response.strongest_wins:
        if np.count_nonzero(shown.sums == shown.sums.max()) > 1:
            return _("A tie goes to the first class: {answer}.").format(answer=answer)
        words = _("The largest mean wins: {answer}.") if response.means else _("The largest sum wins: {answer}.")
        return words.format(answer=answer)
    if response.has_meter:
        return nearest_level(console)
    if response.halves:
        return paragraph(
            _("Each stronger half cuts off the other."), lamps_read(console, _("The lamps spell {digits}: {answer}."))
        )
    if response.units != 1:
        return lamps_read(console, _("The lamps spell {digits}: {answer}."))
    if shown.lamps[0]:
        words = _("Above {threshold}, so the lamp is on: {answer}.")
    else:
        words = _("Not above {threshold}, so the lamp is off: {answer}.")
    return words.format(threshold=signed(response.threshold), answer=answer)


def _motors(console: Console) -> str:
    shown = console.monitor.shown
    if shown.target is None and not shown.forced:
        return _("No trainer, so no dial turns.")
    by_delta = console.trainer.settings.by_delta
    if by_delta and not shown.pulses and console.trainer.hardware.response.inputs(shown.a_units).any(axis=1).all():
        return _("Close enough to the level, so they rest.")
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
        sentences.append(_("No dial moves a whole step.") if by_delta else _("A pulse is sent, but no dial can move."))
    return paragraph(*sentences)


def _cause_of_pulse(console: Console) -> str:
    """A plain mistake needs no explaining."""
    shown = console.monitor.shown
    mode = console.trainer.settings.reinforcement.mode
    if shown.forced:
        unit, on = shown.forced
        words = _("Forced on by hand: {name}.") if on else _("Forced off by hand: {name}.")
        return words.format(name=r_name(console, unit))
    if mode == "spontaneous":
        return _("It backs its own answer.")
    if console.trainer.settings.by_delta:
        return _error(console)
    if mode == "forced":
        return _("Forced, right or wrong.")
    if console.trainer.settings.response.has_meter:  # under a user's own rule, of which we know nothing
        return ""
    if shown.response == shown.target:
        response = console.trainer.hardware.response
        spelled_rightly = shown.target and (response.code[response.classes.index(shown.target)] == shown.lamps).all()
        return _("Too close to call.") if spelled_rightly else _("A lamp was wrong all the same.")
    return ""


def _error(console: Console) -> str:
    """Under the delta rule."""
    response = console.trainer.hardware.response
    shown = console.monitor.shown
    if response.units > 1 or response.means:
        return _("Right or wrong, the sums move toward their levels.")
    error = shown.directions[0]
    words = _("It should be {level}, so the error is {error}.")
    return words.format(level=signed(round(shown.sums[0] + error)), error=signed(error))
