"""A grid of settings, each run with several seeds. Every finished run is a file, so a sweep resumes."""

import base64
import itertools
import json
import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from ...answering.evaluation import score
from ...config.build import build
from ...config.experiment import changed, flatten
from ...config.own_parts import Part
from ...config.schema import InvalidValue
from ...config.settings import DataSettings, Settings
from ...data.collection import PARTS, Collection
from ...data.slides import DataSet, Progress, Slides, load_data
from ...data.splits import groups_of
from ...errors import Mark1Error, reason
from ...files.storage import write_text
from ...statistics import folds as folding
from ...statistics import intervals
from ...statistics.folds import ScoredPictures
from ...statistics.uncertainty import Score
from ...training import compiled, runs
from ...training.trainer import Trainer
from ..parallel import run_jobs, worker_count
from .sweep_identity import describe_run, digest

MAX_RUNS = 100_000
FILES = ["runs.csv", "sweep.json", "summary.csv", "best.yaml", "sweep.png", "sweep.svg"]
FINISHED = "finished"  # the subfolder with a file for each finished run
EXPERIMENT = "experiment"  # the column that tells two experiments apart
VALIDATION = 0.2  # the share of the training pictures that is held out, unless the user sets one


@dataclass(eq=False)
class Run:
    point: dict[str, Any]  # the varied keys
    seed: int
    fold: int | None = None
    settings: Settings | None = None
    result: dict[str, Any] | None = None
    file: Path | None = None  # where the result is kept
    samples: dict[str, ScoredPictures] = field(default_factory=dict)  # of each part that has pictures

    def score(self, part: str) -> Score | None:
        if not self.result or (accuracy := self.result.get(f"{part}_accuracy")) is None:
            return None
        sample = self.samples[part]
        if saved := self.result.get(f"{part}_uncertainty"):
            uncertainty = intervals.Uncertainty(saved[0], saved[1] or math.inf)
        else:  # Version 1.0 did not keep it. At worst, a whole group tells as much as one picture.
            count = sample.n_groups if sample.n_groups and sample.n_groups > 1 else sample.count
            uncertainty = intervals.Uncertainty(accuracy * (1 - accuracy) / count)
        right = None
        if bits := self.result.get(f"{part}_right"):
            right = np.unpackbits(np.frombuffer(base64.b64decode(bits), np.uint8), count=sample.count)
        return Score(sample, self.seed, self.fold, accuracy, uncertainty, right)


@dataclass(frozen=True, eq=False)
class Loaded:
    """The pictures that the runs with the same data and camera share."""

    data: DataSet
    fingerprint: str
    samples: dict[str, ScoredPictures]
    fold_of: np.ndarray | None


def with_held_out_pictures(base: Settings, given: Mapping[str, Any], grid: Mapping[str, Any], folds: int) -> Settings:
    """A sweep is ranked on its folds, or else on a validation part. `given` holds the keys that the user set."""
    patience = base.training.patience or "training.patience" in grid
    if folds and not patience:
        return folding.for_folds(base)
    if base.data.validation or "data.validation" in given:
        return base
    return changed(base, {"data.validation": VALIDATION})


def plan_each(experiments: Mapping[str, Settings], grid: dict[str, list[Any]], seeds: int, folds: int) -> list[Run]:
    """The same grid, seeds and folds for one experiment or several, which are given by name."""
    if len(experiments) * seeds * (folds or 1) * math.prod(map(len, grid.values())) > MAX_RUNS:
        raise Mark1Error(f"The values, seeds and folds make more than the limit of {MAX_RUNS:,} runs.")
    first_seed = next(iter(experiments.values())).seed
    planned = []
    for name, base in experiments.items():
        for run in plan(base.model_copy(update={"seed": first_seed}), grid, seeds):
            point = run.point | {EXPERIMENT: name} if len(experiments) > 1 else run.point
            planned += [replace(run, point=point, fold=fold) for fold in (range(folds) if folds else [None])]
    return planned


