"""The most similar rows of sparse matrices, in time linear in their number."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from analysis.topics.features import Matrix

_POSTINGS = 120  # rows that each feature can bring together; it says least about those that it weighs least in
_BLOCK = 1000


def nearest(rows: Matrix, among: Matrix, count: int, least: float) -> Iterator[dict[int, float]]:
    """For each of `rows`, up to `count` rows of `among` with a dot product of at least `least`, best first."""
    index = strongest(Matrix(among.T), _POSTINGS)
    for start in range(0, rows.shape[0], _BLOCK):
        products = Matrix(rows[start : start + _BLOCK] @ index)
        products.data[products.data < least] = 0
        products.eliminate_zeros()
        best = strongest(products, count)
        columns, values, ends = best.indices.tolist(), best.data.tolist(), best.indptr.tolist()
        for first, last in pairwise(ends):
            yield dict(zip(columns[first:last], values[first:last], strict=True))


def strongest(matrix: Matrix, count: int) -> Matrix:
    """Each row's `count` largest values, stored largest first."""
    matrix.sort_indices()
    sizes = np.diff(matrix.indptr)
    rows = np.repeat(np.arange(len(sizes)), sizes)
    order = np.argsort(rows - matrix.data / (2 * np.float64(matrix.data.max(initial=1))), kind="stable")
    kept = order[np.arange(len(rows)) - matrix.indptr[rows] < count]
    ends = np.concatenate([[0], np.cumsum(np.minimum(sizes, count))])
    return Matrix((matrix.data[kept], matrix.indices[kept], ends), shape=matrix.shape)
