"""Checks a trained machine, and says in words what is wrong and what to change.

A low score has many causes, and their cures pull against each other. So at most one cause is named: the first that
the checks in `_cause` bear out. After it come warnings about the score itself, which ask for no change of the machine.
"""

from collections import Counter
from typing import Any

import numpy as np

from ...answering import inference
from ...answering.evaluation import score
from ...camera.ink import border
from ...config.experiment import are_patterns
from ...config.settings import CameraSettings
from ...data.slides import Slides
from ...hardware.response import HISTORIC_A_UNITS
from ...hardware.retina import SIDE
from ...i18n.formatting import counted, percent
from ...statistics.paired_test import paired_test, unpaired_test
from ...training.provenance import seen_in_training
from ...training.trainer import Trainer
from .baseline import answers, left_out_answers
from .part_activity import MOST_SLIDES, PartActivity, some_of
from .trial_fixes import Losses, clearly_better, possible_causes, proven_cause

GOOD = 0.9  # a machine that scores this much on every part needs no advice
WIDE_GAP = 0.15
BEYOND_DOUBT = 0.003  # as a p-value: three standard errors
LEAST_RISE = 0.02  # over the last third of the passes, for a machine to count as still learning
FLOODED = 0.8  # the share of the S-units, above which inhibitory wires may keep every A-unit quiet
IN_A_GROUP = 1.2  # slides, on average, from which groups matter
FEW_GROUPS = 3  # below which a score says little
FEW = 30  # pictures, below which a score says little
MANY = 0.1  # the share of the slides that casts doubt on the camera
FILLED = 0.45  # the share of the retina that a framed disc lights, or a little less
LIT_GROUND = 0.6  # as a share of the outermost cells
FIT_SLIDES = 800
FIT_A_UNITS = 2048
LOOK = "Look with 'mark1 data show'"


def findings(trainer: Trainer, metrics: dict[str, Any], activity: PartActivity) -> list[str]:
    cause = _cannot_learn(trainer, metrics, activity) or _cause(trainer, metrics, activity)
    return ([cause] if cause else []) + _doubts_about_the_score(trainer, metrics)


def _cannot_learn(trainer: Trainer, metrics: dict[str, Any], activity: PartActivity) -> str | None:
    """Faults that leave nothing to measure."""
    retina = trainer.hardware.retina
    if activity.lit == 0:
        if retina.dead.mean() > GOOD:
            return "The retina is dark on every slide, because its cells are dead. Lower retina.dead."
        if trainer.routine.slides.light.any():
            return "The retina is dark on every slide, though there is light on them. Lower retina.threshold."
        return f"The retina is dark, because every slide is blank. {LOOK}, and check camera.polarity."
    if trainer.hardware.association.pulled.all():
        return "Every A-unit is pulled out, so it cannot learn. Lower association.pulled."
    if activity.dead == len(activity.firing) and activity.lit < FLOODED:
        return "No A-unit ever fires, so it cannot learn. Lower association.threshold, or raise plugboard.excitatory."
    if not metrics["trials"]:
        return "It has not been trained. Raise training.epochs."
    return None


