"""Many sites at once need more open files than a shell allows by default."""

import sys


def allow_descriptors(wanted: int) -> int:
    """Raise this process's limit towards `wanted`, and return how many of them it may have."""
    if sys.platform == "win32":
        return min(wanted, 512)
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return wanted
    allowed = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, ceiling))
    return allowed
