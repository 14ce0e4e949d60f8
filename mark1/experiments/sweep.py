"""A grid of settings, each run with several seeds. Every finished run is a file, so a sweep resumes."""

import hashlib
import itertools
import json
import math
import warnings
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from ..config.build import build
from ..config.experiment import changed, flatten, to_yaml
from ..config.settings import Settings
from ..errors import Mark1Error, reason
from ..formatting import counted
from ..stimuli.slides import DataSet, Progress, load_data
from ..storage import write_text
from ..text_files import write_rows
from ..training import runs
from ..training.trainer import Trainer
from .workers import in_parallel, travelling

MAX_RUNS = 100_000
SCORES = ("validation_accuracy", "test_accuracy", "train_accuracy")
COLUMNS = (*SCORES, "epochs", "trials", "corrections", "stop_reason", "machine_seconds", "train_seconds", "error")


@dataclass(eq=False)
class Run:
    point: dict[str, Any]  # the varied keys
    seed: int
    settings: Settings | None = None
    result: dict[str, Any] | None = None


def plan(base: Settings, grid: dict[str, list[Any]], seeds: int) -> list[Run]:
    """A combination that cannot be built fails alone. A value that fits no combination is a mistake."""
    if "seed" in grid:
        raise Mark1Error("--vary: seeds are varied by --seeds N, counting up from --seed.")
    if seeds * math.prod(map(len, grid.values())) > MAX_RUNS:
        raise Mark1Error(f"--vary and --seeds make more than the limit of {MAX_RUNS:,} runs.")
    points: list[tuple[dict[str, Any], Settings | Mark1Error]] = []
    for combination in itertools.product(*grid.values()):
        point = dict(zip(grid, combination))
        try:
            points.append((point, changed(base, point)))
        except Mark1Error as error:
            points.append((point, error))
    checked = {}  # each value as the settings read it: 1e3 is 1000
    for key, values in grid.items():
        for value in values:
            outcomes = [outcome for point, outcome in points if point[key] == value]
            if not (working := [outcome for outcome in outcomes if isinstance(outcome, Settings)]):
                raise Mark1Error(f"--vary: {str(outcomes[0]).removeprefix('settings: ')}")
            read = flatten(working[0].model_dump())[key]
            checked[key, str(value)] = " ".join(read) if isinstance(read, list) else read
        if len({checked[key, str(value)] for value in values}) < len(values):
            raise Mark1Error(f"--vary: {key} has the same value twice.")

    planned = []
    for (point, outcome), seed in itertools.product(points, range(base.seed, base.seed + seeds)):
        run = Run({key: checked[key, str(value)] for key, value in point.items()}, seed)
        if isinstance(outcome, Settings):
            run.settings = outcome.model_copy(update={"seed": seed})
        else:
            run.result = {"error": str(outcome).removeprefix("settings: ")}
        planned.append(run)
    return planned


def carry_out(planned: list[Run], folder: Path, progress: Progress, workers: int | None, scheduler: str | None) -> int:
    """Fills in every run's result. Returns how many were found already finished."""
    loaded: dict[str, tuple[DataSet, str] | Mark1Error] = {}
    waiting, found = [], 0
    for run in planned:
        if not (settings := run.settings):
            continue
        source = settings.data.model_dump_json() + settings.camera.model_dump_json()
        if source not in loaded:
            loaded[source] = _load(settings, progress)
        if isinstance(data := loaded[source], Mark1Error):
            run.result = {"error": str(data)}
            continue
        file = folder / "finished" / f"{digest(settings.model_dump_json() + data[1] + _wires(settings))}.json"
        try:
            run.result, found = json.loads(file.read_bytes()), found + 1
        except (OSError, ValueError):
            waiting.append((run, data[0], file))
    if all(isinstance(data, Mark1Error) for data in loaded.values()):
        raise Mark1Error(str(next(iter(loaded.values()))))

    progress("Runs", len(planned) - len(waiting), len(planned))
    jobs = [(run.settings, data) for run, data, _ in waiting]
    for done, (number, result) in enumerate(in_parallel(one_run, jobs, workers, scheduler), 1):
        run, _, file = waiting[number]
        run.result = result
        if "error" not in result:
            write_text(file, json.dumps(result))
        progress("Runs", len(planned) - len(waiting) + done, len(planned))
    return found


def one_run(settings: Settings, data: DataSet) -> dict[str, Any]:
    try:
        trainer = Trainer(settings, build(settings, data.classes), data)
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


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def _load(settings: Settings, progress: Progress) -> tuple[DataSet, str] | Mark1Error:
    try:
        data = load_data(settings.data, settings.camera, progress=progress)
    except Mark1Error as error:
        return error
    return travelling(data), "".join(part.fingerprint() for part in (data.train, data.validation, data.test))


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
            panels.setdefault(score.split("_")[0].capitalize(), {}).setdefault(line, {}).setdefault(x, []).append(value)
    shown = list(panels)[:2]
    with plots.house_style():
        figure = Figure((1 + 4.4 * len(shown), 3.9))
        for axes, title in zip(figure.subplots(1, len(shown), sharey=True, squeeze=False)[0], shown):
            plots.mean_and_spread(axes, panels[title], keys[0] if keys else "")
            axes.set_title(f"{title} accuracy")
        plots.as_percent(axes)
        figure.supxlabel(
            f"mean and standard deviation over {counted(len({run.seed for run in planned}), 'seed')}", size=9
        )
        plots.save(figure, folder / "sweep")
