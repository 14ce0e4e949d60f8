"""The files that a training run leaves in its folder."""

import json
from pathlib import Path
from typing import Any

from ..config.experiment import to_yaml
from ..storage import write_text
from ..training import record, runs
from ..training.bench import Bench

RUN_FILES = ["machine.mark1", "metrics.json", "config.yaml"]


def save_run(bench: Bench, train_seconds: float, folder: Path) -> dict[str, Any]:
    record.write(folder / "machine.mark1", bench.record())  # first, as all else can be made from it
    metrics = runs.metrics(bench, train_seconds)
    write_text(folder / "metrics.json", json.dumps(metrics, indent=2) + "\n")
    write_text(folder / "config.yaml", to_yaml(bench.settings))
    return metrics
