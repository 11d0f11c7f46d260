"""The method is exact, and so quadratic. Past these sizes it refuses rather than run for hours."""

from crawler.errors import MokujiError

MAX_PAIRS = 50_000
MAX_RELATED_PAIRS = 8_000  # three dense matrices of this side take 1.5 GB
MAX_MERGES = 10_000_000
MAX_DEPTH = 100  # of a subgraph; JSON readers refuse much more


def too_large(limit: str, threshold: str = "") -> MokujiError:
    """`threshold` is the option that a user could raise to get below the limit."""
    cure = f"raise {threshold}, or use the default method" if threshold else "use the default method"
    return MokujiError(f"the paper's method takes at most {limit}, and these sites have more; {cure}")
