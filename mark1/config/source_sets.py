"""From the `response` settings to R-units: each class's code word, and each R-unit's source set."""

from collections.abc import Sequence

import numpy as np

from ..errors import Mark1Error
from ..hardware import codes
from ..hardware.meter import Meter
from ..hardware.response import HISTORIC_R_UNITS, ResponseUnits, equal_sets
from .response_settings import ResponseSettings, spans
from .settings import Settings

CODES = {"shortest": codes.shortest, "one-each": codes.one_each, "error-correcting": codes.error_correcting}


def response_units(settings: Settings, classes: Sequence[str]) -> ResponseUnits:
    response = settings.response
    code = code_for(response, classes)
    feeds = _feeds(response, code.shape[1], settings.a_units)
    kind = Meter if response.has_meter else ResponseUnits
    return kind(
        classes=list(classes),
        code=code,
        fitted=np.column_stack([feeds, np.full(len(feeds), settings.has_bias)]),
        nearest=response.reading == "nearest",
        means=response.by_means,
        **settings.given_to(ResponseUnits),
    )


def code_for(response: ResponseSettings, classes: Sequence[str]) -> np.ndarray:
    """A row for each class: the R-units that are on to name it."""
    if response.has_meter:  # its one lamp only shows that the needle is in the upper half
        return np.linspace(1, -1, len(classes))[:, None] > 0
    if not response.has_code:
        return codes.one_each(len(classes), len(classes))
    words = _words(response, classes)
    return codes.in_halves(words) if response.layout == "halves" else words


def _words(response: ResponseSettings, classes: Sequence[str]) -> np.ndarray:
    count = len(classes)
    if response.words:
        if missing := [name for name in classes if name not in response.words]:
            raise Mark1Error(f"response.words has no word for the class '{missing[0]}'.")
        return codes.from_text([response.words[name] for name in classes], response.given_units)

    one_each = response.code == "one-each"
    needed = max(1, count) if one_each else codes.lamps_needed(count)
    most = response.given_units or HISTORIC_R_UNITS
    if needed > most:
        room = most if one_each else 2**most
        lamps = "pairs of halves" if response.layout == "halves" else "R-units"
        raise Mark1Error(
            f"{most} {lamps} spell {room} classes, which leaves no code for '{classes[room]}'. "
            + _advice_on_room(response, most)
        )
    usual = HISTORIC_R_UNITS if response.code == "error-correcting" else needed
    return CODES[response.code](count, response.given_units or usual)


def _feeds(response: ResponseSettings, r_units: int, a_units: int) -> np.ndarray:
    if response.layout in ("full", "meter"):
        return np.ones((r_units, a_units), bool)
    if not response.sources:
        if r_units > a_units:
            raise Mark1Error(f"association.units is too small: it leaves one of {r_units} R-units without any.")
        return equal_sets(r_units, a_units)
    if r_units > len(response.sources):
        raise Mark1Error(
            f"response.sources gives {len(response.sources)} source sets, but each of {r_units} classes needs one."
        )
    feeds = np.zeros((len(response.sources), a_units), bool)
    for r_unit, source_set in enumerate(response.sources):
        for span in spans(source_set):
            if span[-1] >= a_units:
                raise Mark1Error(f"response.sources names A-unit {span[-1]}, but the last is {a_units - 1}.")
            feeds[r_unit, span.start : span.stop] = True
    if len(shared := np.flatnonzero(feeds.sum(axis=0) > 1)):
        raise Mark1Error(
            f"response.sources gives A-unit {shared[0]} to two R-units, but it has only one potentiometer. "
            "To let every A-unit feed every R-unit, set response.layout to 'full'."
        )
    return feeds[:r_units]  # under rival-sets, further sets wait for further classes


def _advice_on_room(response: ResponseSettings, r_units: int) -> str:
    if r_units < HISTORIC_R_UNITS:
        key = "response.sources" if response.sources else "response.units"
        return f"Give more R-units with {key}, or choose with data.classes."
    if response.code == "one-each":
        return "Choose another response.code, or set response.layout to 'rival-sets'."
    return "Set response.layout to 'full', or choose with data.classes."
