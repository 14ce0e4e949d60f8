"""A grid of settings, each run with several seeds. Every finished run is a file, so a sweep resumes."""

import itertools
import json
import math
import re
import warnings
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from ..config.build import build
from ..config.experiment import changed, flatten, to_yaml
from ..config.schema import InvalidValue
from ..config.settings import Settings
from ..errors import Mark1Error, reason
from ..formatting import counted
from ..stimuli.slides import DataSet, Progress, Slides, load_data
from ..storage import write_text
from ..text_files import write_rows
from ..training import compiled, runs
from ..training.trainer import Trainer
from .parallel import run_jobs, worker_count
from .stale_files import PLOT_SIGNATURE, remove_stale
from .sweep_identity import describe_run, digest

MAX_RUNS = 100_000
FILES = ["runs.csv", "sweep.json", "summary.csv", "best.yaml", "sweep.png", "sweep.svg"]
FINISHED = "finished"  # the subfolder with a file for each finished run
SCORES = ("validation_accuracy", "test_accuracy", "train_accuracy")
TITLES = dict(zip(SCORES, ("Validation accuracy", "Test accuracy", "Train accuracy")))
COLUMNS = (*SCORES, "epochs", "trials", "corrections", "stop_reason", "machine_seconds", "train_seconds", "error")


@dataclass(eq=False)
class Run:
    point: dict[str, Any]  # the varied keys
    seed: int
    settings: Settings | None = None
    result: dict[str, Any] | None = None
    file: Path | None = None  # where the result is kept


def plan(base: Settings, grid: dict[str, list[Any]], seeds: int) -> list[Run]:
    """A combination that cannot be built fails alone. A value that fits no combination is a mistake."""
    if "seed" in grid:
        raise Mark1Error("--vary: seeds are varied by --seeds N, counting up from --seed.")
    if seeds * math.prod(map(len, grid.values())) > MAX_RUNS:
        raise Mark1Error(f"--vary and --seeds make more than the limit of {MAX_RUNS:,} runs.")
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
    planned: list[Run], folder: Path, description: str, progress: Progress, workers: int | None, scheduler: str | None
) -> int:
    """Fills in every run's result. Returns how many were found already finished.

    `description` is saved as sweep.json with the first result, so that a sweep that cannot start leaves nothing.
    """
    waiting = _find_finished(planned, folder, progress)
    found = sum(run.file is not None for run in planned) - len(waiting)
    done = len(planned) - len(waiting)
    described = False

    def keep(number: int, result: dict[str, Any]) -> None:
        nonlocal done, described
        if not described:
            write_text(folder / "sweep.json", description)
            described = True
        run, _ = waiting[number]
        run.result = result
        if run.file and "error" not in result:
            write_text(run.file, json.dumps(result))
        done += 1
        progress("Runs", done, len(planned))

    progress("Runs", done, len(planned))
    repeats = math.ceil(len(waiting) / worker_count(len(waiting), workers))
    run_jobs(one_run, [(run.settings, data, repeats) for run, data in waiting], keep, workers, scheduler)
    if not described:
        write_text(folder / "sweep.json", description)
    return found


def _find_finished(planned: list[Run], folder: Path, progress: Progress) -> list[tuple[Run, DataSet]]:
    """Fills in the results that the folder holds. Returns the other runs, each with its slides."""
    loaded: dict[str, tuple[DataSet, str] | Mark1Error] = {}
    waiting = []
    for run in planned:
        if not (settings := run.settings):
            continue
        source = settings.data.model_dump_json() + settings.camera.model_dump_json()
        if source not in loaded:
            loaded[source] = _load(settings, progress)
        if isinstance(outcome := loaded[source], Mark1Error):
            run.result = {"error": str(outcome)}
            continue
        data, fingerprint = outcome
        run.file = folder / FINISHED / f"{digest(describe_run(settings) + fingerprint + _wires(settings))}.json"
        try:
            run.result = json.loads(run.file.read_bytes())
        except (OSError, ValueError):
            waiting.append((run, data))
    if all(isinstance(outcome, Mark1Error) for outcome in loaded.values()):
        raise Mark1Error(str(next(iter(loaded.values()))))
    return waiting


def one_run(settings: Settings, data: DataSet, repeats: int = 1) -> dict[str, Any]:
    """`repeats` is about how many runs this process will make, which decides whether compiling pays."""
    try:
        trainer = Trainer(settings, build(settings, data.classes), data)
        trainer.budget = compiled.Budget(repeats=repeats)
        return runs.metrics(trainer, runs.train(trainer))
    except Exception as error:  # whatever it is, it must not cost the other runs
        return {"error": reason(error)}


