"""Makes the runs of a grid that are not finished yet."""

import base64
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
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
from ...training import runs
from ..finished_runs import FinishedRuns, digest
from ..old_results import rename_sweep_run
from ..parallel import run_jobs, worker_count
from ..scratch_machines import trained
from .grid import Run


@dataclass(frozen=True, eq=False)
class Loaded:
    """The pictures that the runs with the same data and camera share."""

    data: DealtData
    scored: dict[str, ScoredPictures]  # of each part that has pictures
    fingerprints: dict[str, str]


def carry_out(
    planned: list[Run],
    folds: int,
    source: Collection | None,
    workers: int | None,
    scheduler: str | None,
    progress: Progress | None = None,
    finished: FinishedRuns | None = None,
    on_start: Callable[[], None] = lambda: None,
) -> int:
    """Fills in every run's result. Returns how many were found already finished.

    `on_start` is called only once there is a result, so that a sweep that cannot start need leave nothing behind.
    """
    waiting = []
    found = 0
    for run, settings, loaded in _with_their_pictures(planned, folds, source, progress):
        run.scored = loaded.scored
        inputs = _inputs(settings, loaded, run.fold)
        if finished and finished.folder.is_dir():
            rename_sweep_run(finished, settings, inputs, loaded.scored)
            run.result = finished.find(settings, inputs)
        if run.result:
            found += 1
        else:
            waiting.append((run, settings, loaded.data, inputs))
    made = 0

    def report() -> None:
        if progress:
            progress("Runs", len(planned) - len(waiting) + made, len(planned))

    def keep(number: int, result: dict[str, Any]) -> None:
        nonlocal made
        if not made:
            on_start()
        run, settings, _, inputs = waiting[number]
        run.result = result
        if finished and "error" not in result:
            finished.keep(settings, inputs, result)
        made += 1
        report()

    report()
    repeats = math.ceil(len(waiting) / worker_count(len(waiting), workers))
    jobs = [(settings, data, run.fold, repeats, settings.own_parts()) for run, settings, data, _ in waiting]
    run_jobs(one_run, jobs, keep, workers, scheduler)
    if not made:
        on_start()
    return found


def one_run(
    settings: Settings, data: DealtData, fold: int | None = None, repeats: int = 1, parts: Sequence[Part] = ()
) -> dict[str, Any]:
    """The `fold` is held out, and gives the validation score. Training never sees it, even to stop early.

    `repeats` is about how many runs this process will make, which decides whether compiling pays.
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


def _with_their_pictures(
    planned: list[Run], folds: int, source: Collection | None, progress: Progress | None
) -> list[tuple[Run, Settings, Loaded]]:
    """A run whose pictures cannot be loaded fails alone, unless they all do."""
    outcomes: dict[str, Loaded | Mark1Error] = {}
    ready = []
    for run in planned:
        if not (settings := run.settings):
            continue
        pictures = settings.data.model_dump_json() + settings.camera.model_dump_json()
        if pictures not in outcomes:
            try:
                outcomes[pictures] = _load(settings, folds, source, progress)
            except Mark1Error as error:
                outcomes[pictures] = error
        if isinstance(loaded := outcomes[pictures], Mark1Error):
            run.result = {"error": str(loaded)}
        else:
            ready.append((run, settings, loaded))
    if not ready:
        raise Mark1Error(str(next(iter(outcomes.values()))))
    return ready


def _load(settings: Settings, folds: int, source: Collection | None, progress: Progress | None) -> Loaded:
    data = DealtData.load(settings, folds, source, progress)
    parts: dict[str, Slides] = {part: getattr(data.pictures, part) for part in PARTS}
    scored = {part: ScoredPictures.of(slides) for part, slides in parts.items() if len(slides)}
    if folds:
        scored["validation"] = ScoredPictures.of(parts["train"], data.fold_of)
        scored["train"] = ScoredPictures.of(data.without(0)[0].train)
    groups = [None if slides.groups is None else slides.groups.tolist() for slides in parts.values()]
    fingerprints = {
        "slides": "".join(slides.fingerprint() for slides in parts.values()),
        "groups": digest(repr(groups)),
        "folds": scored["validation"].identity if folds else "",
    }
    # A worker process needs neither the pictures' names nor their open files.
    train, validation, test = (Slides(one.light, one.targets, groups=one.groups) for one in parts.values())
    bare = replace(data.pictures, train=train, validation=validation, test=test)
    return Loaded(replace(data, pictures=bare), scored, fingerprints)


def _inputs(settings: Settings, loaded: Loaded, fold: int | None) -> dict[str, Any]:
    """All that a run's result depends on, besides its settings."""
    wires = Path(settings.plugboard.file or "")
    return loaded.fingerprints | {
        "wires": digest(wires.read_bytes().hex()) if wires.is_file() else "",
        "code": "".join(part.fingerprint() for part in settings.own_parts()),
        "fold": fold,
    }
