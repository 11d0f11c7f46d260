"""Section 3.3, equations 4 to 6: directory pairs merge into trees.

Directory pair n has the upper directory 2n and the lower directory 2n + 1.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from analysis.paper.limits import MAX_MERGES, too_large
from analysis.paper.similarity import count_matrix, row_products, snapped


class Tree(NamedTuple):
    pages: frozenset[int]
    children: list["Tree"]


def merge_directories(directories: Sequence[set[int]], nouns: Sequence[Counter[str]], beta: float) -> list[Tree]:
    """The subgraphs. `directories` holds each one's pages, and `nouns` each page's noun frequencies."""
    forest = _Forest(len(directories))
    for upper, other in similar_directories([noun_vector(pages, nouns) for pages in directories], beta):
        forest.merge(upper, other)
    return forest.trees(directories)


def noun_vector(pages: set[int], nouns: Sequence[Counter[str]]) -> Counter[str]:
    """Equation 4: a noun weighs its frequency in the anchor texts that lead to the directory's pages."""
    vector: Counter[str] = Counter()
    for page in pages:
        vector.update(nouns[page])
    return vector


def similar_directories(vectors: Sequence[Counter[str]], beta: float) -> Iterator[tuple[int, int]]:
    """Each upper directory with every other that it is like, best first. Equation 5: Sim = x·y / (|x|·|y|) ≥ beta."""
    if not vectors:
        return
    matrix = count_matrix(vectors)
    lengths = np.sqrt(matrix.multiply(matrix).sum(axis=1))
    found, merges = [], 0
    for rows, others, products in row_products(matrix[::2], matrix):
        uppers = 2 * rows
        cosines = snapped(products / (lengths[uppers] * lengths[others]))
        wanted = (cosines >= snapped(beta)) & ((others % 2 == 1) | (uppers < others))
        found.append((others[wanted], uppers[wanted], -cosines[wanted]))
        if (merges := merges + int(wanted.sum())) > MAX_MERGES:
            raise too_large(f"{MAX_MERGES:,} pairs of similar directories", "--beta")
    others, uppers, ranks = (np.concatenate(column) for column in zip(*found, strict=True))
    order = np.lexsort((others, uppers, ranks))
    yield from zip(map(int, uppers[order]), map(int, others[order]), strict=True)


class _Forest:
    def __init__(self, size: int) -> None:
        self.merged = DisjointSet(range(size))
        self.subgraphs = DisjointSet(range(size // 2))
        self.parents = {lower: lower - 1 for lower in range(1, size, 2)}  # by the merged directory's representative

    def merge(self, one: int, other: int) -> None:
        """Merge two directories, unless that gives a second parent or a cycle."""
        one, other = self.merged[one], self.merged[other]
        if one == other:
            return
        above = [self.merged[self.parents[directory]] for directory in (one, other) if directory in self.parents]
        if len(above) == 2:
            if above[0] != above[1]:
                return
        elif not self.subgraphs.merge(one // 2, other // 2):
            return  # a root and one of its own descendants
        self.merged.merge(one, other)
        if above:
            self.parents[self.merged[one]] = above[0]

    def trees(self, directories: Sequence[set[int]]) -> list[Tree]:
        """Equation 6: a merged directory holds the union of its parts' pages."""
        pages: dict[int, set[int]] = defaultdict(set)
        for directory, own in enumerate(directories):
            pages[self.merged[directory]] |= own
        trees = {directory: Tree(frozenset(held), []) for directory, held in pages.items()}
        for directory, tree in trees.items():
            if directory in self.parents:
                trees[self.merged[self.parents[directory]]].children.append(tree)
        return [tree for directory, tree in trees.items() if directory not in self.parents]
