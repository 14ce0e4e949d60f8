"""mark1 evaluate, classify and retina: commands that only look."""

from pathlib import Path
from typing import Annotated

import typer

from ..config.build import build
from ..formatting import counted, percent
from ..hardware.retina import SIDE
from ..machine import Machine
from ..stimuli.pictures import grey
from ..stimuli.slides import warn_of_blanks
from ..text_files import write_rows
from ..training.trainer import Trainer
from . import options
from .output import progress_bars, say, say_json, table

WIDEST_MATRIX = 26


def evaluate(
    machine: options.MachineFile,
    data: options.DataArgument,
    split: Annotated[str | None, typer.Option(metavar="PART", help="train, validation, test or all.")] = None,
    predictions: Annotated[Path | None, typer.Option(metavar="F.csv", help="Write each picture's answer.")] = None,
    as_json: options.Json = False,
) -> None:
    """Score a saved machine on a data set: on its test part if it has one, else on all of it."""
    predictions = options.output_file(predictions, ".csv", data)
    with progress_bars() as progress:
        result = Trainer.load(machine).evaluate(data, split, progress)
    if predictions:
        truths = [result.classes[number] for number in result.targets]
        rows = [
            (name, truth, label, int(truth == label)) for name, truth, label in zip(result.names, truths, result.labels)
        ]
        write_rows(predictions, ["file", "true_label", "label", "correct"], rows)
    figures = result.to_dict()
    if as_json:
        return say_json(figures)
    part = "all" if result.split == "all" else f"the {result.split} part"
    say(f"Accuracy: {percent(result.accuracy, 2)} of {counted(figures['n'], 'picture')} ({part} of {data})\n")
    per_class = figures["per_class"].items()
    table(
        ["Class", "Pictures", "Recall", "Precision"],
        [(name, f"{row['n']:,}", percent(row["recall"]), percent(row["precision"])) for name, row in per_class],
    )
    if len(result.classes) <= WIDEST_MATRIX:
        columns = list(result.classes)
        if any(figures["no_class"]):
            columns.append("(none)")
        say("\nRows are true classes, and columns the machine's responses:")
        table(["", *columns], [(name, *row[: len(columns)]) for name, row in zip(result.classes, result.confusion)])


def classify(
    machine: options.MachineFile,
    images: Annotated[list[str], typer.Argument(metavar="IMAGE...", help="Picture files.")],
    as_json: options.Json = False,
) -> None:
    """Ask a saved machine what some pictures show."""
    loaded = Machine.load(machine)
    looks = [(image, loaded.look(image)) for image in images]
    if as_json:
        return say_json([{"file": file, "label": look.response, "sums": look.sums.tolist()} for file, look in looks])
    for file, look in looks:
        say(f"{file}: {'(the lamps spell no class)' if look.response is None else look.response}")


def retina(
    image: Annotated[str, typer.Argument(metavar="IMAGE", help="A picture file.")],
    assignments: options.Set = None,
) -> None:
    """Print what the S-units see of a picture, with the camera of 'images'."""
    settings = options.settings_from("images", options.changes_from(assignments))
    trainer = Trainer(settings, build(settings, []))
    light = trainer.light(grey(image))
    warn_of_blanks(light[None], [image])
    for row in trainer.hardware.look(light).s_units.reshape(SIDE, SIDE):
        say("".join("#" if lit else "." for lit in row))
