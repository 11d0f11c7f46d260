"""Section 3.2, equations 2 and 3: clusters of page pairs whose upper pages and lower pages are both alike."""

from collections.abc import Sequence

import numpy as np

from analysis.paper.limits import MAX_RELATED_PAIRS, too_large
from analysis.paper.similarity import Floats, Indices, PageSimilarity, snapped

SMALLEST_CLUSTER = 2
UNFIT = -1.0


def cluster_pairs(pairs: Sequence[tuple[int, int]], similarity: PageSimilarity, alpha: float) -> list[list[int]]:
    """The clusters of two or more (upper page, lower page) pairs, as sorted positions in `pairs`."""
    if not pairs:
        return []
    pages = np.array(pairs, np.intp)
    clusters = []
    for block in _blocks(pages, similarity, alpha):
        upper, lower = pages[block].T
        found = _Agglomeration(similarity.among(upper), similarity.among(lower), alpha).run()
        clusters += [sorted(block[i] for i in cluster) for cluster in found if len(cluster) >= SMALLEST_CLUSTER]
    return sorted(clusters)


def _blocks(pages: Indices, similarity: PageSimilarity, alpha: float) -> list[list[int]]:
    """A mean reaches alpha only if one of its terms does, so no cluster spans two components of either side."""
    for component in similarity.growing_components(alpha):
        upper, lower = component[pages].T
        _, block_of, sizes = np.unique(upper * (lower.max() + 1) + lower, return_inverse=True, return_counts=True)
        if sizes.max() > MAX_RELATED_PAIRS:
            raise too_large(f"{MAX_RELATED_PAIRS:,} page pairs that resemble each other", "--alpha")
    blocks = np.split(np.argsort(block_of, kind="stable"), sizes.cumsum())
    return [block.tolist() for block in blocks if len(block) >= SMALLEST_CLUSTER]


class _Agglomeration:
    """Joins the two clusters of best mean similarity, again and again; of equals, the earliest.

    sim_sup(C, D) = Σ sim(upper page of p, upper page of q) / (|C|·|D|) over p in C and q in D, and sim_inf likewise.
    Both must reach alpha. The matrices hold the sums, and a cluster has the row of its first pair.
    """

    def __init__(self, upper: Floats, lower: Floats, alpha: float) -> None:
        self.upper, self.lower, self.alpha = upper, lower, snapped(alpha)
        self.members = {row: [row] for row in range(len(upper))}
        self.sizes = np.ones(len(upper))
        # No later cluster scores more with a row than its ceiling. Ceilings are lowered only when looked at.
        self.ceilings = np.full(len(upper), np.inf)

    def run(self) -> list[list[int]]:
        while self.ceilings[row := int(self.ceilings.argmax())] > UNFIT:
            scores = self._scores(row, slice(row + 1, None))
            best = scores.max(initial=UNFIT)
            if best < self.ceilings[row]:
                self.ceilings[row] = best
            else:
                self._join(row, row + 1 + int(scores.argmax()))
        return list(self.members.values())

    def _scores(self, row: int, others: slice) -> Floats:
        terms = self.sizes[row] * self.sizes[others]
        upper, lower = self.upper[row, others] / terms, self.lower[row, others] / terms
        return np.where(snapped(np.minimum(upper, lower)) >= self.alpha, snapped(upper + lower), UNFIT)

    def _join(self, kept: int, gone: int) -> None:
        for sums in (self.upper, self.lower):
            sums[kept] += sums[gone]
            sums[:, kept] = sums[kept]
        self.members[kept] += self.members.pop(gone)
        self.sizes[kept] += self.sizes[gone]
        self.sizes[gone] = np.nan  # fails every comparison with alpha
        self.ceilings[gone] = UNFIT
        # The union may pass both thresholds where its parts failed one each, so any score can rise.
        self.ceilings[kept] = np.inf
        np.maximum(self.ceilings[:kept], self._scores(kept, slice(kept)), out=self.ceilings[:kept])
