"""One R-unit in words: its sum, its lamp, and its strongest dials."""

import numpy as np

from ...i18n.language import _, ngettext, number
from ..console import Console
from ..wording import paragraph, signed
from .phrases import Story, addition, before_the_motors, lamps_read, quoted, r_name, strongest, terms_of

MOST_NAMES = 4


def r_unit_story(console: Console, unit: int) -> Story:
    response = console.trainer.hardware.response
    terms = terms_of(console, unit)
    count = len(terms)
    formula = addition(terms)
    total = ngettext("{count} active dial: {formula}.", "{count} active dials: {formula}.", count)
    lines = [(_("SUM"), paragraph(total.format(count=number(count), formula=formula), before_the_motors(console)))]
    if response.means:
        lines.append((_("MEAN"), signed(console.monitor.shown.sums[unit])))
    if not response.strongest_wins:
        lines.append((_("LAMP"), _lamp_against_threshold(console, unit)))
        if response.units > 1:
            lines.append((_("ANSWER"), lamps_read(console, _("All the lamps together spell {digits}: {answer}."))))
    elif response.units > 1:
        lines.append((_("LAMP"), _lamp_against_rival(console, unit)))
    lines.append((_("FOR"), _strongest_dials(console, unit, 1)))
    lines.append((_("AGAINST"), _strongest_dials(console, unit, -1)))
    name = quoted(response.classes[unit]) if response.strongest_wins else str(unit)
    return Story(_("R-unit {name}").format(name=name), lines)


def _lamp_against_threshold(console: Console, unit: int) -> str:
    response = console.trainer.hardware.response
    threshold = signed(response.threshold)
    on = bool(console.monitor.shown.lamps[unit])
    state = _("Above {threshold}, so on.") if on else _("Not above {threshold}, so off.")
    state = state.format(threshold=threshold)
    names = [quoted(name) for name, code in zip(response.classes, response.code) if code[unit] == on]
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
