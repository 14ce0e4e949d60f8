"""mark1 sweep and mark1 reproduce"""

import json
import re
import warnings
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from ..config.experiment import built_ins, changed, flatten, locate, parse_assignments, warn_of_idle_keys
from ..errors import Mark1Error
from ..formatting import counted, mean_and_spread
from ..resources import STUDIES
from ..storage import write_text
from . import options
from .output import progress_bars, say, say_json, table

VALIDATION = 0.2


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

    changes = options.changes_from(assignments, data, seed)
    base, grid = options.settings_from(experiment, changes), _grid(vary or [])
    if not base.data.validation and "data.validation" not in changes:
        base = changed(base, {"data.validation": VALIDATION})
    warn_of_idle_keys(base, grid)
    planned = sweeping.plan(base, grid, seeds)

    identity = json.dumps(flatten(base.model_dump()) | {"--vary": list(grid)}, indent=1)
    name = Path(options.experiment_name(experiment, changes)).stem
    folder = out or Path("runs") / f"sweep-{name}-{sweeping.digest(identity)[:6]}"
    resuming = not overwrite and _holds_this_sweep(folder, identity)
    options.results_folder(folder, name, ["sweep.json", "runs.csv"], overwrite or resuming)
    write_text(folder / "sweep.json", identity)
    with progress_bars() as progress:
        found = sweeping.carry_out(planned, folder, progress, workers, scheduler)
    ranked = sweeping.summary(planned)
    sweeping.write_results(planned, ranked, folder)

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
            for row in ranked[:30]
        ]
        table([*grid, "Validation", "Test", "Training"], rows, left=0)
        say(f"\n{counted(len(planned), 'run')}, {found:,} of them finished earlier. Tables and plots are in {folder}")
    if len(failures) == len(planned):
        raise typer.Exit(2)


def _holds_this_sweep(folder: Path, identity: str) -> bool:
    try:
        earlier, now = dict(json.loads((folder / "sweep.json").read_bytes())), json.loads(identity)
    except (OSError, ValueError, TypeError):
        return False
    for key, value in now.items():
        if earlier.get(key, value) != value:
            raise Mark1Error(
                f"{folder} holds a sweep where {key} is {earlier[key]}, not {value}. "
                "Choose another --out, or add --overwrite."
            )
    return "--vary" in earlier  # otherwise it is somebody else's file


def _grid(assignments: list[str]) -> dict[str, list[Any]]:
    grid: dict[str, list[Any]] = {}
    for assignment in assignments:
        key, _, text = assignment.partition("=")
        values = [value.strip() for value in re.findall(r"\s*\[[^\]]*\]|[^,]+", text) if value.strip()]
        if not values or key.strip() in grid:
            raise Mark1Error(f"--vary '{assignment}': give each key once, as in association.units=64,256,1024.")
        grid[key.strip()] = [parse_assignments([f"{key}={value}"])[key.strip()] for value in values]
    return grid


def reproduce(
    name: Annotated[
        str | None, Argument(metavar="[NAME]", help="A study (see 'list') or a file. Default: all.")
    ] = None,
    seeds: options.Seeds = 10,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Rerun published results, and set the simulation beside the record."""
    from ..experiments import reproduce as rerun
    from ..experiments.studies import read_study

    paths = [locate(one, STUDIES, what="study") for one in ([name] if name else built_ins(STUDIES))]
    studies = {path.stem: read_study(path) for path in paths}
    folder = options.results_folder(out, "reproduce", rerun.FILES, overwrite)
    with progress_bars() as progress:
        reports = rerun.reproduce(studies, seeds, folder, progress, workers, scheduler)
    if as_json:
        return say_json(reports)
    for report in reports:
        say(f"{report['title']} ({report['name']})\n  Source: {report['standing']}\n  Assumed: {report['assumed']}")
        rows = [
            (f["published"], f["case"], f["verdict"], mean_and_spread(f["mean"], f["std"])) for f in report["findings"]
        ]
        table(["Published", "Case", "Verdict", "Simulated"], rows, left=3)
        say(f"  {report['remark']}\n" if report["remark"] else "")
    say(f"Over {counted(seeds, 'seed')}. The criteria, tables and plots are in {folder}")
