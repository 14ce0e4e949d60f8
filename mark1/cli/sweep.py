"""mark1 sweep"""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from ..experiments.task import Task
from ..i18n.formatting import counted
from . import destinations, options, own_parts
from .output import advice_on_resuming, progress_bars, say, say_json, sections


def sweep(
    experiment: options.Experiment = None,
    vary: Annotated[list[str] | None, Option(metavar="KEY=a,b,c", help="Values to try. May be repeated.")] = None,
    versus: Annotated[str | None, Option(metavar="EXPERIMENT", help="Run this one too, and compare the two.")] = None,
    seeds: options.Seeds = 3,
    folds: options.Folds = None,
    data: options.Data = None,
    test: Annotated[Path | None, Option(metavar="DATA", help="A separate data set to test on.")] = None,
    assignments: options.Set = None,
    seed: options.Seed = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
    parts: own_parts.Parts = None,
) -> None:
    """Train over a grid of settings, and rank them on validation data. Run it again to resume."""
    from ..experiments.jobs.parallel import Workers
    from ..experiments.sweeps.sweep_folder import FILES, FINISHED, Sweep
    from ..experiments.sweeps.sweep_results import warn_of_failures

    changes = options.changes_from(assignments, data, seed)
    if test:
        changes["data.test_path"] = test
    task = Task(options.experiment_name(experiment, changes), changes)
    planned = Sweep.of(task, versus, options.grid_from(vary), folds or 0)
    folder = out or planned.folder_in(destinations.RUNS)
    destinations.reserve(folder / FILES[0])
    resumed = None if overwrite else planned.resumed_from(folder, "Choose another --out, or add --overwrite.")
    destinations.check_files(folder, FILES, overwrite or resumed is not None)
    destinations.check_files(folder / FINISHED, ["run.json"], overwrite=True)
    with advice_on_resuming(folder / FINISHED), progress_bars() as progress:
        table, found = (resumed or planned).run_in(folder, seeds, Workers(workers, scheduler), progress, overwrite)

    failed = warn_of_failures(table, "runs.csv")
    if as_json:
        counts = {"runs": len(table.runs), "resumed": found, "failed": failed, "folds": folds}
        say_json({"folder": str(folder), **counts, "covers": table.covers, "ranking": table})
    else:
        sections(table.sections, left=0)
        say(f"{counted(len(table.runs), 'run')}, {found:,} of them finished earlier. Tables and plots are in {folder}")
    if failed == len(table.runs):
        raise typer.Exit(2)
