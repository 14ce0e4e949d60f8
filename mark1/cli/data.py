"""mark1 data make, show and get; and mark1 export."""

from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from PIL import Image
from typer import Argument, Option

from ..config.settings import DataSettings
from ..errors import Mark1Error, nearest
from ..experiments import export as exporting
from ..experiments.contact_sheet import contact_sheet
from ..stimuli.collection import PARTS
from ..stimuli.downloads import download
from ..stimuli.figures import figures
from ..storage import atomic, unused
from ..training.evaluation import slides_for
from ..training.trainer import Trainer
from . import options
from .output import progress_bars, say, say_json, table

app = typer.Typer(help="Make, look at or download sets of pictures.", no_args_is_help=True)

KINDS = {"shapes": ["circle", "square", "triangle"], "letters": list("ABCDE"), "bars": ["horizontal", "vertical"]}


@app.command()
def make(
    kind: Annotated[str, Argument(metavar="KIND", help="shapes, letters or bars.")],
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
    count: Annotated[int, Option(metavar="N", min=1, max=10_000, help="Pictures of each class.")] = 100,
    seed: Annotated[int, Option(metavar="N", min=0, max=2**63 - 1, help="Seed of the pictures.")] = 0,
) -> None:
    """Write a generated folder of pictures to practise on."""
    if kind.lower() not in KINDS:
        raise Mark1Error(f"There is no kind '{kind}'. {nearest(kind, KINDS)}")
    if folder.exists() and any(folder.iterdir()):
        raise Mark1Error(f"{folder} is not empty. Name a new folder.")
    variety = {"size": 10, "size_spread": 0.25, "shift": 1.5, "rotation": 40 if kind.lower() == "shapes" else 20}
    recipe = {"figures": KINDS[kind.lower()], "count": count, "seed": seed, "typefaces": ["sans", "serif"]}
    made = figures(
        DataSettings.model_validate(recipe | variety | {"outline": kind.lower() == "shapes"}), pixels_per_cell=4
    )
    with progress_bars() as progress:
        for number, label in enumerate(made.labels):
            (folder / label).mkdir(parents=True, exist_ok=True)
            Image.fromarray(255 - made.fetch(number)).save(folder / label / f"{number // len(made.classes):04}.png")
            progress("Drawing", number + 1, len(made.labels))
    say(f"Wrote {len(made.labels):,} pictures in {folder}. Next: mark1 train --data {folder}")


@app.command()
def show(
    data: options.DataArgument,
    experiment: Annotated[str, Option(metavar="NAME", help="Whose camera and split to use.")] = "images",
    assignments: options.Set = None,
    out: Annotated[
        Path | None, Option(metavar="F.png", help="The contact sheet. Default: a new file in runs/.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Count a data set's pictures, and draw some of each class beside what the retina sees."""
    with progress_bars() as progress:
        trainer = Trainer.new(
            options.settings_from(experiment, options.changes_from(assignments, data)), progress=progress
        )
    classes, sheet = (
        trainer.classes,
        options.output_file(out, ".png", data) or unused(Path("runs") / "contact-sheet.png"),
    )
    counts = {part: np.bincount(getattr(trainer.data, part).targets, minlength=len(classes)).tolist() for part in PARTS}
    with atomic(sheet) as file:
        contact_sheet(trainer.data, trainer.hardware.retina, max(1, 9 // len(classes))).save(file, "PNG")
    if as_json:
        return say_json({"classes": classes, **counts, "sheet": str(sheet)})
    rows = [*zip(classes, *counts.values()), ("(all)", *map(sum, counts.values()))]
    table(["Class", *map(str.capitalize, PARTS)], rows)
    say(f"\nContact sheet: {sheet}")


@app.command()
def get(
    name: Annotated[str, Argument(metavar="NAME", help="mnist or fashion-mnist.")],
    mirror: Annotated[str | None, Option(metavar="URL", help="Another address that has the same files.")] = None,
) -> None:
    """Download a public data set to your cache, and print its folder."""
    with progress_bars() as progress:
        folder = download(name.lower(), mirror, progress)
    say(str(folder))


def export(
    machine: options.MachineFile,
    data: options.Data = None,
    split: Annotated[str, Option(metavar="PART", help="Of the data: train, validation, test or all.")] = "all",
    kind: Annotated[str, Option("--format", metavar="csv|npz", help="The kind of file.")] = "csv",
    out: options.Out = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Write a machine's wires and wipers, and with --data its A-unit activity."""
    if (kind := kind.lower()) not in exporting.FILES:
        raise Mark1Error(f"--format is '{kind}'. {nearest(kind, exporting.FILES)}")
    trainer, folder = Trainer.load(machine), options.results_folder(out, "export", exporting.FILES[kind], overwrite)
    with progress_bars() as progress:
        slides = slides_for(trainer.settings, trainer.classes, data, split, progress)[1] if data else None
    say(f"Saved in {folder}: {', '.join(exporting.export(trainer.hardware, slides, folder, kind))}")
