"""mark1 export"""

from typing import Annotated

from typer import Option

from ..answering.evaluation import slides_for
from ..errors import Mark1Error, nearest
from ..experiments.reports import exported_files
from ..training.trainer import Trainer
from . import destinations, options, own_parts
from .output import progress_bars, say


def export(
    machine: options.MachineFile,
    data: options.Data = None,
    split: Annotated[str, Option(metavar="PART", help="Of the data: train, validation, test or all.")] = "all",
    kind: Annotated[str, Option("--format", metavar="csv|npz", help="The kind of file.")] = "csv",
    out: options.Out = None,
    overwrite: options.Overwrite = False,
    parts: own_parts.Parts = None,
) -> None:
    """Write a machine's wires and wipers, and with --data its A-unit activity."""
    if (kind := kind.lower()) not in exported_files.FILES:
        raise Mark1Error(f"--format is '{kind}'. {nearest(kind, exported_files.FILES)}")
    trainer = Trainer.load(machine)
    folder = destinations.folder(out, "export", exported_files.FILES[kind], overwrite)
    slides = None
    if data:
        with progress_bars() as progress:
            _, slides = slides_for(trainer.settings, trainer.classes, data, split, progress)
    written = exported_files.export(trainer.hardware, slides, folder, kind)
    say(f"Saved in {folder}: {', '.join(written)}")
