"""Tables of examples, dense or sparse."""

from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from ..rules import patterns as plain

Table = Any  # an array or a sparse matrix, with a row for each example
MOST_PAIRED = 15_000  # examples, for the rules that keep the product of every pair
BLOCK_VALUES = 1 << 22  # numbers worked on at a time
FULLEST = 0.05  # the rows of a sparse table that is fuller than this are quicker to multiply once unpacked


class SparseRows(NamedTuple):
    """A sparse table as compiled code takes it. Row i runs from `starts[i]` to `starts[i + 1]` in the other two."""

    starts: np.ndarray
    columns: np.ndarray
    values: np.ndarray


def sparse_rows(X: Table) -> SparseRows:
    return SparseRows(X.indptr, X.indices, X.data)


def dense(X: Table) -> np.ndarray:
    return np.ascontiguousarray(X.toarray() if sparse.issparse(X) else X)


def is_thin(X: Table) -> bool:
    """Whether it is sparse, and so nearly empty that it should stay so even where every pair of rows is multiplied."""
    return sparse.issparse(X) and X.nnz <= FULLEST * X.shape[0] * X.shape[1]


def thin_or_dense(X: Table) -> Table:
    return tidy(X) if is_thin(X) else dense(X)


def tidy(X: Table) -> Table:
    """A sparse table may list one cell twice. This one does not."""
    if not sparse.issparse(X) or X.has_canonical_format:
        return X
    X = X.copy()
    X.sum_duplicates()
    return X


def products(A: Table, B: Table) -> np.ndarray:
    """Every row of A times every row of B."""
    return dense(A @ B.T)


def linear_kernel(A: Table, B: Table) -> np.ndarray:
    """The products, with 1 more for the bias."""
    return products(A, B) + 1


def patterns(X: Table, y: np.ndarray) -> Table:
    """σ = y·(x, 1), which is sparse if X is."""
    if not sparse.issparse(X):
        return plain.patterns(X, y)
    sigma = sparse.hstack([sparse.csr_array(tidy(X)), sparse.csr_array(np.ones((len(y), 1)))], format="csr")
    sigma.data *= np.repeat(y, np.diff(sigma.indptr))
    return sigma
