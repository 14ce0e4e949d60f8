"""What a lesson may quote, as {name}, or check. Each is read from the running machine."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ..console.console import Console
from ..console.narration import signed


class Fact(NamedTuple):
    meaning: str
    read: Callable[[Console], Any]


def _fewest_examples(console: Console) -> int:
    labels = [example.label for example in console.trainer.examples]
    return min(map(labels.count, console.trainer.classes), default=0)


def _firing_units(console: Console) -> str:
    return ", ".join(f"A{unit}" for unit in np.flatnonzero(console.shown.a_units)[:12])


def _readings_differ(console: Console) -> bool | None:
    return console.lectern and console.lectern.reading.in_context != console.lectern.reading.letter_by_letter


FACTS = {
    "stage": Fact("The stage of the trial that STEP has reached, from 1", lambda c: c.stage + 1),
    "lit": Fact("How many S-units are on", lambda c: int(c.shown.s_units.sum())),
    "firing": Fact("How many A-units fire", lambda c: int(c.shown.a_units.sum())),
    "firing_units": Fact("The names of the first twelve", _firing_units),
    "sum": Fact("The shown bank's sum, in steps", lambda c: int(c.shown.sums[c.bank]) if c.trainer.classes else None),
    "response": Fact("The class that the machine names", lambda c: c.shown.response),
    "target": Fact("The true class in the shown trial", lambda c: c.shown.target),
    "a_unit": Fact("The A-unit in the inspector", lambda c: c.a_unit),
    "r_unit": Fact("The R-unit in the inspector", lambda c: c.r_unit),
    "a_unit_fires": Fact(
        "Whether that A-unit fires", lambda c: None if c.a_unit is None else bool(c.shown.a_units[c.a_unit])
    ),
    "a_units": Fact("How many A-units there are", lambda c: c.trainer.hardware.association.units),
    "pulled": Fact("How many are pulled", lambda c: int(c.trainer.hardware.association.pulled.sum())),
    "dead_cells": Fact("How many photocells are dead", lambda c: int(c.trainer.hardware.retina.dead.sum())),
    "trials": Fact("Trials so far", lambda c: c.trainer.hardware.trials),
    "corrections": Fact("Trials that sent a pulse", lambda c: c.trainer.hardware.corrections),
    "finished": Fact("Whether training has come to its end", lambda c: c.finished),
    "under_way": Fact("Whether the machine or the plane is running", lambda c: c.under_way),
    "slides": Fact("Training slides in the tray", lambda c: len(c.slides)),
    "classes": Fact("How many classes there are", lambda c: len(c.trainer.classes)),
    "fewest_examples": Fact("The student's drawings in the class that has fewest", _fewest_examples),
    "drawing": Fact(
        "Whether the monitor shows a drawing", lambda c: c.picture is not None and bool(c.shown.light.any())
    ),
    "train_accuracy": Fact("The chart's latest score on the training slides", lambda c: c.chart.points[-1].train),
    "test_accuracy": Fact("The same, on the test slides", lambda c: c.chart.points[-1].test),
    "rule": Fact("The plane's rule", lambda c: c.plane and c.plane.rule),
    "points": Fact("Points in the plane", lambda c: c.plane and len(c.plane.points)),
    "steps": Fact("Steps taken there", lambda c: c.plane and c.plane.steps),
    "updates": Fact("Updates that the rule has made", lambda c: c.plane and c.plane.mistakes),
    "wrong": Fact("Points on the wrong side now", lambda c: c.plane and int(c.plane.wrong.sum())),
    "settled": Fact("Whether the rule has stopped", lambda c: c.plane and c.plane.settled),
    "separable": Fact("Whether some line parts the colours", lambda c: c.plane and c.plane.gamma > 0),
    "gamma": Fact("The γ of Novikoff's bound", lambda c: c.plane and c.plane.gamma),
    "bound": Fact("That bound", lambda c: c.plane and c.plane.bound),
    "drawn_margin": Fact("From the present line to its nearest point", lambda c: c.plane and c.plane.drawn_margin),
    "word": Fact("The lectern's word, with ? for the doubtful letter", lambda c: c.lectern and c.lectern.word),
    "letter_by_letter": Fact("Its reading without context", lambda c: c.lectern and c.lectern.reading.letter_by_letter),
    "in_context": Fact("Its reading in context", lambda c: c.lectern and c.lectern.reading.in_context),
    "readings_differ": Fact("Whether those two differ", _readings_differ),
}


def spoken(name: str, value: Any) -> str:
    if value is None or isinstance(value, bool):
        return {None: "none", True: "yes", False: "no"}[value]
    if name.endswith("accuracy"):
        return f"{value:.0%}"
    if name == "sum":
        return signed(value)
    return f"{value:.3f}" if isinstance(value, float) else f"{value:,}" if isinstance(value, int) else str(value)
