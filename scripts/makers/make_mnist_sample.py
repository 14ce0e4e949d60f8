"""Makes the bundled sample: python -m scripts.makers.make_mnist_sample FOLDER_OF_MNIST"""

import sys
from pathlib import Path

import numpy as np

from mark1.data.readers.arrays import read_idx
from mark1.files.resources import ASSETS

PER_DIGIT = {"train": 400, "test": 100}

mnist = read_idx(Path(sys.argv[1]))
labels, parts = np.array(mnist.labels, np.uint8), np.array(mnist.parts)
arrays = {}
for part, count in PER_DIGIT.items():
    chosen = np.sort(np.concatenate([np.flatnonzero((labels == d) & (parts == part))[:count] for d in range(10)]))
    arrays |= {f"x_{part}": mnist.stack[chosen], f"y_{part}": labels[chosen]}
np.savez_compressed(ASSETS / "mnist-sample" / "digits.npz", **arrays)