def _cause(trainer: Trainer, metrics: dict[str, Any], activity: PartActivity) -> str | None:
    part = "validation" if metrics["n_validation"] >= min(FEW, metrics["n_test"] or 1) else "test"
    held_out: Slides = getattr(trainer.data, part)
    train = metrics["train_accuracy"]
    new = metrics[f"{part}_accuracy"] if metrics["n_tested" if part == "test" else "n_validation"] >= FEW else train
    if min(train, new) >= GOOD:
        return _camera_sign(trainer, does_badly=False)
    if metrics["stop_reason"] == "interrupted":
        return "Training was interrupted, so it is too soon to judge. Go on with --resume."
    if trainer.settings.reinforcement.mode == "spontaneous":
        return "In spontaneous mode it is never told the classes, so it can match them only by luck."

    slides = some_of(trainer.routine.slides, FIT_SLIDES)
    fits = _linear_fits(trainer, slides)
    losses = Losses(
        retina=clearly_better(fits["light"], fits["s_units"], slides),
        a_units=clearly_better(fits["s_units"], fits["a_units"], slides),
        learning=clearly_better(fits["a_units"], score(trainer.hardware, slides, "").right, slides),
    )
    cause = (
        proven_cause(trainer, list(possible_causes(trainer, activity, losses)), None if train < GOOD else held_out)
        or _camera_sign(trainer, does_badly=True)
        or _same_slides_in_two_classes(trainer, train)
    )
    if cause:
        return cause
    if len(held_out) >= FEW:
        fits_fail = not any(_beats_guessing(right, slides) for right in fits.values())
        camera = trainer.settings.camera
        if fits_fail and not _beats_guessing(score(trainer.hardware, held_out, part).right, held_out):
            return (
                "On new pictures it does no better than guessing the commonest class, and nor does a linear fit. "
                f"Check the labels. {LOOK} whether the slides of one class are alike"
                + (f".{_hidden_by(camera)}" if camera.frame else ", and try camera.frame.")
            )
        if train - new > WIDE_GAP and (cause := _unlike(slides, fits["light"], held_out, part)):
            return cause
    if train - new > WIDE_GAP:
        return _memorised(trainer, train, new)
    return _falls_short(trainer, train, losses) if train < GOOD else None


def _linear_fits(trainer: Trainer, slides: Slides) -> dict[str, np.ndarray]:
    """Which slides a linear fit gets right from each stage of the machine, when it has learned only the others."""
    hardware = trainer.hardware
    a_units = [block[:, :FIT_A_UNITS].copy() for block in inference.activity_blocks(hardware, slides.light)]
    stages = {"light": slides.light, "s_units": hardware.retina.glance(slides.light), "a_units": np.vstack(a_units)}
    return {stage: left_out_answers(inputs, slides.targets) == slides.targets for stage, inputs in stages.items()}


def _beats_guessing(right: np.ndarray, slides: Slides) -> bool:
    guessed = slides.targets == np.bincount(slides.targets).argmax()
    return paired_test(right, guessed, slides.groups).is_clear_gain()


def _camera_sign(trainer: Trainer, does_badly: bool) -> str | None:
    """Signs that the camera has spoiled many slides. Solid figures fill the retina too, but are learned well."""
    settings = trainer.settings
    if not settings.data.path and settings.data.source in ("figures", "gate"):
        return None
    if settings.camera.tones != "ink":  # greys are meant to light the ground, and much of the retina
        return None
    light = some_of(trainer.routine.slides, MOST_SLIDES).light
    cells = light > 255 * settings.retina.threshold  # as a faultless retina sees them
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
        return None
    return f"Suspect the camera. {sign} {LOOK}, and try {keys}."


def _same_slides_in_two_classes(trainer: Trainer, train: float) -> str | None:
    """If that accounts for most of the mistakes on the training slides."""
    slides = trainer.routine.slides
    copies = Counter(zip(map(hash, map(bytes, slides.light)), slides.targets.tolist()))
    in_commonest_class = {light: count for (light, _), count in reversed(copies.most_common())}
    most = sum(in_commonest_class.values()) / len(slides)
    if train >= GOOD or 1 - most < (1 - train) / 2:
        return None
    return (
        f"The very same slides stand in different classes, so no machine could get over {percent(most, 0)} of them "
        f"right. Check the labels.{_hidden_by(trainer.settings.camera)}"
    )


def _hidden_by(camera: CameraSettings) -> str:
    """Advice for a camera that was fixed by hand, or was chosen from too few pictures."""
    cures = {
        "place or size, turn off camera.frame and camera.centre": camera.frame or camera.centre,
        "colour, turn on camera.colour": not camera.colour,
    }
    return "".join(f" If the classes differ in {cure}." for cure, is_hidden in cures.items() if is_hidden)


