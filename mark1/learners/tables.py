"""Tables of examples, dense or sparse."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import sparse

Table = Any  # an array or a sparse matrix, with a row for each example
BLOCK_VALUES = 1 << 22  # numbers worked on at a time


def dense(X: Table) -> np.ndarray:
    return np.ascontiguousarray(X.toarray() if sparse.issparse(X) else X)


def blocks(X: Table, order: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray, slice]]:
    """A dense table, the rows of it to visit, and their place in `order`. Sparse rows are unpacked a few at a time."""
    if not sparse.issparse(X):
        yield X, order, slice(0, len(order))
        return
    size = max(1, BLOCK_VALUES // X.shape[1])
    for start in range(0, len(order), size):
        part = slice(start, start + size)
        block = dense(X[order[part]])
        yield block, np.arange(len(block)), part
