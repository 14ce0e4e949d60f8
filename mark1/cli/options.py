"""The arguments and options that several commands share, so that they mean the same in each."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..config.experiment import load_settings, parse_assignments, warn_of_idle_keys
from ..config.settings import Settings
from ..errors import Mark1Error
from ..storage import PathLike, unused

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
    settings = load_settings(experiment_name(experiment, changes, default), changes)
    warn_of_idle_keys(settings, changes)
    return settings


def results_folder(out: Path | None, name: str, files: list[str], overwrite: bool) -> Path:
    """Checked before the work starts, so that no work is lost to a bad folder."""
    folder = out or unused(Path("runs") / Path(name).stem)
    if not overwrite and (earlier := [file for file in files if (folder / file).exists()]):
        raise Mark1Error(f"{folder} already holds {earlier[0]}. Choose another --out, or add --overwrite.")
    nearest_existing = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    if not nearest_existing.is_dir():
        raise Mark1Error(f"--out: {nearest_existing} is a file. Name a folder.")
    return folder


def output_file(path: Path | None, suffix: str, *inputs: PathLike | None) -> Path | None:
    """A file that the user names may be replaced, but never one that the command reads."""
    if path and path.suffix.lower() != suffix:
        raise Mark1Error(f"{path}: give this file a name that ends in {suffix}.")
    for source in map(Path, filter(None, inputs)):
        if path and path.exists() and source.exists() and any(map(source.samefile, (path, *path.resolve().parents))):
            raise Mark1Error(f"{path} is part of this command's input. Choose another name.")
    return path


def check_model_file(out: Path, overwrite: bool) -> None:
    if out.is_dir():
        raise Mark1Error(f"--out: {out} is a folder. Name a file, such as {out / 'model.mark1'}.")
    if out.exists() and not overwrite:
        raise Mark1Error(f"{out} exists already. Choose another --out, or add --overwrite.")
    results_folder(out.parent, "", [], overwrite)
