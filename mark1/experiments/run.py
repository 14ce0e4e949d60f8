"""The files that a training run leaves in its folder."""

import json
from dataclasses import astuple, fields
from pathlib import Path
from typing import Any

from ..config.experiment import to_yaml
from ..storage import write_text
from ..text_files import write_rows
from ..training import runs, snapshot
from ..training.routine import Epoch
from ..training.trainer import Trainer
from .diagnosis import findings, vitals

RUN_FILES = ["machine.mark1", "metrics.json", "config.yaml", "history.csv", "report.html"]


def save_run(trainer: Trainer, train_seconds: float, folder: Path, report: bool) -> tuple[dict[str, Any], list[str]]:
    """Returns the metrics, and what seems wrong."""
    snapshot.write(folder / "machine.mark1", trainer.snapshot())  # first, as all else can be made from it
    metrics = runs.metrics(trainer, train_seconds)
    write_text(folder / "metrics.json", json.dumps(metrics, indent=2) + "\n")
    write_text(folder / "config.yaml", to_yaml(trainer.settings))
    write_rows(folder / "history.csv", [field.name for field in fields(Epoch)], map(astuple, trainer.mark.history))
    signs = vitals(trainer)
    notes = findings(trainer, metrics, signs)
    if report:
        from .report import write_report

        write_report(trainer, metrics, signs, notes, folder)
    return metrics, notes
