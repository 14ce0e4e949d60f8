"""Whole commands, from the prompt to the prompt, against a user's own script and another checkout of mark1.

    git worktree add ../released e803deb
    python -m scripts.benchmarks.benchmark_commands ../released PEER.py MNIST shapes.zip

PEER.py is a numpy and scikit-learn script that takes the MNIST folder, wires 512 A-units and makes five passes.
Rivals take turns, after a round that fills the caches, and each is given its median.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from scripts.benchmarks.processor import processor

HERE = Path(__file__).resolve().parents[2]
ROUNDS = 7


def seconds(checkout, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        environment = os.environ | {"PYTHONPATH": str(checkout)}
        subprocess.check_output([sys.executable, *arguments], cwd=folder, env=environment)
        return time.perf_counter() - started


def race(*commands):
    rounds = [[seconds(*command) for command in commands] for _ in range(1 + ROUNDS)]
    return np.median(rounds[1:], axis=0)


def train(checkout, *arguments):
    return checkout, "-m", "mark1", "train", *arguments


def show(title, ours, theirs, target=None):
    aim = f" (target {target})" if target else ""
    print(f"{title}: {ours:.2f} s against {theirs:.2f} s, {theirs / ours:.1f} times as fast{aim}", flush=True)


def race_reports(other, title, *arguments):
    """A report's time is that of the command, less that of the same command with --no-report."""
    commands = [train(checkout, *arguments, flag) for checkout in (HERE, other) for flag in ("--report", "--no-report")]
    ours_with, ours_without, other_with, other_without = race(*commands)
    show(f"the report of {title}", ours_with - ours_without, other_with - other_without, 2)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("other", "peer", "mnist", "shapes"):
        parser.add_argument(name, type=os.path.abspath)
    given = parser.parse_args()
    print(processor())
    digits = "digits", "--data", given.mnist, "--set", "training.epochs=5"
    show("MNIST, against the script", *race(train(HERE, *digits, "--no-report"), (HERE, given.peer, given.mnist)), 1.5)

    shapes = "--data", given.shapes, "--no-report"
    its_settings = Path(given.other, "configs", "images.yaml")
    same, usual, other = race(train(HERE, its_settings, *shapes), train(HERE, *shapes), train(given.other, *shapes))
    show("shapes, with the other checkout's settings", same, other, 2)
    show("shapes, with today's camera", usual, other)

    race_reports(given.other, "letters", "letters")
    race_reports(given.other, "MNIST", *digits)


if __name__ == "__main__":
    main()
