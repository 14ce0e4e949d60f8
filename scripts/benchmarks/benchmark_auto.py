"""Runs `mark1 train --auto` on each data set, and prints the figures of docs/performance.md.

python -m scripts.benchmarks.benchmark_auto DATA... [--budget WORK]
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from mark1.config.experiment import load_settings
from mark1.experiments.auto import DEFAULT_BUDGET


def measure(data: str, budget: float) -> str:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--auto", "--budget", str(budget), "--data", data, "--out", folder, "--json"]
        started = time.perf_counter()
        metrics = json.loads(subprocess.check_output([sys.executable, "-m", "mark1", "train", *options]))
        seconds = time.perf_counter() - started
        units = load_settings(Path(folder) / "config.yaml").a_units
    return f"| {Path(data).name} | {units:,} | {metrics['epochs']} | {metrics['test_accuracy']:.2%} | {seconds:.0f} s |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+")
    parser.add_argument("--budget", type=float, default=DEFAULT_BUDGET)
    arguments = parser.parse_args()
    for data in arguments.data:
        print(measure(data, arguments.budget), flush=True)
