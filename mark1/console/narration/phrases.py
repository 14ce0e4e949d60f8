"""The names and sums that the stories share."""

from typing import NamedTuple

import numpy as np

from ...i18n.language import _, class_name, pgettext
from .. import dial_readings
from ..console import Console
from ..monitor import Stage
from ..wording import signed, with_sign

SPELLED_OUT = 9  # sums of up to this many terms are written in full
LONGEST_NAME = 14


class Story(NamedTuple):
    title: str
    lines: list[tuple[str, str]]  # a heading, and a sentence


def r_name(console: Console, unit: int) -> str:
    response = console.trainer.hardware.response
    return quoted(response.classes[unit]) if response.strongest_wins else response.label(unit)


def cut_off(console: Console) -> np.ndarray:
    """The A-units, and last the bias, that winning halves hold silent at the stage on show."""
    response = console.trainer.hardware.response
    monitor = console.monitor
    turning = monitor.shown.directions if monitor.stage is Stage.MOTORS else None
    return response.cut_off(monitor.shown.lamps, turning) & (monitor.stage >= Stage.VERDICT)


def strongest(console: Console, unit: int, way: int) -> list[int]:
    """The three active dials that count most for (+1) or against (−1) an R-unit."""
    columns = _active_columns(console, unit)
    strengths = terms_of(console, unit) * way
    top_three = np.argsort(-strengths, kind="stable")[:3]
    return [int(columns[place]) for place in top_three if strengths[place] > 0]


def quoted(name: str | None) -> str:
    if name is None:
        return _("no class")
    name = class_name(name)
    if len(name) > LONGEST_NAME:
        name = name[: LONGEST_NAME - 1] + "…"
    return pgettext("the name of a class, in quotation marks", "'{name}'").format(name=name)


def _active_columns(console: Console, unit: int) -> np.ndarray:
    inputs = console.trainer.hardware.response.inputs(console.monitor.shown.a_units)
    return np.flatnonzero(inputs[unit])


def terms_of(console: Console, unit: int) -> np.ndarray:
    """What each active dial adds to an R-unit's sum."""
    return dial_readings.wipers_seen(console, unit)[_active_columns(console, unit)]


def addition(terms: np.ndarray) -> str:
    """A formula. Many terms are gathered into the positive ones and the negative ones."""
    total = signed(terms.sum())
    if not len(terms):
        return total
    if len(terms) > SPELLED_OUT:
        terms = np.array([terms[terms > 0].sum(), terms[terms < 0].sum()])
    written = " ".join(signed(term) if term else "+0" for term in terms)
    return f"{written} = {total}"


def through_the_circuit(console: Console, unit: int) -> str:
    """With real parts, a sum is not quite the total of its dials."""
    if not console.trainer.hardware.circuit.enabled:
        return ""
    shown = console.monitor.shown
    words = _("The circuit gives {volts} V, read as {sum}.")
    return words.format(volts=with_sign(shown.volts[unit], decimals=3), sum=signed(shown.sums[unit]))


def _digits(lamps: np.ndarray) -> str:
    return "".join("1" if lamp else "0" for lamp in lamps)


def lamps_read(console: Console, words: str) -> str:
    """`words` serve unless the lamps were read as a word that they do not quite spell."""
    response = console.trainer.hardware.response
    shown = console.monitor.shown
    word = shown.lamps if shown.response is None else response.code[response.classes.index(shown.response)]
    if (word != shown.lamps).any():
        words = _("The lamps spell {digits}. The nearest word is {word}: {answer}.")
    digits = _digits(response.word(shown.lamps))
    return words.format(digits=digits, word=_digits(response.word(word)), answer=quoted(shown.response))


def nearest_level(console: Console) -> str:
    """How a meter is read."""
    hardware = console.trainer.hardware
    shown = console.monitor.shown
    level = hardware.response.levels_of_answer(shown.sums, hardware.memory.travel)[0]
    return _("The nearest level is {level}: {answer}.").format(level=signed(level), answer=quoted(shown.response))


def before_the_motors(console: Console) -> str:
    """A trial's sums come from the dials as they were, which are no longer the ones on show."""
    return _("That was before the motors ran.") if dial_readings.dials_have_turned(console) else ""
