"""The arguments and options that several commands share, so that they mean the same in each."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..config.experiment import load_settings, parse_assignments, warn_of_idle_keys
from ..config.settings import Settings
from ..errors import Mark1Error
from ..files.storage import PathLike
from ..i18n import catalogues
from . import output_locks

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
Folds = Annotated[
    int | None, Option(metavar="K", min=2, max=1000, help="Cross-validate in K folds, which keep data.group whole.")
]
Workers = Annotated[int | None, Option(metavar="N", min=1, max=512, help="Processes. Default: one for each core.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace earlier results.")]
Json = Annotated[bool, Option("--json", help="Print one JSON value and nothing else.")]
Lang = Annotated[
    str | None, Option("--lang", metavar="CODE", help="A language, such as ru, or a .po file. Default: the system's.")
]


class ViewName(StrEnum):
    SIMPLE = "simple"
    MACHINE = "machine"


View = Annotated[ViewName | None, Option(help="The simple view, or the machine's cabinets.", show_default=False)]
Kiosk = Annotated[
    bool, Option("--kiosk", help="For a museum: full screen, and nothing is saved. Ctrl+Shift+F2+F12 quits.")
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


def experiment_name(experiment: str | None, changes: dict[str, Any], default: str = "demo") -> str:
    return experiment or ("images" if "data.path" in changes else default)


def settings_from(experiment: str | None, changes: dict[str, Any], default: str = "demo") -> Settings:
    settings = load_settings(experiment_name(experiment, changes, default), changes)
    warn_of_idle_keys(settings, changes)
    return settings


def results_folder(
    out: Path | None, name: str, files: Sequence[str], overwrite: bool, resumes_from: Sequence[str] = ()
) -> Path:
    """Claims the folder in which the command will write `files`. Call it before the work starts.

    Without `out` it is a new folder in runs/, or one that holds only the unfinished work named in `resumes_from`.
    """
    if out is None:
        return output_locks.claim_new_folder(Path("runs") / Path(name).stem, files[0], resumes_from)
    output_locks.claim(out / files[0])
    check_results(out, files, overwrite)
    return out


def check_results(folder: Path, files: Sequence[str], overwrite: bool) -> None:
    for file in files:
        output_locks.check_writable(folder / file)
        if (folder / file).exists() and not overwrite:
            raise Mark1Error(f"{folder} already holds {file}. Choose another --out, or add --overwrite.")


def output_file(path: Path | None, suffix: str, *inputs: PathLike | None) -> Path | None:
    """Claims a single file that the user names. It may be replaced, unless the command also reads it."""
    if path is None:
        return None
    if path.suffix.lower() != suffix:
        raise Mark1Error(f"{path}: give this file a name that ends in {suffix}.")
    if path.exists() and any(_is_part_of(path, Path(source)) for source in inputs if source):
        raise Mark1Error(f"{path} is part of this command's input. Choose another name.")
    output_locks.claim(path)
    return path


def claim_model_file(out: Path, overwrite: bool) -> None:
    if out.is_dir():
        raise Mark1Error(f"--out: {out} is a folder. Name a file, such as {out / 'model.mark1'}.")
    output_locks.claim(out)
    if out.exists() and not overwrite:
        raise Mark1Error(f"{out} exists already. Choose another --out, or add --overwrite.")


def _is_part_of(path: Path, source: Path) -> bool:
    return source.exists() and any(source.samefile(place) for place in (path, *path.resolve().parents))
