"""The family's speed, and Freund and Schapire's table: python scripts/benchmark_learners.py MNIST"""

import resource
import sys
import time
from pathlib import Path

import numpy as np
from benchmark_training import fastest
from processor import processor
from sklearn import linear_model

from mark1.learners import AveragedPerceptron, KernelPerceptron, Perceptron
from mark1.stimuli.arrays import read_idx

PUBLISHED = {1: (8.5, 8.7, 14.7), 2: (2.8, 2.8, 4.0), 3: (2.3, 2.3, 3.1)}  # test error in percent, after one pass
PEER = {"max_iter": 5, "tol": None, "shuffle": False, "n_jobs": 2}
AVERAGED = {"loss": "perceptron", "penalty": None, "learning_rate": "constant", "eta0": 1, "average": True}

if __name__ == "__main__":
    print(processor())
    mnist = read_idx(Path(sys.argv[1]))
    pixels = mnist.stack.reshape(-1, 784)
    labels = np.array(mnist.labels, int)
    train = np.array(mnist.parts) == "train"
    X = pixels[train] / 255
    y = labels[train]
    X_test = pixels[~train] / 255
    y_test = labels[~train]
    for pair in (
        (Perceptron(max_iter=5), linear_model.Perceptron(**PEER)),
        (AveragedPerceptron(max_iter=5), linear_model.SGDClassifier(**PEER, **AVERAGED)),
    ):
        ours, theirs = (fastest(lambda model=model: model.fit(X, y))[0] for model in pair)
        scores = " and ".join(f"{model.score(X_test, y_test):.2%}" for model in pair)
        print(f"{type(pair[0]).__name__}: {ours:.2f} s, peer {theirs:.2f} s: {theirs / ours:.1f}× (target 4); {scores}")
    for degree, published in PUBLISHED.items():
        started = time.perf_counter()
        model = KernelPerceptron(kernel="poly", degree=degree, max_iter=1, shuffle=True, random_state=0).fit(X, y)
        errors = [
            100 - 100 * model.set_params(prediction=p).score(X_test, y_test) for p in ("voted", "averaged", "last")
        ]
        print(f"degree {degree}: {np.round(errors, 2)}, published {published}, {time.perf_counter() - started:.0f} s")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20:.1f} GB")
