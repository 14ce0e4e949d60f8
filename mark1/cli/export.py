"""mark1 export"""

from pathlib import Path
from typing import Annotated

from typer import Option

from ..answering.evaluation import slides_for
from ..data.images.pictures import as_array
from ..errors import Mark1Error, nearest
from ..exports.formats import FORMATS
from ..exports.order import Order
from ..machine import look_at
from ..training.trainer import Trainer
from . import destinations, options, own_parts
from .output import progress_bars, say


def export(
    machine: options.MachineFile,
    data: options.Data = None,
    split: Annotated[str, Option(metavar="PART", help="Of the data: train, validation, test or all.")] = "all",
    kind: Annotated[str, Option("--format", metavar="KIND", help=f"One of {', '.join(FORMATS)}.")] = "csv",
    picture: Annotated[Path | None, Option(metavar="FILE", help="A picture to show to the exported circuit.")] = None,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
    parts: own_parts.Parts = None,
) -> None:
    """Write a machine as tables of numbers, as a program, or as a circuit."""
    if (kind := kind.lower()) not in FORMATS:
        raise Mark1Error(f"--format is '{kind}'. {nearest(kind, FORMATS)}")
    chosen = FORMATS[kind]
    for option, given in (("--data", data), ("--picture", picture)):
        if given and option not in chosen.takes:
            takers = " or ".join(name for name, other in FORMATS.items() if option in other.takes)
            raise Mark1Error(f"--format {kind} has no use for {option}. Leave it out, or use --format {takers}.")

    trainer = Trainer.load(machine)
    folder = destinations.folder(out, "export", chosen.files, overwrite)
    slides = light = None
    if data:
        with progress_bars() as progress:
            _, slides = slides_for(trainer.settings, trainer.classes, data, split, progress)
    if picture:
        light = look_at(trainer, as_array(picture, colour=trainer.camera.colour), str(picture)).light
    written = chosen.write(Order(trainer, folder, slides, light))
    say(f"Saved in {folder}: {', '.join(written.files)}")
    for note in written.notes:
        say(note)
