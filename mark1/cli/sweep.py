"""mark1 sweep"""

import re
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from ..config.experiment import built_ins, flatten, parse_assignments, warn_of_idle_keys
from ..config.schema import check_list_of_numbers
from ..config.settings import Settings
from ..errors import Mark1Error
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
    from ..experiments.sweeps import grid as sweeping
    from ..experiments.sweeps import sweep_identity as identity
    from ..experiments.sweeps.sweep_results import tabulate, warn_of_failures, write_results
    from ..experiments.tables import sections_of

    changes = options.changes_from(assignments, data, seed)
    if test:
        changes["data.test_path"] = test
    grid = _grid(vary or [])
    name = options.experiment_name(experiment, changes)
    if versus == name:
        raise Mark1Error(f"--versus: {name} is the experiment itself. Name another, or use --vary.")

    def settings_of(experiment: str) -> Settings:
        return sweeping.with_held_out_pictures(options.settings_from(experiment, changes), changes, grid, folds or 0)

    base = settings_of(name)
    others = {versus: settings_of(versus)} if versus else {}
    design = identity.design_of(folds or 0, *others.values())
    warn_of_idle_keys(base, grid)

    def folder_for(settings: Settings) -> Path:
        short_hash = identity.digest(identity.describe_sweep(settings, grid, design))[:6]
        return out or Path("runs") / f"sweep-{Path(name).stem}-{short_hash}"

    older = identity.as_first_released(base, changes)
    if name.lower() in built_ins() and not (overwrite or design) and identity.is_in(folder_for(older), older, grid):
        base = older
    planned = sweeping.plan_each({name: base} | others, grid, seeds, folds or 0)
    description = identity.describe_sweep(base, grid, design)
    folder = folder_for(base)
    destinations.reserve(folder / sweeping.FILES[0])
    destinations.check_files(folder, sweeping.FILES, overwrite or identity.holds_this_sweep(folder, base, grid, design))
    destinations.check_files(folder / sweeping.FINISHED, ["run.json"], overwrite=True)
    with advice_on_resuming(folder / sweeping.FINISHED):
        with progress_bars() as progress:
            found = sweeping.carry_out(planned, folder, description, progress, workers, scheduler)
        table = tabulate(planned)
        write_results(planned, table, folder)
    if overwrite:
        sweeping.remove_other_runs(planned, folder)

    failed = warn_of_failures(table, "runs.csv")
    if as_json:
        counts = {"runs": len(planned), "resumed": found, "failed": failed, "folds": folds}
        say_json({"folder": str(folder), **counts, "covers": table.covers, "ranking": table})
    else:
        sections(sections_of(table), left=0)
        say(f"{counted(len(planned), 'run')}, {found:,} of them finished earlier. Tables and plots are in {folder}")
    if failed == len(planned):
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
