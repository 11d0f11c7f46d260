"""Section 3.2 of the directory paper as it is written: the yardstick for the real clustering's results and speed."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TypeVar

import numpy as np

Number = TypeVar("Number", float, Fraction)
Texts = Sequence[tuple[str, ...]]  # the nouns of each anchor text that leads to a page


def naive_clusters(
    pairs: Sequence[tuple[int, int]], pages: Sequence[Texts], alpha: Number, ratio: Callable[[int, int], Number]
) -> list[list[int]]:
    """Compare every two clusters, join the best, and start again. Only the sums of similarities are remembered."""
    bags = [[Counter(nouns) for nouns in texts if nouns] for texts in pages]
    remembered: dict[tuple[int, int], Number] = {}

    def similarity(d: int, e: int) -> Number:
        if (d, e) not in remembered:
            dice = (ratio(2 * (a & b).total(), a.total() + b.total()) for a in bags[d] for b in bags[e])
            remembered[d, e] = ratio(1, 1) if d == e else max(dice, default=ratio(0, 1))
        return remembered[d, e]

    clusters = [[position] for position in range(len(pairs))]
    sums = np.array([[[similarity(p[side], q[side]) for q in pairs] for p in pairs] for side in (0, 1)])
    while True:
        sizes = np.array([len(cluster) for cluster in clusters])
        upper, lower = sums / np.outer(sizes, sizes).astype(sums.dtype)
        scores = np.triu(np.where((upper >= alpha) & (lower >= alpha), upper + lower, 0), 1)
        i, j = divmod(int(scores.argmax()), len(clusters))
        if not scores[i, j]:
            return sorted(sorted(cluster) for cluster in clusters if len(cluster) > 1)
        clusters[i] += clusters.pop(j)
        sums[:, i, :] += sums[:, j, :]
        sums[:, :, i] += sums[:, :, j]
        sums = np.delete(np.delete(sums, j, axis=1), j, axis=2)