def plan(base: Settings, grid: dict[str, list[Any]], seeds: int) -> list[Run]:
    """A combination that cannot be built fails alone. A value that fits no combination is a mistake."""
    if "seed" in grid:
        raise Mark1Error("--vary: seeds are varied by --seeds N, counting up from --seed.")
    points: list[tuple[dict[str, Any], Settings | InvalidValue]] = []
    for combination in itertools.product(*grid.values()):
        point = dict(zip(grid, combination))
        try:
            points.append((point, changed(base, point)))
        except InvalidValue as error:
            points.append((point, error))
    checked = {}  # each value as the settings read it: 1e3 is 1000
    for key, values in grid.items():
        for value in values:
            outcomes = [outcome for point, outcome in points if point[key] == value]
            if not (working := [outcome for outcome in outcomes if isinstance(outcome, Settings)]):
                problems = [outcome.problem for outcome in outcomes if isinstance(outcome, InvalidValue)]
                raise InvalidValue("--vary", problems[0])
            read = flatten(working[0].model_dump()).get(key)
            checked[key, str(value)] = " ".join(read) if isinstance(read, list) else read
        if len({checked[key, str(value)] for value in values}) < len(values):
            raise Mark1Error(f"--vary: {key} has the same value twice.")

    planned = []
    for (point, outcome), seed in itertools.product(points, range(base.seed, base.seed + seeds)):
        run = Run({key: checked[key, str(value)] for key, value in point.items()}, seed)
        if isinstance(outcome, Settings):
            run.settings = outcome.model_copy(update={"seed": seed})
        else:
            run.result = {"error": outcome.problem}
        planned.append(run)
    return planned


def carry_out(
    planned: list[Run],
    folder: Path | None,
    description: str,
    progress: Progress,
    workers: int | None,
    scheduler: str | None,
    source: Collection | None = None,
) -> int:
    """Fills in every run's result. Returns how many were found already finished.

    `description` is saved as sweep.json with the first result, so that a sweep that cannot start leaves nothing.
    Without a folder nothing is saved. `source` takes the place of the pictures that the settings name.
    """
    waiting = _find_finished(planned, folder, progress, source)
    found = sum(run.file is not None and run.result is not None for run in planned)
    done = len(planned) - len(waiting)
    described = False

    def describe() -> None:
        nonlocal described
        if folder and not described:
            write_text(folder / "sweep.json", description)
            described = True

    def keep(number: int, result: dict[str, Any]) -> None:
        nonlocal done
        describe()
        run, _ = waiting[number]
        run.result = result
        if run.file and "error" not in result:
            write_text(run.file, json.dumps(result))
        done += 1
        progress("Runs", done, len(planned))

    progress("Runs", done, len(planned))
    repeats = math.ceil(len(waiting) / worker_count(len(waiting), workers))
    jobs = [(run.settings, loaded.data, repeats, loaded.fold_of, run.fold or 0, _parts(run)) for run, loaded in waiting]
    run_jobs(one_run, jobs, keep, workers, scheduler)
    describe()
    return found


def _find_finished(
    planned: list[Run], folder: Path | None, progress: Progress, source: Collection | None
) -> list[tuple[Run, Loaded]]:
    """Fills in the results that the folder holds. Returns the other runs, each with its slides."""
    folds = len({run.fold for run in planned} - {None})
    outcomes: dict[str, Loaded | Mark1Error] = {}
    waiting = []
    for run in planned:
        if not (settings := run.settings):
            continue
        pictures = settings.data.model_dump_json() + settings.camera.model_dump_json()
        if pictures not in outcomes:
            try:
                outcomes[pictures] = _load(settings, folds, progress, source)
            except Mark1Error as error:
                outcomes[pictures] = error
        if isinstance(loaded := outcomes[pictures], Mark1Error):
            run.result = {"error": str(loaded)}
            continue
        run.samples = loaded.samples
        if folder:
            fold = f" fold {run.fold} of {loaded.samples['validation'].identity}" if folds else ""
            code = "".join(part.fingerprint() for part in _parts(run))
            name = digest(describe_run(settings) + loaded.fingerprint + _wires(settings) + code + fold)
            run.file = folder / FINISHED / f"{name}.json"
            with suppress(OSError, ValueError):
                run.result = json.loads(run.file.read_bytes())
        if run.result is None:
            waiting.append((run, loaded))
    if all(isinstance(outcome, Mark1Error) for outcome in outcomes.values()):
        raise Mark1Error(str(next(iter(outcomes.values()))))
    return waiting


