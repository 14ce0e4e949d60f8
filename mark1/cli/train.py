"""mark1 train"""

import warnings
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

from ..config.experiment import changed
from ..errors import Mark1Error
from ..experiments.auto import DEFAULT_BUDGET
from ..experiments.auto.choice import choose
from ..experiments.reports.run_files import FIGURE_FILES, REPORT, RUN_FILES, save_run
from ..hardware.state import FAULTS
from ..i18n.formatting import counted, duration, percent, score_in_words
from ..training import runs
from ..training.reconfigure import WIRING_KEYS, differences
from ..training.routine import STOP_REASONS
from ..training.trainer import Trainer
from . import destinations, options, own_parts
from .output import errors, progress_bars, say, say_json, table

MOST_CLASSES_LISTED = 100

REGROUPING_KEYS = ("response.layout", "response.units", "response.sources", "response.code", "response.words")
FIXED_IN_A_RUN = ("data.", "camera.", *WIRING_KEYS, *REGROUPING_KEYS)
# These only say where the pictures are and how to read them. They must still prove to be the same.
WHERE_THE_PICTURES_ARE = ("data.path", "data.test_path", "data.label_column", "data.class_level")


def train(
    experiment: options.Experiment = None,
    data: options.Data = None,
    test: Annotated[Path | None, typer.Option(metavar="DATA", help="A separate data set to test on.")] = None,
    assignments: options.Set = None,
    seed: options.Seed = None,
    resume: Annotated[Path | None, typer.Option(metavar="MACHINE", help="Go on training a saved machine.")] = None,
    auto: Annotated[
        bool, typer.Option("--auto", help="Choose the camera, wiring, jitter and size on validation data.")
    ] = False,
    budget: Annotated[
        float | None,
        typer.Option(metavar="WORK", help=f"The work that --auto may do. Default: {DEFAULT_BUDGET}, a few minutes."),
    ] = None,
    report: Annotated[bool, typer.Option(help="Write report.html and its figures.")] = True,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
    parts: own_parts.Parts = None,
) -> None:
    """Train a machine, and save it with its figures."""
    if auto and resume:
        raise Mark1Error("--auto chooses the settings of a new machine, so it cannot go with --resume.")
    if budget is not None and not auto:
        raise Mark1Error("--budget limits the work of --auto. Add --auto, or leave it out.")
    changes = options.changes_from(assignments, data, seed)
    if test:
        changes["data.test_path"] = test
    name = experiment or ("resumed" if resume else options.experiment_name(None, changes))
    folder = destinations.folder(out, name, [*RUN_FILES, REPORT], overwrite)
    if report:
        destinations.check_files(folder, FIGURE_FILES, overwrite)
    interrupted = False
    choice = None
    with progress_bars() as progress:
        announce = errors.print if as_json or errors.is_terminal else say  # the bars are drawn on `errors`
        if resume:
            trainer = _resumed(resume, experiment, changes)
        elif auto:
            base = options.settings_from(experiment, changes)
            choice = choose(base, changes, None, DEFAULT_BUDGET if budget is None else budget, announce, progress)
            announce("\n".join(["", *choice.summary, ""]))
            trainer = Trainer.new(choice.settings, progress=progress)
        else:
            trainer = Trainer.new(options.settings_from(experiment, changes), progress=progress)
        own_parts.warn_if_unused(parts, trainer.settings)
        announce(_class_counts(trainer))
        if trainer.data.together:
            announce(trainer.data.together)
        if trainer.data.choice.reason:
            announce(trainer.data.choice.reason)
        try:
            seconds = runs.train(trainer, progress=progress)
        except runs.Interrupted as stop:
            seconds = stop.seconds
            interrupted = True
        metrics, notes = save_run(trainer, seconds, folder, report)
        if choice:
            choice.save(folder / "config.yaml")  # the same settings again, under the reasons for them
    if as_json:
        say_json(metrics)
    else:
        _summarise(trainer, metrics)
        say()
        for note in notes:
            say(f"Note: {note}")
        if notes:
            say()
        written = [*RUN_FILES, REPORT] if report else RUN_FILES
        say(f"Saved in {folder}: {', '.join(written)}")
    if interrupted:
        errors.print(f"Interrupted. To go on: mark1 train --resume {folder / RUN_FILES[0]}")
        raise typer.Exit(130)


def _class_counts(trainer: Trainer) -> str:
    """Shown before the work starts, so that a data set that was misread is noticed."""
    counts = np.bincount(trainer.ready_routine().slides.targets, minlength=len(trainer.classes))
    listed = [f"{name} ({count:,})" for name, count in zip(trainer.classes, counts)]
    if len(listed) > MOST_CLASSES_LISTED:
        listed[MOST_CLASSES_LISTED:] = [f"and {len(listed) - MOST_CLASSES_LISTED:,} more"]
    return f"Classes, with their training pictures: {', '.join(listed)}"


def _resumed(path: Path, experiment: str | None, changes: dict[str, Any]) -> Trainer:
    trainer = Trainer.load(path)
    if experiment:
        warnings.warn(
            f"A resumed run has the settings of {path}, not of {experiment}. Change them with --set.", stacklevel=2
        )
    trainer.relocate({key: changes[key] for key in WHERE_THE_PICTURES_ARE if key in changes})
    settings = changed(trainer.settings, changes)
    for key in sorted(differences(trainer.settings, settings) - FAULTS.keys()):
        if key.startswith(FIXED_IN_A_RUN):
            raise Mark1Error(f"{path}: {key} cannot change in a resumed run. Leave it as it was, or train anew.")
    trainer.adjust(changes)
    return trainer


def _summarise(trainer: Trainer, metrics: dict[str, Any]) -> None:
    hardware = trainer.hardware
    parts = counted(hardware.association.units, "A-unit"), counted(hardware.response.units, "R-unit")
    rows = [
        ("Machine", f"{', '.join(parts)}, {counted(int(hardware.memory.fitted.sum()), 'potentiometer')}"),
        ("Data", f"{trainer.data.title}: {counted(len(trainer.classes), 'class')}"),
        ("Stopped", f"after {counted(metrics['epochs'], 'pass')}, because {STOP_REASONS[metrics['stop_reason']]}"),
        ("Trials", f"{metrics['trials']:,}, with {counted(metrics['corrections'], 'correction')}"),
        ("Time", f"{duration(metrics['train_seconds'])}; the motors would take {duration(metrics['machine_seconds'])}"),
    ]
    for title, part in (("Training", "train"), ("Validation", "validation"), ("Test", "test")):
        if count := metrics["n_tested" if part == "test" else f"n_{part}"]:
            right = f"{percent(metrics[f'{part}_accuracy'], 2)} of {count:,} right"
            right += ", each group held out in turn" if count > metrics[f"n_{part}"] else ""
            sure = score_in_words(
                metrics[f"{part}_interval"], metrics[f"{part}_commonest"], metrics[f"n_{part}_groups"]
            )
            rows.append((title, f"{right} ({sure})"))
    table(["", ""], rows, left=2)
