"""How long a run waits for its report, against another checkout of mark1.

    git worktree add ../released e803deb
    python scripts/benchmark_report.py ../released [--data MNIST] [--rounds 5]

A report's time is that of the whole command `mark1 train`, less that of the same command with --no-report.
The four commands take turns, and each is given its median. Processor time is not measured on Windows.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from processor import processor

HERE = Path(__file__).resolve().parents[1]


def now():
    """Seconds by the clock, and of the processor for the commands that have ended."""
    times = os.times()
    return np.array([time.perf_counter(), times.children_user + times.children_system])


def seconds(checkout, arguments):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "mark1", "train", *arguments]
        started = now()
        subprocess.check_output(command, cwd=folder, env=os.environ | {"PYTHONPATH": str(checkout)})
        return now() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("other", type=Path, help="the checkout to compare with")
    parser.add_argument("--data", type=Path, help="digits to add to the built-in cases, such as MNIST")
    parser.add_argument("--rounds", type=int, default=5)
    given = parser.parse_args()
    cases = {"letters": ["letters"], "digits": ["digits", "--set", "data.limit=100"]}
    if given.data:
        cases[given.data.name] = ["digits", "--data", str(given.data.resolve()), "--set", "training.epochs=5"]
    print(processor())
    for name, arguments in cases.items():
        commands = [
            (checkout, [*arguments, flag])
            for checkout in (given.other.resolve(), HERE)
            for flag in ("--report", "--no-report")
        ]
        rounds = [[seconds(*command) for command in commands] for _ in range(given.rounds)]
        other_with, other_without, ours_with, ours_without = np.median(rounds, axis=0)
        for kind, other, ours in zip(("clock", "processor"), other_with - other_without, ours_with - ours_without):
            if other:
                print(
                    f"{name:10} {kind:10} other {other:.2f} s   this {ours:.2f} s   ratio {ours / other:.2f}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
