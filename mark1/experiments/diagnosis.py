"""Checks a trained machine, and says in words what is wrong and what to change."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..formatting import counted, percent
from ..hardware.chance import Chance
from ..hardware.retina import SIDE
from ..stimuli.pictures import border
from ..training import inference
from ..training.trainer import Trainer

FEW = 30  # pictures, below which a score says little
MANY = 0.1  # the share of the slides that makes the camera a suspect
FILLED = 0.45  # the share of the retina that a framed disc lights, or a little less
LIT_GROUND = 0.6  # as a share of the outermost cells


@dataclass(frozen=True)
class Vitals:
    slides: int  # training slides that were looked at
    lit: float  # share of S-units
    firing: np.ndarray  # for each A-unit, the share of those slides on which it fires
    wipers: np.ndarray
    at_stops: float

    @property
    def dead(self) -> int:
        return int((self.firing == 0).sum())

    @property
    def always_on(self) -> int:
        return int((self.firing == 1).sum())


def vitals(trainer: Trainer) -> Vitals:
    hardware = trainer.hardware
    slides = trainer.routine.slides
    sample_size = max(200, min(2000, 2**27 // hardware.association.units))  # a large machine gets a smaller sample
    light = slides.light[Chance(0, "vitals").order(len(slides))[:sample_size]]
    wipers = hardware.memory.positions[hardware.memory.fitted]
    lit = float(hardware.retina.glance(light).mean())
    firing = inference.activity(hardware, light).mean(axis=0)
    return Vitals(len(light), lit, firing, wipers, float(np.mean(np.abs(wipers) == hardware.memory.travel)))


def findings(trainer: Trainer, metrics: dict[str, Any], signs: Vitals) -> list[str]:
    settings = trainer.settings
    units = len(signs.firing)
    train = metrics["train_accuracy"]
    held_out = metrics["validation_accuracy"] if metrics["n_validation"] else metrics["test_accuracy"]
    if signs.lit == 0 or signs.lit > 0.8:
        state = "dark on every slide" if signs.lit == 0 else f"{signs.lit:.0%} lit"
        return [f"The retina is {state}. Look with 'mark1 data show', and check camera.polarity and retina.threshold."]
    if signs.dead == units:
        return ["No A-unit ever fires, so it cannot learn. Lower association.threshold, or raise plugboard.excitatory."]

    notes = []
    if signs.dead > units / 2 and signs.slides >= 50 and not settings.direct:
        notes.append(f"{percent(signs.dead / units, 0)} of the A-units never fire. Lower association.threshold.")
    if signs.always_on > units / 2:
        share = percent(signs.always_on / units, 0)
        notes.append(f"{share} of the A-units fire for every slide, and tell nothing. Raise association.threshold.")
    if signs.at_stops > 0.1:
        notes.append(f"{percent(signs.at_stops, 0)} of the wipers are held at an end stop. Raise memory.travel.")
    if train < 0.9 and not notes and settings.reinforcement.mode != "spontaneous":
        remedy = "set response.layout to full" if settings.response.layout != "full" else "raise association.units"
        remedy = "use random wiring, as one layer may not suffice" if settings.direct else remedy
        notes.append(
            f"It gets only {percent(train, 0)} of its own training slides right. Raise training.epochs, or {remedy}."
        )
    does_badly = min(train, 1 if held_out is None else held_out) < 0.9
    camera_notes = _camera_notes(trainer, does_badly)
    notes = camera_notes + notes
    if (metrics["n_validation"] or metrics["n_test"]) >= FEW and train - held_out > 0.15:
        tried = {
            "camera.frame": settings.camera.frame,
            "training.jitter_shift": settings.training.jitter_shift,
            "reinforcement.margin": settings.reinforcement.margin,
        }
        untried = " and ".join(key for key, value in tried.items() if not value)
        verdict = "If the slides look right, it has memorised" if camera_notes else "It has memorised"
        notes.append(
            f"{verdict}: {percent(train, 0)} on its slides, but {percent(held_out, 0)} on new ones. "
            f"Give it more pictures{f', or try {untried}' if untried else ''}."
        )
    own_pictures = settings.data.path or settings.data.test_path  # generated figures may well repeat
    if own_pictures and (seen := trainer.provenance.seen(trainer.data.test)) > 0.02 * metrics["n_test"]:
        notes.append(
            f"{seen:,} of the {metrics['n_test']:,} test pictures look exactly like training pictures, so the test "
            "score flatters the machine. Remove the copies, or keep them together with data.group."
        )
    counts = np.bincount(trainer.routine.slides.targets)
    if counts.max() > 10 * max(1, counts.min()):
        notes.append(
            f"The class '{trainer.classes[counts.argmin()]}' has under a tenth of the largest's pictures. "
            "Try data.limit."
        )
    if 0 < metrics["n_test"] < FEW:
        notes.append(f"The test part is only {counted(metrics['n_test'], 'picture')}, so its score is rough. Add more.")
    return notes


def _camera_notes(trainer: Trainer, does_badly: bool) -> list[str]:
    """Signs that the camera has spoiled many slides. Solid figures fill the retina too, but are learned well."""
    data = trainer.settings.data
    if not data.path and data.source in ("figures", "gate"):
        return []
    if trainer.settings.camera.tones != "ink":  # greys are meant to light the ground, and much of the retina
        return []
    slides = trainer.routine.slides
    sample = Chance(0, "vitals").order(len(slides))[:2000]
    cells = trainer.hardware.retina.glance(slides.light[sample])
    lit = cells.mean(axis=1)
    blank = np.mean(lit == 0)
    inverted = np.mean(border(cells.reshape(-1, SIDE, SIDE)).mean(axis=1) > LIT_GROUND)
    filled = np.mean(lit > FILLED)

    if blank >= MANY:
        sign = f"{percent(blank, 0)} of the slides are blank."
        keys = "camera.polarity, camera.background and retina.threshold"
    elif does_badly and MANY <= inverted <= 1 - MANY:
        sign = f"On {percent(inverted, 0)} of the slides the ground is lit, and on the others the figure."
        keys = "camera.polarity (dark, light or auto) and camera.background"
    elif does_badly and filled >= MANY:
        sign = f"{percent(filled, 0)} of the slides are mostly filled with light, which may hide their shapes."
        keys = "camera.background (paper or backdrop), camera.polarity (dark or light) and retina.threshold"
    else:
        return []
    return [f"Suspect the camera. {sign} Look with 'mark1 data show', and try {keys}."]
