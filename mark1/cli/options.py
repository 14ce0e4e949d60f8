"""The arguments and options that several commands share, so that they mean the same in each."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..config.experiment import load_settings, parse_assignments
from ..config.settings import Settings
from ..errors import Mark1Error
from ..storage import unused

Experiment = Annotated[str | None, Argument(metavar="[EXPERIMENT]", help="A built-in (see 'list') or a YAML file.")]
MachineFile = Annotated[Path, Argument(metavar="MACHINE", help="A saved .mark1 file.")]
ModelFile = Annotated[Path, Argument(metavar="MODEL", help="A saved model.")]
ModelOut = Annotated[Path, Option("--out", metavar="MODEL", help="The file to save the model in.")]
DataArgument = Annotated[Path, Argument(metavar="DATA", help="A folder, zip, IDX, NPZ or CSV data set.")]
Data = Annotated[Path | None, Option("--data", metavar="DATA", help="A folder, zip, IDX, NPZ or CSV data set.")]
Set = Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change a setting. May be repeated.")]
Seed = Annotated[int | None, Option("--seed", metavar="N", help="Seed of the wiring, faults and order.")]
Out = Annotated[
    Path | None, Option("--out", metavar="DIR", help="Folder for the results. Default: a new one in runs/.")
]
Seeds = Annotated[int, Option("--seeds", metavar="N", min=1, max=10_000, help="How many seeds to run.")]
Workers = Annotated[int | None, Option(metavar="N", min=1, max=512, help="Processes. Default: one for each core.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace earlier results.")]
Json = Annotated[bool, Option("--json", help="Print one JSON value and nothing else.")]


def changes_from(assignments: list[str] | None, data: Path | None = None, seed: int | None = None) -> dict[str, Any]:
    given = {"data.path": data, "seed": seed}
    return parse_assignments(assignments or []) | {key: value for key, value in given.items() if value is not None}


def experiment_name(experiment: str | None, changes: dict[str, Any], default: str = "demo") -> str:
    return experiment or ("images" if "data.path" in changes else default)


def settings_from(experiment: str | None, changes: dict[str, Any], default: str = "demo") -> Settings:
    return load_settings(experiment_name(experiment, changes, default), changes)


def results_folder(out: Path | None, name: str, files: list[str], overwrite: bool) -> Path:
    """Checked before the work starts, so that no work is lost to a bad folder."""
    folder = out or unused(Path("runs") / Path(name).stem)
    if not overwrite and (earlier := [file for file in files if (folder / file).exists()]):
        raise Mark1Error(f"{folder} already holds {earlier[0]}. Choose another --out, or add --overwrite.")
    nearest_existing = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not nearest_existing.is_dir():
        raise Mark1Error(f"--out: {nearest_existing} is a file. Name a folder.")
    return folder


def picture_file(path: Path | None, suffix: str = ".png") -> Path | None:
    if path and path.suffix.lower() != suffix:
        raise Mark1Error(f"{path}: give this file a name that ends in {suffix}.")
    return path
