"""PageRank in which a link counts for as much as its text says about its target."""

from array import array
from collections.abc import Iterable, Mapping, Sequence

DAMPING = 0.85
TOLERANCE = 1e-9  # mean change per page at which the iteration stops
MAX_STEPS = 200
# These links stand on every page whatever their target is worth, so they are weak votes.
WEAK_ROLES = frozenset({"top", "navigation", "index"})
WEAK_WEIGHT = 0.1


def link_weight(roles: tuple[str, ...]) -> float:
    return 1.0 if WEAK_ROLES.isdisjoint(roles) else WEAK_WEIGHT


def page_ranks(keys: Sequence[str], links: Iterable[tuple[str, Mapping[str, float]]]) -> dict[str, float]:
    """Each page's rank, with a mean of 1. `links` gives sources, in any order, with their targets' summed weights.

    A page passes `weight / max(1, sum of its weights)` of its rank along each link. What is left is spread over all
    pages, so a page whose only link is "back" does not hand its whole rank to it. Links to itself don't count.
    """
    import numpy as np  # slow to import, and needed only when a crawl ends

    number = {key: n for n, key in enumerate(sorted(keys))}
    starts, ends, votes = array("i"), array("i"), array("d")
    for source, weighted in links:
        kept = [target for target in weighted if target != source and target in number]
        starts.extend([number[source]] * len(kept))
        ends.extend(map(number.__getitem__, kept))
        votes.extend(map(weighted.__getitem__, kept))
    if not votes:
        return dict.fromkeys(number, 1.0)
    sources, targets, weights = np.asarray(starts), np.asarray(ends), np.asarray(votes)
    shares = DAMPING * weights / np.maximum(np.bincount(sources, weights), 1.0)[sources]
    ranks = np.ones(len(number))
    for _ in range(MAX_STEPS):
        received = np.bincount(targets, ranks[sources] * shares, minlength=len(number))
        previous, ranks = ranks, received + 1 - received.mean()
        if np.abs(ranks - previous).mean() < TOLERANCE:
            break
    return dict(zip(number, ranks.round(6).tolist(), strict=True))
