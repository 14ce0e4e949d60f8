"""mark1 sweep"""

import re
import warnings
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from ..config.experiment import built_ins, changed, flatten, parse_assignments, warn_of_idle_keys
from ..config.schema import check_list_of_numbers
from ..config.settings import Settings
from ..errors import Mark1Error
from ..formatting import counted, mean_and_spread
from . import claims, options
from .output import advice_on_resuming, progress_bars, say, say_json, table

VALIDATION = 0.2  # the share of the training pictures that is held out, unless the user sets one
MOST_ROWS = 30


def sweep(
    experiment: options.Experiment = None,
    vary: Annotated[list[str] | None, Option(metavar="KEY=a,b,c", help="Values to try. May be repeated.")] = None,
    seeds: options.Seeds = 3,
    data: options.Data = None,
    assignments: options.Set = None,
    seed: options.Seed = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Train over a grid of settings, and rank them on validation data. Run it again to resume."""
    from ..experiments import sweep as sweeping
    from ..experiments.sweep_identity import as_first_released, describe_sweep, digest, holds_this_sweep, is_in

    changes = options.changes_from(assignments, data, seed)
    base = options.settings_from(experiment, changes)
    grid = _grid(vary or [])
    if not base.data.validation and "data.validation" not in changes:
        base = changed(base, {"data.validation": VALIDATION})
    warn_of_idle_keys(base, grid)
    name = options.experiment_name(experiment, changes)

    def folder_for(settings: Settings) -> Path:
        return out or Path("runs") / f"sweep-{Path(name).stem}-{digest(describe_sweep(settings, grid))[:6]}"

    older = as_first_released(base, changes)
    if name.lower() in built_ins() and not overwrite and is_in(folder_for(older), older, grid):
        base = older
    planned = sweeping.plan(base, grid, seeds)
    description = describe_sweep(base, grid)
    folder = folder_for(base)
    claims.claim(folder / sweeping.FILES[0])
    options.check_results(folder, sweeping.FILES, overwrite or holds_this_sweep(folder, base, grid))
    claims.check_writable(folder / sweeping.FINISHED / "run.json")
    with advice_on_resuming(folder / sweeping.FINISHED):
        with progress_bars() as progress:
            found = sweeping.carry_out(planned, folder, description, progress, workers, scheduler)
        ranked = sweeping.summary(planned)
        sweeping.write_results(planned, ranked, folder)
    if overwrite:
        sweeping.remove_other_runs(planned, folder)

    if failures := [run.result["error"] for run in planned if run.result and "error" in run.result]:
        warnings.warn(f"{counted(len(failures), 'run')} failed (see runs.csv). The first: {failures[0]}", stacklevel=1)
    if as_json:
        say_json(
            {"folder": str(folder), "runs": len(planned), "resumed": found, "failed": len(failures), "ranking": ranked}
        )
    else:
        rows = [
            [
                *(row[key] for key in grid),
                *(mean_and_spread(row[f"{s}_mean"], row[f"{s}_std"]) for s in sweeping.SCORES),
            ]
            for row in ranked[:MOST_ROWS]
        ]
        table([*grid, "Validation", "Test", "Training"], rows, left=0)
        say(f"\n{counted(len(planned), 'run')}, {found:,} of them finished earlier. Tables and plots are in {folder}")
    if len(failures) == len(planned):
        raise typer.Exit(2)


def _grid(assignments: list[str]) -> dict[str, list[Any]]:
    """The values to try for each key, from texts such as association.units=64,256."""
    defaults = flatten(Settings().model_dump())
    grid: dict[str, list[Any]] = {}
    for assignment in assignments:
        key, _, text = (part.strip() for part in assignment.partition("="))
        items = re.findall(r"\s*\[[^\]]*\]|[^,]+", text)  # a comma inside brackets does not end an item
        values = [item.strip() for item in items if item.strip()]
        if not values or key in grid:
            raise Mark1Error(f"--vary '{assignment}': give each key once, as in association.units=64,256,1024.")
        if isinstance(defaults.get(key), int | float):
            check_list_of_numbers(values)
        grid[key] = [parse_assignments([f"{key}={value}"])[key] for value in values]
    return grid
