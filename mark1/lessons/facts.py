"""What a lesson may quote, as {name}, or check. Each is read from the running machine."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..console.console import Console
from ..console.narration import signed

FACTS: dict[str, Callable[[Console], Any]] = {
    "stage": lambda c: c.stage + 1,
    "lit": lambda c: int(c.shown.s_units.sum()),
    "firing": lambda c: int(c.shown.a_units.sum()),
    "firing_units": lambda c: ", ".join(f"A{unit}" for unit in np.flatnonzero(c.shown.a_units)[:12]),
    "sum": lambda c: int(c.shown.sums[c.bank]) if c.bench.classes else None,
    "response": lambda c: c.shown.response,
    "target": lambda c: c.shown.target,
    "a_unit": lambda c: c.a_unit,
    "r_unit": lambda c: c.r_unit,
    "a_unit_fires": lambda c: None if c.a_unit is None else bool(c.shown.a_units[c.a_unit]),
    "a_units": lambda c: c.bench.hardware.association.units,
    "pulled": lambda c: int(c.bench.hardware.association.pulled.sum()),
    "dead_cells": lambda c: int(c.bench.hardware.retina.dead.sum()),
    "trials": lambda c: c.bench.hardware.trials,
    "corrections": lambda c: c.bench.hardware.corrections,
    "finished": lambda c: c.finished,
    "slides": lambda c: len(c.slides),
    "classes": lambda c: len(c.bench.classes),
    "fewest_examples": lambda c: min((sum(e.label == n for e in c.bench.examples) for n in c.bench.classes), default=0),
    "drawing": lambda c: c.picture is not None and bool(c.shown.light.any()),
    "train_accuracy": lambda c: c.chart.points[-1].train,
    "test_accuracy": lambda c: c.chart.points[-1].test,
    "rule": lambda c: c.plane and c.plane.rule,
    "points": lambda c: c.plane and len(c.plane.points),
    "steps": lambda c: c.plane and c.plane.steps,
    "updates": lambda c: c.plane and c.plane.mistakes,
    "wrong": lambda c: c.plane and int(c.plane.wrong.sum()),
    "settled": lambda c: c.plane and c.plane.settled,
    "separable": lambda c: c.plane and c.plane.gamma > 0,
    "gamma": lambda c: c.plane and c.plane.gamma,
    "drawn_margin": lambda c: c.plane and c.plane.drawn_margin,
    "bound": lambda c: c.plane and c.plane.bound,
    "under_way": lambda c: c.under_way,
    "word": lambda c: c.lectern and c.lectern.word,
    "letter_by_letter": lambda c: c.lectern and c.lectern.reading.letter_by_letter,
    "in_context": lambda c: c.lectern and c.lectern.reading.in_context,
    "readings_differ": lambda c: c.lectern and c.lectern.reading.in_context != c.lectern.reading.letter_by_letter,
}


def spoken(name: str, value: Any) -> str:
    if value is None or isinstance(value, bool):
        return {None: "none", True: "yes", False: "no"}[value]
    if name.endswith("accuracy"):
        return f"{value:.0%}"
    if name == "sum":
        return signed(value)
    return f"{value:.3f}" if isinstance(value, float) else f"{value:,}" if isinstance(value, int) else str(value)