def one_run(
    settings: Settings,
    data: DataSet,
    repeats: int = 1,
    fold_of: np.ndarray | None = None,
    fold: int = 0,
    parts: Sequence[Part] = (),
) -> dict[str, Any]:
    """`repeats` is about how many runs this process will make, which decides whether compiling pays.

    With `fold_of`, that fold is held out, and gives the validation score. Training never sees it, even to stop early.
    `parts` are the user's own. They need only to arrive, which defines them in this process.
    """
    try:
        held = None
        if fold_of is not None:
            data, held = folding.cut(data, settings.data, fold_of, fold)
        trainer = Trainer(settings, build(settings, data.classes), data)
        trainer.budget = compiled.Budget(repeats=repeats)
        seconds = runs.train(trainer)
        scored = runs.evaluations(trainer)
        if held is not None:
            scored["validation"] = score(trainer.hardware, held, "validation", None, trainer.budget, settings.data)
        result = runs.metrics(trainer, seconds, scored)
    except Exception as error:  # whatever it is, it must not cost the other runs
        return {"error": reason(error)}
    for part, answers in scored.items():
        variance, freedom = intervals.of_share(answers.right, answers.groups)
        result[f"n_{part}"] = len(answers.targets)
        result[f"{part}_uncertainty"] = [variance, freedom if math.isfinite(freedom) else None]
    if "validation" in scored and held is None:  # a paired comparison needs the answer to each picture
        result["validation_right"] = base64.b64encode(np.packbits(scored["validation"].right).tobytes()).decode()
    return result


def remove_other_runs(planned: list[Run], folder: Path) -> None:
    """Removes the finished runs of the sweep that this one has replaced."""
    ours = {run.file for run in planned}
    for file in (folder / FINISHED).glob("*.json"):
        if file not in ours and re.fullmatch("[0-9a-f]{20}", file.stem):
            file.unlink()


def _load(settings: Settings, folds: int, progress: Progress, source: Collection | None) -> Loaded:
    data = load_data(folding.unlimited(settings.data) if folds else settings.data, settings.camera, source, progress)
    parts: dict[str, Slides] = {part: getattr(data, part) for part in PARTS}
    fingerprint = "".join(slides.fingerprint() for slides in parts.values())
    samples = {part: ScoredPictures.of(slides, settings.data) for part, slides in parts.items() if len(slides)}
    fold_of = None
    if folds:
        fold_of = folding.deal(data, settings.data, folds)
        samples["validation"] = ScoredPictures.of(data.train, settings.data, fold_of)
        samples["train"] = ScoredPictures.of(folding.cut(data, settings.data, fold_of, 0)[0].train, settings.data)
    train, validation, test = (_bare(slides, settings.data) for slides in parts.values())
    return Loaded(replace(data, train=train, validation=validation, test=test), fingerprint, samples, fold_of)


def _bare(slides: Slides, data: DataSettings) -> Slides:
    """A worker process needs no open files, and needs the pictures' names only to find their groups."""
    return Slides(slides.light, slides.targets, () if groups_of(slides.names, data) is None else list(slides.names))


def _parts(run: Run) -> list[Part]:
    return run.settings.own_parts() if run.settings else []


def _wires(settings: Settings) -> str:
    file = Path(settings.plugboard.file or "")
    return file.read_bytes().hex() if file.is_file() else ""
