"""The arguments and options that several commands share, so that they mean the same in each."""

import re
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..config.experiment import flatten, parse_assignments
from ..config.schema import check_list_of_numbers
from ..config.settings import Settings
from ..console.views import ViewName
from ..errors import Mark1Error
from ..experiments.task import Task
from ..i18n import catalogues

Experiment = Annotated[str | None, Argument(metavar="[EXPERIMENT]", help="A built-in (see 'list') or a YAML file.")]
MachineFile = Annotated[Path, Argument(metavar="MACHINE", help="A saved .mark1 file.")]
ModelFile = Annotated[Path, Argument(metavar="MODEL", help="A saved model.")]
ModelOut = Annotated[Path, Option("--out", metavar="MODEL", help="The file to save the model in.")]
DataArgument = Annotated[Path, Argument(metavar="DATA", help="A folder, an archive, a table or arrays.")]
Data = Annotated[Path | None, Option("--data", metavar="DATA", help="A folder, an archive, a table or arrays.")]
Set = Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change a setting. May be repeated.")]
Split = Annotated[str | None, Option(metavar="PART", help="train, validation, test or all.")]
Seed = Annotated[int | None, Option("--seed", metavar="N", help="Seed of the wiring, faults and order.")]
Out = Annotated[
    Path | None, Option("--out", metavar="DIR", help="Folder for the results. Default: a new one in runs/.")
]
Seeds = Annotated[int, Option("--seeds", metavar="N", min=1, max=10_000, help="How many seeds to run.")]
Folds = Annotated[
    int | None, Option(metavar="K", min=2, max=1000, help="Cross-validate in K folds, which keep each group whole.")
]
Workers = Annotated[int | None, Option(metavar="N", min=1, max=512, help="Processes. Default: one for each core.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace files that exist already.")]
Json = Annotated[bool, Option("--json", help="Print one JSON value and nothing else.")]
Lang = Annotated[
    str | None, Option("--lang", metavar="CODE", help="A language, such as ru, or a .po file. Default: the system's.")
]
View = Annotated[ViewName | None, Option(help="What to show first.", show_default=False)]
Kiosk = Annotated[
    bool, Option("--kiosk", help="For a museum: full screen, and nothing is saved. Ctrl+Shift+F2+F12 quits.")
]
ExhibitFile = Annotated[
    Path | None, Option("--exhibit", metavar="FILE.yaml", help="A curator's title, logo, machine, cards and keys.")
]
Fullscreen = Annotated[bool, Option("--fullscreen", help="Fill the screen.")]
Size = Annotated[str | None, Option("--size", metavar="WxH", help="Size in pixels, such as 1920x1080.")]


def use_language(lang: str | None) -> None:
    """Without `lang`, the language is that of an earlier --lang on the command line, or else the system's."""
    if lang is not None:
        catalogues.choose(lang)
    elif not catalogues.has_chosen():
        catalogues.follow_system()


def changes_from(assignments: list[str] | None, data: Path | None = None, seed: int | None = None) -> dict[str, Any]:
    """The settings that --set, --data and --seed change."""
    changes = parse_assignments(assignments or [])
    if data is not None:
        changes["data.path"] = data
    if seed is not None:
        changes["seed"] = seed
    return changes


def grid_from(assignments: list[str] | None) -> dict[str, list[Any]]:
    """The values to try for each key, from texts such as association.units=64,256."""
    defaults = flatten(Settings().model_dump())
    grid: dict[str, list[Any]] = {}
    for assignment in assignments or []:
        key, _, text = (part.strip() for part in assignment.partition("="))
        items = re.findall(r"\s*\[[^\]]*\]|[^,]+", text)  # a comma inside brackets does not end an item
        values = [item.strip() for item in items if item.strip()]
        if not values or key in grid:
            raise Mark1Error(f"--vary '{assignment}': give each key once, as in association.units=64,256,1024.")
        if isinstance(defaults.get(key), int | float):
            check_list_of_numbers(values)
        grid[key] = [parse_assignments([f"{key}={value}"])[key] for value in values]
    return grid


def experiment_name(experiment: str | None, changes: dict[str, Any], default: str = "demo") -> str:
    return experiment or ("images" if "data.path" in changes else default)


def settings_from(experiment: str | None, changes: dict[str, Any], default: str = "demo") -> Settings:
    return Task(experiment_name(experiment, changes, default), changes).settings()
