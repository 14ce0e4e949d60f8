"""The files that a training run leaves in its folder."""

import json
from dataclasses import astuple, fields
from pathlib import Path
from typing import Any

from ...config.experiment import to_yaml
from ...files.storage import write_text
from ...files.text_files import write_rows
from ...training import runs, snapshot
from ...training.interrupts import uninterrupted
from ...training.routine import Epoch
from ...training.trainer import Trainer
from ..stale_files import PLOT_SIGNATURE, remove_if_empty, remove_stale
from .diagnosis import findings
from .part_activity import activity_of

RUN_FILES = ["machine.mark1", "metrics.json", "config.yaml", "history.csv"]
REPORT = "report.html"
FIGURES = ("learning", "confusion", "weights", "wipers")
FIGURE_FILES = [f"figures/{name}.{kind}" for name in FIGURES for kind in ("png", "svg")]
REPORT_SIGNATURE = b"<title>Mark I run: "


def save_run(trainer: Trainer, train_seconds: float, folder: Path, report: bool) -> tuple[dict[str, Any], list[str]]:
    """Returns the metrics, and what seems wrong."""
    replacing = (folder / "machine.mark1").exists()
    with uninterrupted():  # the folder must never be left with parts of two runs
        snapshot.write(folder / "machine.mark1", trainer.snapshot())  # first, as all else can be made from it
        scored = runs.evaluations(trainer)
        metrics = runs.metrics(trainer, train_seconds, scored)
        write_text(folder / "metrics.json", json.dumps(metrics, indent=2) + "\n")
        write_text(folder / "config.yaml", to_yaml(trainer.settings))
        write_rows(
            folder / "history.csv", [field.name for field in fields(Epoch)], map(astuple, trainer.bookmark.history)
        )
        remove_stale([folder / REPORT], REPORT_SIGNATURE)
        if replacing:
            remove_stale((folder / file for file in FIGURE_FILES), PLOT_SIGNATURE)
            remove_if_empty(folder / "figures")
    activity = activity_of(trainer)
    notes = findings(trainer, metrics, activity)
    if report:
        from .report import write_report

        write_report(trainer, metrics, scored, activity, notes, folder)
    return metrics, notes
