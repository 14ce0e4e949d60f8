"""The whole of `mark1 train` on MNIST, from the prompt to the prompt, against a user's own script.

    python -m scripts.benchmarks.benchmark_commands PEER.py MNIST

PEER.py is a numpy and scikit-learn script that takes the MNIST folder, wires 512 A-units and makes five passes.
The two take turns, after a round that fills the caches, and each is given its median.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time

import numpy as np

from scripts.benchmarks.processor import processor

ROUNDS = 7
TARGET = 1.3


def seconds(arguments):
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        subprocess.check_output([sys.executable, *arguments], cwd=folder)
        return time.perf_counter() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("peer", "mnist"):
        parser.add_argument(name, type=os.path.abspath)
    given = parser.parse_args()
    print(processor())
    command = ["-m", "mark1", "train", "digits", "--data", given.mnist, "--set", "training.epochs=5", "--no-report"]
    script = [given.peer, given.mnist]
    rounds = [(seconds(command), seconds(script)) for _ in range(1 + ROUNDS)]
    ours, theirs = np.median(rounds[1:], axis=0)
    print(f"{ours:.2f} s against {theirs:.2f} s: {theirs / ours:.2f} times as fast (target {TARGET})")


if __name__ == "__main__":
    main()
