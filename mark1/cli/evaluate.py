"""mark1 evaluate, classify and retina: commands that only look."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Annotated

import numpy as np
import typer

from ..answering.evaluation import score
from ..config.build import build
from ..config.experiment import flatten
from ..data.images.pictures import as_array
from ..data.readers.opening import SET_SUFFIXES, unlabelled_pictures
from ..data.slides import warn_of_blanks
from ..files.text_files import write_rows
from ..hardware.retina import SIDE
from ..i18n.formatting import counted, percent, score_in_words
from ..machine import look_at
from ..statistics.run_scores import one_run_interval
from ..training import runs
from ..training.damage import DRAWS, damaged, is_left_to_luck, read_with, scores_of_draws
from ..training.trainer import Trainer
from . import destinations, options, own_parts
from .output import progress_bars, say, say_json, table

WIDEST_MATRIX = 26


def evaluate(
    machine: options.MachineFile,
    data: options.DataArgument,
    split: options.Split = None,
    predictions: Annotated[Path | None, typer.Option(metavar="F.csv", help="Write each picture's answer.")] = None,
    assignments: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Damage it first, as in retina.dead=0.2.")
    ] = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
    parts: own_parts.Parts = None,
) -> None:
    """Score a saved machine on a data set: on its test part if it has one, else on all of it."""
    predictions = destinations.file(predictions, overwrite, ".csv", inputs=[machine, data])
    changes = options.changes_from(assignments)
    trainer = Trainer.load(machine)
    harm = read_with(trainer, changes)
    settings, hardware = damaged(trainer, harm) if harm else (trainer.settings, trainer.hardware)
    with progress_bars() as progress:
        split, slides = runs.slides_to_score(trainer, data, split, progress)
    result = score(hardware, slides, split, budget=trainer.budget)
    figures = result.to_dict()
    if is_left_to_luck(trainer.settings, settings):
        draws = scores_of_draws(trainer, harm, slides, DRAWS)
        figures |= {"interval": list(one_run_interval(draws)), "draws": [draw.accuracy for draw in draws]}
    if predictions:
        truths = [result.classes[number] for number in result.targets]
        rows = [
            (name, truth, label, int(truth == label)) for name, truth, label in zip(result.names, truths, result.labels)
        ]
        write_rows(predictions, ["file", "true_label", "label", "correct"], rows)
    if as_json:
        values = flatten(settings.model_dump())
        return say_json(figures | {"changes": {key: values[key] for key in changes}})
    if changes:
        say(f"With {', '.join(f'{key}={value}' for key, value in changes.items())}. The saved machine is unchanged.")
    part = "all" if result.split == "all" else f"the {result.split} part"
    say(f"Accuracy: {percent(result.accuracy, 2)} of {counted(figures['n'], 'picture')} ({part} of {data})")
    say(score_in_words(figures["interval"], result.commonest, result.n_groups))
    if each := figures.get("draws"):
        say(
            f"That is one draw of the fault, and the interval covers the draw: {len(each)} draws "
            f"average {percent(fmean(each))}, from {percent(min(each))} to {percent(max(each))}."
        )
    say()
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
    images: Annotated[
        list[str], typer.Argument(metavar="IMAGE...", help="Pictures, or folders, zips or CSV files of them.")
    ],
    as_json: options.Json = False,
    parts: own_parts.Parts = None,
) -> None:
    """Ask a saved machine what some pictures show."""
    trainer = Trainer.load(machine)
    answers = []
    for image in images:
        for file, picture in _pictures_in(image, trainer.settings.camera.colour):
            look = look_at(trainer, picture, file)
            answers.append((file, look.response, look.sums.tolist()))
    if as_json:
        return say_json([{"file": file, "label": label, "sums": sums} for file, label, sums in answers])
    for file, label, _ in answers:
        say(f"{file}: {'(the lamps spell no class)' if label is None else label}")


def _pictures_in(given: str, colour: bool) -> Iterator[tuple[str, np.ndarray]]:
    """One picture, or all those of a set, each with the name that is printed."""
    path = Path(given)
    if path.is_dir():
        yield from ((str(path / name), picture) for name, picture in unlabelled_pictures(path, colour=colour))
    elif path.name.lower().endswith(SET_SUFFIXES):
        yield from ((f"{given}, {name}", picture) for name, picture in unlabelled_pictures(path, colour=colour))
    else:
        yield given, as_array(given, colour=colour)


def retina(
    image: Annotated[str, typer.Argument(metavar="IMAGE", help="A picture file.")],
    assignments: options.Set = None,
    parts: own_parts.Parts = None,
) -> None:
    """Print what the S-units see of a picture, with the camera of 'images'."""
    settings = options.settings_from("images", options.changes_from(assignments))
    trainer = Trainer(settings, build(settings, []))
    light = trainer.light(as_array(image, colour=settings.camera.colour))
    warn_of_blanks(light[None], [image])
    for row in trainer.hardware.look(light).s_units.reshape(SIDE, SIDE):
        say("".join("#" if lit else "." for lit in row))