def summary(planned: list[Run]) -> list[dict[str, Any]]:
    """A row for each point, the best on validation first. The test score plays no part in the order."""
    rows = []
    for _, group in itertools.groupby(planned, lambda run: run.point):
        same_point = list(group)
        results = [run.result for run in same_point if run.result and "error" not in run.result]
        row = same_point[0].point | {"runs": len(results), "failed": len(same_point) - len(results)}
        for score in SCORES:
            values = [result[score] for result in results if result[score] is not None]
            row[f"{score}_mean"] = fmean(values) if values else None
            row[f"{score}_std"] = stdev(values) if len(values) > 1 else None
        rows.append(row)
    by = "validation" if any(row["validation_accuracy_mean"] is not None for row in rows) else "train"
    if by == "train" and any(row["runs"] for row in rows):
        warnings.warn("There are no validation pictures, so the ranking is by training accuracy.", stacklevel=2)
    return sorted(rows, key=lambda row: (not row["runs"], -(row[f"{by}_accuracy_mean"] or 0)))


def write_results(planned: list[Run], ranked: list[dict[str, Any]], folder: Path) -> None:
    keys = list(planned[0].point)
    rows = ([*run.point.values(), run.seed, *((run.result or {}).get(c) for c in COLUMNS)] for run in planned)
    write_rows(folder / "runs.csv", [*keys, "seed", *COLUMNS], rows)
    write_rows(folder / "summary.csv", list(ranked[0]), [list(row.values()) for row in ranked])
    if ranked[0]["runs"]:
        best = next(run for run in planned if all(run.point[key] == ranked[0][key] for key in keys))
        assert best.settings
        write_text(folder / "best.yaml", to_yaml(best.settings))
        _plot(planned, keys, folder)
    else:  # there is no winner and nothing to plot, so those of an earlier sweep would mislead
        remove_stale([folder / "best.yaml"], b"\ndata:\n  path: ")
        remove_stale([folder / "sweep.png", folder / "sweep.svg"], PLOT_SIGNATURE)


def remove_other_runs(planned: list[Run], folder: Path) -> None:
    """Removes the finished runs of the sweep that this one has replaced."""
    ours = {run.file for run in planned}
    for file in (folder / FINISHED).glob("*.json"):
        if file not in ours and re.fullmatch("[0-9a-f]{20}", file.stem):
            file.unlink()


def _load(settings: Settings, progress: Progress) -> tuple[DataSet, str] | Mark1Error:
    try:
        data = load_data(settings.data, settings.camera, progress=progress)
    except Mark1Error as error:
        return error
    fingerprint = "".join(part.fingerprint() for part in (data.train, data.validation, data.test))
    return replace(data, train=_bare(data.train), validation=_bare(data.validation), test=_bare(data.test)), fingerprint


def _bare(slides: Slides) -> Slides:
    """A worker process needs neither the pictures' names nor their open files."""
    return Slides(slides.light, slides.targets)


def _wires(settings: Settings) -> str:
    file = Path(settings.plugboard.file or "")
    return file.read_bytes().hex() if file.is_file() else ""


def _plot(planned: list[Run], keys: list[str], folder: Path) -> None:
    """The first varied key runs along the bottom, and the others make the lines."""
    from matplotlib.figure import Figure

    from . import plots

    panels: dict[str, dict] = {}
    for score, run in itertools.product(SCORES, planned):
        if (value := (run.result or {}).get(score)) is not None:
            line = ", ".join(f"{key.rpartition('.')[2]} = {plots.short(run.point[key])}" for key in keys[1:])
            x = run.point[keys[0]] if keys else ""
            panel = panels.setdefault(TITLES[score], {})
            panel.setdefault(line, {}).setdefault(x, []).append(value)
    shown = list(panels)[:2]
    with plots.house_style():
        figure = Figure((1 + 4.4 * len(shown), 3.9))
        for axes, title in zip(figure.subplots(1, len(shown), sharey=True, squeeze=False)[0], shown):
            plots.mean_and_spread(axes, panels[title], keys[0] if keys else "")
            axes.set_title(title)
        plots.as_percent(axes)
        figure.supxlabel(
            f"mean and standard deviation over {counted(len({run.seed for run in planned}), 'seed')}", size=9
        )
        plots.save(figure, folder / "sweep")
