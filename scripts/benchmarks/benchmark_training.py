"""Training speed beside scikit-learn, in one process.

python -m scripts.benchmarks.benchmark_training FOLDER_OF_MNIST
"""

import sys
import time
from dataclasses import replace

import numpy as np
from scipy import sparse
from sklearn.linear_model import Perceptron

from mark1.config.build import build
from mark1.config.experiment import changed, load_settings
from mark1.data.slides import Slides, load_data
from mark1.training.compiled.batch import Batch
from mark1.training.compiled.twin import Twin
from mark1.training.trainer import Trainer
from scripts.benchmarks.processor import processor

PASSES = 5
TEXTBOOK = {
    "reinforcement.rule": "independent",
    "reinforcement.margin": 0,
    "reinforcement.averaging": False,
    "training.order": "cyclic",
    "training.epochs": PASSES,
    "memory.travel": 30_000,
    "plugboard.excitatory": 5,
    "plugboard.inhibitory": 5,
    "plugboard.window": 8,
    "association.threshold": 2,
}


def fastest(work, repeats=3):
    """The shortest of several runs, and the last result."""
    seconds = []
    for _ in range(repeats):
        started = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - started)
    return min(seconds), result


def ours(settings, data, s_units, activity=None):
    """From the S-units, or from given activity. The time includes wiring the machine."""
    trainer = Trainer(settings, build(settings, data.classes))
    trainer.loaded = data
    batch = Batch(trainer.routine, Twin(trainer.hardware).activity(s_units) if activity is None else activity)
    for _ in range(PASSES):
        batch.show()
    return trainer.hardware


def peer(activity, targets):
    return Perceptron(max_iter=PASSES, tol=None, shuffle=False, fit_intercept=False, n_jobs=2).fit(activity, targets)


def compare(base, data, units):
    settings = changed(base, {"association.units": units})
    machine, targets = build(settings, data.classes), data.train.targets
    s_units, board = machine.retina.glance(data.train.light), machine.plugboard
    matrix = np.zeros((400, units), np.float32)
    np.add.at(matrix, (board.s_unit, board.a_unit), board.sign)

    product, fired = fastest(lambda: s_units.astype(np.float32) @ matrix >= machine.association.threshold)
    dense, packed = fired.astype(np.float32), Twin(machine).activity(s_units)
    rows = sparse.csr_matrix(dense)
    dense_fit, _ = fastest(lambda: peer(dense, targets), 1)
    sparse_fit, fitted = fastest(lambda: peer(rows, targets))
    fit = min(dense_fit, sparse_fit)
    given, trained = fastest(lambda: ours(settings, data, s_units, packed), 5)
    whole, _ = fastest(lambda: ours(settings, data, s_units), 5)
    rival, _ = fastest(lambda: ours(changed(settings, {"reinforcement.rule": "rival"}), data, s_units, packed))
    assert np.array_equal(trained.memory.positions[:, :-1], fitted.coef_), "the weights differ"
    print(f"{units:,} A-units, {fired.mean():.0%} active; the weights are equal")
    print(f"  scikit-learn: dense {dense_fit:.2f} s, sparse {sparse_fit:.2f} s; matrix product {product:.2f} s")
    print(f"  given activity: {given:.3f} s, {fit / given:.1f} times as fast (target 3); rival {rival:.3f} s")
    print(f"  from the retina: {whole:.3f} s, {(product + fit) / whole:.1f} times as fast (target 8)")


def scaling(base, data):
    def seconds(pictures, units):
        settings = changed(base, {"association.units": units})
        part = replace(data, train=Slides(data.train.light[:pictures], data.train.targets[:pictures]))
        s_units = build(settings, data.classes).retina.glance(part.train.light)
        return fastest(lambda: ours(settings, part, s_units))[0]

    count = len(data.train)
    print(f"ten times the pictures: {seconds(count, 8192) / seconds(count // 10, 8192):.1f} times the time (target 12)")
    for units in (800, 6400):
        ratio = seconds(count, 10 * units) / seconds(count, units)
        print(f"ten times {units:,} A-units: {ratio:.1f} times the time (target 12)")


if __name__ == "__main__":
    print(processor())
    base = load_settings("digits", TEXTBOOK | {"data.path": sys.argv[1]})
    mnist = load_data(base.data, base.camera)
    for size in (512, 8192):
        compare(base, mnist, size)
    scaling(base, mnist)
