"""Runs studies over many seeds, and sets the results beside the record."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ...config.experiment import load_settings
from ...errors import Mark1Error
from ...files.storage import write_text
from ...files.text_files import read_rows, write_rows
from ...speed.progress import Progress
from ..jobs.finished_runs import FinishedRuns
from ..jobs.old_results import rename_study_run
from ..jobs.parallel import Workers
from ..jobs.resuming import Job, finish
from ..stale_files import PLOT_SIGNATURE, is_ours, remove_stale
from .one_seed import run_seed
from .results_page import page
from .study import Results, Study
from .study_plot import plot
from .verdicts import judge

FINISHED = "finished-seeds"  # holds each finished job until all are done, so that a stopped command resumes
COLUMNS = ["study", "case", "x", "seed", "value"]


def files(studies: dict[str, Study]) -> list[str]:
    return ["runs.csv", "results.md", *_plot_files(name for name, study in studies.items() if study.vary)]


def _plot_files(names: Iterable[str]) -> list[str]:
    return [f"{name}.{kind}" for name in names for kind in ("png", "svg")]


def reproduce(
    studies: dict[str, Study], seeds: int, folder: Path, workers: Workers, progress: Progress
) -> list[dict[str, Any]]:
    """Writes the tables and plots, and returns a report of each study."""
    if not studies:
        raise Mark1Error("There are no studies to run. Name a study's file.")
    finished = FinishedRuns(folder / FINISHED)
    settings = {name: load_settings(study.experiment, study.set) for name, study in studies.items()}
    jobs = {}
    for seed in range(seeds):  # seed by seed, so that studies which show the same pictures prepare them once
        for name, study in studies.items():
            inputs = {"study": study.model_dump_json(), "seed": seed}
            rename_study_run(finished, settings[name], inputs)
            inputs |= {f"times of {run.name}": run.times for run in study.runs if run.times}
            inputs |= {f"measure of {panel.name}": panel.measure for panel in study.panels if panel.measure}
            jobs[name, seed] = Job(settings[name], inputs, arguments=(study, seed))
    finish(run_seed, list(jobs.values()), workers, finished, lambda done: progress("Studies × seeds", done, len(jobs)))

    results: dict[str, Results] = {name: {} for name in studies}
    rows = []
    for name in studies:
        for seed in range(seeds):
            for case, x, value in jobs[name, seed].result:
                results[name].setdefault((case, x), []).append(value)
                rows.append((name, case, x, seed, value))
    reports = [_report(name, study, seeds, results[name]) for name, study in studies.items()]

    stale_plots = _earlier_plots(folder) - set(files(studies))
    for name, study in studies.items():
        if study.vary:
            plot(study, results[name], folder / name)
    write_rows(folder / "runs.csv", COLUMNS, rows)
    write_text(folder / "results.md", page(studies, results, seeds))
    remove_stale((file for file in folder.iterdir() if file.name in stale_plots), PLOT_SIGNATURE)
    finished.remove_all()
    return reports


def _report(name: str, study: Study, seeds: int, results: Results) -> dict[str, Any]:
    return {
        "name": name,
        "seeds": seeds,
        **study.model_dump(include={"title", "standing", "assumed", "remark"}),
        "findings": [asdict(finding) for finding in judge(study, results)],
    }


def _earlier_plots(folder: Path) -> set[str]:
    """The plots that belong to the runs.csv that is about to be replaced."""
    if not is_ours(folder / "runs.csv", b'"study","case","x"'):
        return set()
    _, *rows = (cells for _, cells in read_rows(folder / "runs.csv"))
    return set(_plot_files(cells[0] for cells in rows if len(cells) == len(COLUMNS) and cells[COLUMNS.index("x")]))
