"""mark1 data make, show and get"""

from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from PIL import Image
from typer import Argument, Option

from ..config.settings import DataSettings
from ..data.collection import PARTS
from ..data.generated.figures import figures
from ..data.readers.public_sets import download
from ..errors import Mark1Error, nearest
from ..experiments.reports.contact_sheet import contact_sheet
from ..files.storage import atomic
from ..training.trainer import Trainer
from . import destinations, options, sheets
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
    destinations.empty_folder(folder)
    shapes = kind.lower() == "shapes"
    recipe = DataSettings(
        figures=KINDS[kind.lower()],
        count=count,
        seed=seed,
        typefaces=["sans", "serif"],
        size=10,
        size_spread=0.25,
        shift=1.5,
        rotation=40 if shapes else 20,
        outline=shapes,
    )
    made = figures(recipe, pixels_per_cell=4)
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
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Count a data set's pictures, and draw some of each class beside what the retina sees."""
    settings = options.settings_from(experiment, options.changes_from(assignments, data))
    sheet = destinations.file(out, overwrite, ".png", inputs=[data])
    sheet = sheet or destinations.new_file(destinations.RUNS / "contact-sheet.png")
    with progress_bars() as progress:
        trainer = Trainer.new(settings, progress=progress)
    classes = trainer.classes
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


app.command()(sheets.sheet)
app.command()(sheets.cut)
