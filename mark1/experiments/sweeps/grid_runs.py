"""Makes the runs of a grid that are not finished yet."""

import base64
import math
import warnings
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ...answering.evaluation import score
from ...config.own_parts import Part
from ...config.settings import Settings
from ...data.collection import PARTS, Collection
from ...data.slides import Slides
from ...errors import Mark1Error, reason
from ...speed.budget import Budget
from ...speed.progress import Progress
from ...statistics import intervals
from ...statistics.folds import DealtData
from ...statistics.run_scores import ScoredPictures
from ...statistics.turns import tested_in, turns_of
from ...training import runs
from ...training.loading import load_pictures
from ...training.provenance import seen_in_training
from ..jobs.finished_runs import FinishedRuns, digest
from ..jobs.old_results import rename_sweep_run
from ..jobs.parallel import Workers
from ..jobs.resuming import finish
from ..scratch_machines import trained
from .grid import Run


def carry_out(
    planned: list[Run],
    folds: int,
    source: Collection | None,
    workers: Workers,
    progress: Progress = lambda *_: None,
    finished: FinishedRuns | None = None,
) -> int:
    """Fills in every run's result. Returns how many were found already finished.

    A run whose pictures cannot be loaded fails alone, unless they all do.
    """
    possible = [run for run in planned if not run.failed]
    with_same_pictures: dict[str, list[Run]] = {}
    for run in possible:
        with_same_pictures.setdefault(_what_makes_the_slides(run.settings), []).append(run)
    load = partial(load_pictures, source=source, progress=progress, folded=bool(folds))
    doubt = None
    for alike in with_same_pictures.values():
        try:
            data = DealtData.load(alike[0].settings, folds, load)
        except Mark1Error as error:
            for run in alike:
                run.result = {"error": str(error)}
        else:
            _give_pictures(alike, data, finished)
            doubt = doubt or seen_in_training(data.settings, data.pictures)
    if doubt:
        warnings.warn(doubt, stacklevel=2)
    if all(run.failed for run in possible):
        raise Mark1Error(possible[0].result["error"])
    return finish(one_run, planned, workers, finished, lambda done: progress("Runs", done, len(planned)))


def one_run(
    settings: Settings, data: DealtData, fold: int | None = None, parts: Sequence[Part] = (), repeats: int = 1
) -> dict[str, Any]:
    """The `fold` is held out, and gives the validation score. Training never sees it, even to stop early.

    `parts` are the user's own. They need only to arrive, which defines them in this process.
    """
    try:
        pictures, held_out = data.without(fold)
        trainer, seconds = trained(settings, pictures, Budget(repeats))
        scored = runs.evaluations(trainer)
        if held_out is not None:
            scored["validation"] = score(trainer.hardware, held_out, "validation", budget=trainer.budget)
        result = runs.metrics(trainer, seconds, scored)
    except Exception as error:  # whatever it is, it must not cost the other runs
        return {"error": reason(error)}
    for part, answers in scored.items():
        variance, freedom = intervals.of_share(answers.right, answers.groups)
        result[f"n_{part}"] = len(answers.targets)
        result[f"{part}_uncertainty"] = [variance, freedom if math.isfinite(freedom) else None]
    if "validation" in scored and held_out is None:  # a paired comparison needs the answer to each picture
        result["validation_right"] = base64.b64encode(np.packbits(scored["validation"].right).tobytes()).decode()
    return result


def _what_makes_the_slides(settings: Settings) -> str:
    """The choice of a camera also depends on the retina's thresholds."""
    thresholds = (settings.retina.threshold, settings.retina.dither) if settings.camera.choose else ()
    return settings.model_dump_json(include={"data", "camera"}) + repr(thresholds)


def _give_pictures(alike: list[Run], data: DealtData, finished: FinishedRuns | None) -> None:
    parts: dict[str, Slides] = {part: getattr(data.pictures, part) for part in PARTS}
    scored = {part: ScoredPictures.of(slides) for part, slides in parts.items() if len(slides)}
    if "test" in scored:
        scored["test"] = ScoredPictures.of(tested_in(turns_of(data.without(0)[0], data.settings)))
    if data.fold_of is not None:
        scored["validation"] = ScoredPictures.of(parts["train"], data.fold_of)
        scored["train"] = ScoredPictures.of(data.without(0)[0].train)
    groups = [None if slides.groups is None else slides.groups.tolist() for slides in parts.values()]
    fingerprints = {
        "slides": "".join(slides.fingerprint() for slides in parts.values()),
        "groups": digest(repr(groups)),
        "folds": "" if data.fold_of is None else scored["validation"].identity,
    }
    if "test" in scored and scored["test"].count > len(parts["test"]):
        fingerprints["turns"] = scored["test"].identity  # a run that scored only its own test part will not do
    # A worker process needs neither the pictures' names nor their open files.
    train, validation, test = (Slides(one.light, one.targets, groups=one.groups) for one in parts.values())
    bare = replace(data, pictures=replace(data.pictures, train=train, validation=validation, test=test))
    for run in alike:
        own_parts = run.settings.own_parts()
        wires = Path(run.settings.plugboard.file or "")
        run.scored = scored
        run.arguments = data.pictures.choice.applied_to(run.settings), bare, run.fold, own_parts
        run.inputs = fingerprints | {
            "wires": digest(wires.read_bytes().hex()) if wires.is_file() else "",
            "code": "".join(part.fingerprint() for part in own_parts),
            "fold": run.fold,
        }
        if finished and finished.folder.is_dir():
            rename_sweep_run(finished, run.settings, run.inputs, scored)
