"""The files that a training run leaves in its folder."""

import json
from dataclasses import astuple, fields
from pathlib import Path
from typing import Any

from ..config.experiment import to_yaml
from ..storage import write_text
from ..tables import write_rows
from ..training import record, runs
from ..training.bench import Bench
from ..training.routine import Epoch
from .diagnosis import findings, vitals

RUN_FILES = ["machine.mark1", "metrics.json", "config.yaml", "history.csv", "report.html"]


def save_run(bench: Bench, train_seconds: float, folder: Path, report: bool) -> tuple[dict[str, Any], list[str]]:
    """Returns the metrics, and what seems wrong."""
    record.write(folder / "machine.mark1", bench.record())  # first, as all else can be made from it
    metrics = runs.metrics(bench, train_seconds)
    write_text(folder / "metrics.json", json.dumps(metrics, indent=2) + "\n")
    write_text(folder / "config.yaml", to_yaml(bench.settings))
    write_rows(folder / "history.csv", [field.name for field in fields(Epoch)], map(astuple, bench.mark.history))
    signs = vitals(bench)
    notes = findings(bench, metrics, signs)
    if report:
        from .report import write_report

        write_report(bench, metrics, signs, notes, folder)
    return metrics, notes