def _unlike(slides: Slides, left_out_right: np.ndarray, held_out: Slides, part: str) -> str | None:
    """A fit that has never seen either kind should do as well on held-out slides as on training slides."""
    if slides.groups is not None and len(slides) >= IN_A_GROUP * len(set(slides.groups)):
        return None  # the fit has seen the rest of each slide's group, so it is bound to do better on those
    within = float(left_out_right.mean())
    beyond = float(np.mean(answers(slides.light, slides.targets, held_out.light) == held_out.targets))
    if not unpaired_test(within, len(slides), beyond, len(held_out)).is_clear_gain(WIDE_GAP, BEYOND_DOUBT):
        return None
    return (
        f"The {part} pictures are unlike the training pictures. A linear fit gets {percent(within, 0)} of the training "
        f"slides that it has not seen, but {percent(beyond, 0)} of these. More of the same will not help: "
        f"check their labels, and train on pictures of their kind."
    )


def _memorised(trainer: Trainer, train: float, new: float) -> str:
    settings = trainer.settings
    is_generated = settings.data.source == "figures" and not settings.data.path and trainer.source is None
    are_switches = is_generated and are_patterns(settings.data.figures)  # whose places must not be moved
    tried = {
        "camera.frame": settings.camera.frame or not trainer.data.choice.is_usual or are_switches,
        "training.jitter_shift": settings.training.jitter_shift or are_switches,
        "reinforcement.margin": settings.reinforcement.margin or settings.by_delta,
    }
    untried = " or ".join(key for key, value in tried.items() if not value)
    is_limited = 0 < settings.data.limit <= np.bincount(trainer.routine.slides.targets).max()
    more = "Raise data.limit" if is_limited else "Give it more pictures"
    verdict = "It has memorised" if train >= GOOD else "What it learns does not carry over"
    return (
        f"{verdict}: {percent(train, 0)} on its slides, but {percent(new, 0)} on new ones. "
        f"{more}{f', or try {untried}' if untried else ''}."
    )


def _falls_short(trainer: Trainer, train: float, losses: Losses) -> str:
    """It cannot get even its own slides right, and no fault explains that."""
    only = f"It gets only {percent(train)} of its own training slides right"
    if trainer.settings.direct and not losses.learning:
        return f"{only}, and a linear fit does no better. One layer may not suffice: set plugboard.scheme to random."
    passes = trainer.bookmark.this_round
    if trainer.stop_reason == "epochs" and passes:
        latest = passes[-1].running_accuracy
        earlier = passes[len(passes) * 2 // 3 - 1].running_accuracy
        count = len(trainer.routine.slides)
        rising = unpaired_test(latest, count, earlier, count).is_clear_gain(LEAST_RISE)
        if rising or len(passes) == 1:
            return f"{only}, and it was still learning when it stopped. Raise training.epochs."
    if losses.learning:
        finer = "a lower reinforcement.rate" if trainer.settings.by_delta else "reinforcement.margin"
        cure = finer if trainer.settings.reinforcement.averaging else "reinforcement.averaging"
        return f"{only}, though a linear fit to its A-units does better. Try {cure}."
    more = "Raise association.units"
    if not trainer.hardware.response.full and trainer.settings.a_units >= HISTORIC_A_UNITS:
        more = "Set response.layout to full, and raise association.units"
    return f"{only}, and a linear fit to its A-units does no better. {more}. If that fails, check the labels."


def _doubts_about_the_score(trainer: Trainer, metrics: dict[str, Any]) -> list[str]:
    notes = []
    if doubt := seen_in_training(trainer.settings.data, trainer.data):
        notes.append(doubt)
    counts = np.bincount(trainer.routine.slides.targets)
    if counts.max() > 10 * max(1, counts.min()):
        notes.append(
            f"The class '{trainer.classes[counts.argmin()]}' has under a tenth of the largest's pictures, "
            "so the accuracy says little about it. Look at its recall."
        )
    if (groups := metrics["n_test_groups"] or FEW_GROUPS) < FEW_GROUPS:
        notes.append(f"The test score rests on only {counted(groups, 'group')}, so it is rough. Add more.")
    elif 0 < metrics["n_tested"] < FEW:
        notes.append(
            f"The test part is only {counted(metrics['n_tested'], 'picture')}, so its score is rough. Add more."
        )
    return notes
