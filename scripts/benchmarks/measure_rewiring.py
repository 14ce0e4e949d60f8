"""Trains a built-in on all of MNIST, and prints the figures of docs/performance.md.

python -m scripts.benchmarks.measure_rewiring MNIST digits-1960 --seeds 0 1 2
python -m scripts.benchmarks.measure_rewiring MNIST digits-1960 --set rewiring.passes=0
python -m scripts.benchmarks.measure_rewiring MNIST digits-1960 --validate    # scores a sixth of the training part
"""

import argparse
import time

import numpy as np

from mark1 import Machine
from mark1.config.experiment import parse_assignments
from mark1.i18n.formatting import duration


def measure(experiment: str, mnist: str, changes: dict[str, object], part: str) -> float:
    machine = Machine(experiment, data=mnist, settings=changes)
    board = machine.plugboard
    wirings = [board.s_unit]
    started = time.perf_counter()
    metrics = machine.train(on_epoch=lambda _: wirings.append(board.s_unit))
    moves = np.count_nonzero(np.diff(wirings, axis=0))
    print(
        f"seed {changes['seed']}: {metrics[f'{part}_accuracy']:.2%} on the {part} part, "
        f"in {time.perf_counter() - started:.0f} s. {machine.memory.fitted.sum():,} potentiometers, "
        f"{machine.response.units} R-units, at most {np.bincount(board.s_unit).max()} wires from an S-unit. "
        f"{metrics['trials']:,} trials, {moves:,} moves of a cord, motors {duration(metrics['machine_seconds'])}.",
        flush=True,
    )
    return metrics[f"{part}_accuracy"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("mnist")
    parser.add_argument("experiment")
    parser.add_argument("--seeds", type=int, nargs="+", default=[0])
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--validate", action="store_true")
    given = parser.parse_args()
    changes = parse_assignments(given.set) | ({"data.validation": 1 / 6} if given.validate else {})
    part = "validation" if given.validate else "test"
    scores = [measure(given.experiment, given.mnist, changes | {"seed": seed}, part) for seed in given.seeds]
    print(f"mean {np.mean(scores):.2%}")


if __name__ == "__main__":
    main()
