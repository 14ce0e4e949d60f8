"""The family's speed, and Freund and Schapire's table: python -m scripts.benchmarks.benchmark_learners [MNIST]

Without MNIST, it measures only Backpropagation.
"""

import resource
import sys
import time
import warnings
from functools import partial
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn import datasets, linear_model
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import scale

from mark1.data.readers.arrays import read_idx
from mark1.learners import AveragedPerceptron, Backpropagation, KernelPerceptron, Perceptron
from scripts.benchmarks.benchmark_training import fastest
from scripts.benchmarks.processor import processor

PUBLISHED = {1: (8.5, 8.7, 14.7), 2: (2.8, 2.8, 4.0), 3: (2.3, 2.3, 3.1)}  # test error in percent, after one pass
TURNS = 9  # the rivals take turns, so that a busy moment slows both
PEER = {"max_iter": 5, "tol": None, "shuffle": False, "n_jobs": 2}
AVERAGED = {"loss": "perceptron", "penalty": None, "learning_rate": "constant", "eta0": 1, "average": True}


def documents(classes, count=20_000, words=2**18, length=150):
    """Like counts of words: a few are common, most are rare, and each class has its favourites."""
    random = np.random.default_rng(0)
    y = random.integers(classes, size=count)
    ranks = (words ** random.random((count, length))).astype(np.int64)
    ranks += (random.random(ranks.shape) < 0.05) * 1000 * y[:, None]
    columns = random.permutation(words)[ranks.ravel() % words]
    rows = np.arange(count).repeat(length)
    return sparse.csr_matrix((np.ones(len(rows)), (rows, columns)), (count, words)), y


def race(title, X, y, X_test, y_test, target):
    print(title)
    for pair in (
        (Perceptron(max_iter=5, max_errors=None), linear_model.Perceptron(**PEER)),
        (AveragedPerceptron(max_iter=5), linear_model.SGDClassifier(**PEER, **AVERAGED)),
    ):
        turns = [[fastest(partial(model.fit, X, y), 1)[0] for model in pair] for _ in range(TURNS)]
        ours, theirs = np.median(turns, axis=0)
        scores = " and ".join(f"{model.score(X_test, y_test):.2%}" for model in pair)
        speed = f"{ours:.3f} s, peer {theirs:.3f} s: {theirs / ours:.1f}× (target {target})"
        print(f"  {type(pair[0]).__name__}: {speed}; {scores}")


def unlike_tables():
    made = partial(datasets.make_classification, random_state=7)
    cancer, diagnoses = datasets.load_breast_cancer(return_X_y=True)
    return {
        "iris": datasets.load_iris(return_X_y=True),
        "wine, unscaled": datasets.load_wine(return_X_y=True),
        "breast cancer, unscaled": (cancer, diagnoses),
        "breast cancer, scaled": (scale(cancer), diagnoses),
        "8×8 digits": datasets.load_digits(return_X_y=True),
        "rings": datasets.make_circles(2000, noise=0.12, factor=0.6, random_state=7),
        "wrong labels": made(2000, 30, n_informative=6, flip_y=0.25),
        "30 classes": made(3000, 24, n_informative=16, n_classes=30, n_clusters_per_class=1, class_sep=1.5),
        "large": made(15_000, 25, n_informative=10, n_classes=3),
        "large, unscaled": made(15_000, 12, n_informative=7, scale=None),
        "sparse words": documents(2, count=1500, words=2048, length=200),
    }


def race_networks(title, X, y, seeds=3):
    """Both at their defaults, in processor time."""
    measured = []
    for seed in range(seeds):
        X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.4, stratify=y, random_state=100 + seed)
        for model in (Backpropagation(random_state=seed), MLPClassifier(random_state=seed)):
            started = time.process_time()
            with warnings.catch_warnings(action="ignore"):
                model.fit(X_train, y_train)
            measured.append((time.process_time() - started, model.score(X_test, y_test)))
    (ours, our_score), (theirs, their_score) = np.reshape(measured, (seeds, 2, 2)).mean(axis=0)
    scores = f"{our_score:.1%} and {their_score:.1%}: {100 * (our_score - their_score):+.1f} points (target −2)"
    print(f"  {title}: {ours:.3f} s, peer {theirs:.3f} s: {theirs / ours:.1f}× (target 1); {scores}")


def race_on_mnist(folder):
    mnist = read_idx(folder)
    pixels = mnist.stack.reshape(-1, 784)
    labels = np.array(mnist.labels, int)
    train = np.array(mnist.parts) == "train"
    X = pixels[train] / 255
    y = labels[train]
    X_test = pixels[~train] / 255
    y_test = labels[~train]
    race("dense MNIST", X, y, X_test, y_test, target=4)
    race("sparse MNIST", sparse.csr_matrix(X), y, X_test, y_test, target=1)
    for classes in (2, 20):
        words, topics = documents(classes)
        title = f"sparse words, {words.shape[1]:,} columns, {classes} classes"
        race(title, words[4000:], topics[4000:], words[:4000], topics[:4000], target=1)
    for degree, published in PUBLISHED.items():
        started = time.perf_counter()
        model = KernelPerceptron(kernel="poly", degree=degree, max_iter=1, shuffle=True, random_state=0).fit(X, y)
        errors = [
            100 - 100 * model.set_params(prediction=p).score(X_test, y_test) for p in ("voted", "averaged", "last")
        ]
        print(f"degree {degree}: {np.round(errors, 2)}, published {published}, {time.perf_counter() - started:.0f} s")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20:.1f} GB")


if __name__ == "__main__":
    print(processor())
    print("Backpropagation against MLPClassifier")
    for title, table in unlike_tables().items():
        race_networks(title, *table)
    if sys.argv[1:]:
        race_on_mnist(Path(sys.argv[1]))
