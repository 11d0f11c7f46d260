"""PageRank in which a link counts for as much as its text says about its target."""

from collections.abc import Mapping

DAMPING = 0.85
TOLERANCE = 1e-9  # mean change per page at which the iteration stops
MAX_STEPS = 200
# These links stand on every page whatever their target is worth, so they are weak votes.
WEAK_ROLES = frozenset({"top", "navigation", "index"})
WEAK_WEIGHT = 0.1


def link_weight(roles: tuple[str, ...]) -> float:
    return 1.0 if WEAK_ROLES.isdisjoint(roles) else WEAK_WEIGHT


def page_ranks(links: Mapping[str, Mapping[str, float]]) -> dict[str, float]:
    """Each page's rank, with a mean of 1, from source -> target -> summed weight. Every page is a source.

    A page passes `weight / max(1, sum of its weights)` of its rank along each link. What is left is spread over all
    pages, so a page whose only link is "back" does not hand its whole rank to it. Links to itself don't count.
    """
    import numpy as np  # slow to import, and needed only when a crawl ends

    number = {key: n for n, key in enumerate(sorted(links))}
    edges = [
        (n, number[target], weight)
        for source, n in number.items()
        for target, weight in sorted(links[source].items())
        if target != source and target in number
    ]
    if not edges:
        return dict.fromkeys(number, 1.0)
    sources, targets, weights = (np.array(column) for column in zip(*edges, strict=True))
    shares = DAMPING * weights / np.maximum(np.bincount(sources, weights), 1.0)[sources]
    ranks = np.ones(len(number))
    for _ in range(MAX_STEPS):
        received = np.bincount(targets, ranks[sources] * shares, minlength=len(number))
        previous, ranks = ranks, received + 1 - received.mean()
        if np.abs(ranks - previous).mean() < TOLERANCE:
            break
    return dict(zip(number, ranks.round(6).tolist(), strict=True))
