"""Section 3.2, equation 1: how alike two pages are, by the anchor texts that lead to them."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csr_array
from scipy.sparse.csgraph import connected_components

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Nouns = tuple[str, ...]
Key = TypeVar("Key", bound=Hashable)

CELLS = 2_000_000  # of a matrix worked on at one time


def snapped(values: Floats | float) -> Floats:
    """Values on a fine grid, so that rounding errors decide neither a tie nor a threshold."""
    return np.asarray(np.rint(values * 2.0**32))


def count_matrix(rows: Iterable[Mapping[Key, int]]) -> csr_array:
    """One row for each mapping, one column for each distinct key."""
    columns: dict[Key, int] = {}
    indices: list[int] = []
    counts: list[int] = []
    starts = [0]
    for row in rows:
        indices += [columns.setdefault(key, len(columns)) for key in row]
        counts += row.values()
        starts.append(len(indices))
    return csr_array((np.array(counts, float), indices, starts), shape=(len(starts) - 1, len(columns) or 1))


def row_products(matrix: csr_array, others: csr_array) -> Iterator[tuple[Indices, Indices, Floats]]:
    """The nonzero dot products of two matrices' rows, a slice at a time: row, other row, product."""
    transposed = others.T.tocsr()
    step = max(1, CELLS // max(1, others.shape[0]))
    for start in range(0, matrix.shape[0], step):
        products = (matrix[start : start + step] @ transposed).tocoo()
        yield products.row.astype(np.intp) + start, products.col.astype(np.intp), products.data


class PageSimilarity:
    """sim(d, e) = the largest 2·M(a, b) / (M(a) + M(b)) over the anchor texts a of d and b of e.

    M counts nouns. A text without nouns is similar to nothing, and a page is fully similar to itself.
    """

    def __init__(self, pages: Sequence[Iterable[Nouns]]) -> None:
        """`pages` holds, for each page, the nouns of each of its anchor texts."""
        numbers: dict[Nouns, int] = {}
        self._texts_of: list[list[int]] = []
        for page, texts in enumerate(pages):
            # A page without nouns gets one that no other has.
            bags = {tuple(sorted(nouns)) for nouns in texts if nouns} or {(f"\0{page}",)}
            self._texts_of.append([numbers.setdefault(bag, len(numbers)) for bag in sorted(bags)])
        self._nouns = count_matrix(map(_numbered, numbers))
        self._sizes = np.array([len(bag) for bag in numbers], float)

    def among(self, pages: Indices) -> Floats:
        """The similarity of each of these pages to each. A page may be named more than once."""
        distinct, places = np.unique(pages, return_inverse=True)
        if len(distinct) == 1:
            return np.ones((len(pages), len(pages)))
        texts, owners = self._texts(distinct)
        nouns, sizes = self._nouns[texts], self._sizes[texts]
        best = np.zeros(len(distinct) ** 2)
        for rows, columns, common in row_products(nouns, nouns):
            cells = owners[rows] * len(distinct) + owners[columns]
            np.maximum.at(best, cells, 2 * common / (sizes[rows] + sizes[columns]))
        return best.reshape(len(distinct), -1)[np.ix_(places, places)]

    def growing_components(self, alpha: float) -> Iterator[Indices]:
        """Each page's connected component in the graph of "similarity at least alpha", as its edges are found.

        Components only grow, and the last are complete.
        """
        texts, owners = self._texts(np.arange(len(self._texts_of)))
        first_texts = np.array([own[0] for own in self._texts_of], np.intp)
        component = _joined(np.arange(len(self._sizes)), texts, first_texts[owners])
        for rows, columns, common in row_products(self._nouns, self._nouns):
            close = snapped(2 * common / (self._sizes[rows] + self._sizes[columns])) >= snapped(alpha)
            component = _joined(component, rows[close], columns[close])
            yield component[first_texts]

    def _texts(self, pages: Indices) -> tuple[Indices, Indices]:
        """The pages' texts in a row, and for each its page's position in `pages`."""
        lists = [self._texts_of[page] for page in pages]
        return np.concatenate(lists), np.repeat(np.arange(len(lists)), [len(texts) for texts in lists])


def _numbered(nouns: Nouns) -> dict[tuple[str, int], int]:
    """A noun's second occurrence is a column of its own, so that a dot product counts the nouns in common."""
    return {(noun, occurrence): 1 for noun, count in Counter(nouns).items() for occurrence in range(count)}


def _joined(component: Indices, these: Indices, those: Indices) -> Indices:
    edges = coo_array((np.ones(len(these)), (component[these], component[those])), shape=(len(component),) * 2)
    return connected_components(edges, directed=False)[1].astype(np.intp)[component]
