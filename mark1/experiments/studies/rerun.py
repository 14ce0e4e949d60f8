"""Runs studies over many seeds, and sets the results beside the record."""

import math
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ...config.experiment import load_settings
from ...errors import Mark1Error
from ...files.storage import write_text
from ...files.text_files import read_rows, write_rows
from ...speed.progress import Progress
from ..finished_runs import FinishedRuns
from ..old_results import rename_study_run
from ..parallel import run_jobs, worker_count
from ..stale_files import PLOT_SIGNATURE, is_ours, remove_stale
from .one_seed import run_seed
from .results_page import page
from .study import Results, SeedResults, Study
from .verdicts import judge

FINISHED = "finished-seeds"  # holds each finished job until all are done, so that a stopped command resumes
COLUMNS = ["study", "case", "x", "seed", "value"]


def files(studies: dict[str, Study]) -> list[str]:
    plots = [file for name, study in studies.items() if study.vary for file in _plot_files(name)]
    return ["runs.csv", "results.md", *plots]


def reproduce(
    studies: dict[str, Study], seeds: int, folder: Path, progress: Progress, workers: int | None, scheduler: str | None
) -> list[dict[str, Any]]:
    """Writes the tables and plots, and returns a report of each study."""
    if not studies:
        raise Mark1Error("There are no studies to run. Name a study's file.")
    finished = FinishedRuns(folder / FINISHED)
    done = _run_every_seed(studies, seeds, finished, progress, workers, scheduler)
    results: dict[str, Results] = {name: {} for name in studies}
    rows = []
    for name in studies:
        for seed in range(seeds):
            for (case, x), value in done[name, seed].items():
                results[name].setdefault((case, x), []).append(value)
                rows.append((name, case, x, seed, value))
    reports = [_report(name, study, seeds, results[name]) for name, study in studies.items()]

    stale_plots = _earlier_plots(folder) - set(files(studies))
    for name, study in studies.items():
        if study.vary:
            from .study_plot import plot

            plot(study, results[name], folder / name)
    write_rows(folder / "runs.csv", COLUMNS, rows)
    write_text(folder / "results.md", page(studies, results, seeds))
    remove_stale((file for file in folder.iterdir() if file.name in stale_plots), PLOT_SIGNATURE)
    finished.remove_all()
    return reports


def _run_every_seed(
    studies: dict[str, Study],
    seeds: int,
    finished: FinishedRuns,
    progress: Progress,
    workers: int | None,
    scheduler: str | None,
) -> dict[tuple[str, int], SeedResults]:
    done: dict[tuple[str, int], SeedResults] = {}
    waiting = []
    for name, study in studies.items():
        settings = load_settings(study.experiment, study.set)
        for seed in range(seeds):
            inputs = {"study": study.model_dump_json(), "seed": seed}
            rename_study_run(finished, settings, inputs)
            if rows := finished.find(settings, inputs):
                done[name, seed] = {(case, x): value for case, x, value in rows}
            else:
                waiting.append((name, seed, settings, inputs))

    def keep(number: int, values: SeedResults) -> None:
        name, seed, settings, inputs = waiting[number]
        finished.keep(settings, inputs, [[case, x, value] for (case, x), value in values.items()])
        done[name, seed] = values
        progress("Studies × seeds", len(done), len(studies) * seeds)

    progress("Studies × seeds", len(done), len(studies) * seeds)
    machines = sum(len(studies[name].runs) * len(studies[name].xs) for name, *_ in waiting)
    repeats = math.ceil(machines / worker_count(len(waiting), workers))
    # Seed by seed, so that studies which show the same pictures prepare them once.
    waiting.sort(key=lambda job: job[1])
    run_jobs(run_seed, [(studies[name], seed, repeats) for name, seed, *_ in waiting], keep, workers, scheduler)
    return done


def _report(name: str, study: Study, seeds: int, results: Results) -> dict[str, Any]:
    return {
        "name": name,
        "seeds": seeds,
        **study.model_dump(include={"title", "standing", "assumed", "remark"}),
        "findings": [asdict(finding) for finding in judge(study, results)],
    }


def _plot_files(name: str) -> list[str]:
    return [f"{name}.png", f"{name}.svg"]


def _earlier_plots(folder: Path) -> set[str]:
    """The plots that belong to the runs.csv that is about to be replaced."""
    if not is_ours(folder / "runs.csv", b'"study","case","x"'):
        return set()
    _, *rows = (cells for _, cells in read_rows(folder / "runs.csv"))
    varied = {cells[0] for cells in rows if len(cells) == len(COLUMNS) and cells[COLUMNS.index("x")]}
    return {file for name in varied for file in _plot_files(name)}
