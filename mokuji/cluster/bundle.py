"""What travels to a worker and back, and how sites are grouped for the journey."""

import math
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from crawler.plan import Job
from crawler.report import Report

SITES_PER_BUNDLE = 50  # at the default pace they keep about a quarter of a core busy


class Bundle(Struct):
    """Goes out with jobs, and comes back with reports."""

    version: str
    jobs: list[Job] = []
    reports: dict[str, Report] = {}
    stores: dict[str, bytes] = {}  # by site id
    models: dict[str, bytes] = {}  # by site id
    descriptions: dict[str, bytes] = {}  # by path within the output folder
    pauses: dict[str, float] = {}  # by host: seconds for which it must still be left alone


def group(jobs: Sequence[Job], threads: int) -> list[list[Job]]:
    """A host's sites stay together, since only one process can keep their shared pace."""
    by_host = defaultdict(list)
    for job in jobs:
        by_host[job.host].append(job)
    size = min(SITES_PER_BUNDLE, math.ceil(len(jobs) / threads))
    groups: list[list[Job]] = [[]]
    for same_host in sorted(by_host.values(), key=len, reverse=True):
        if groups[-1] and len(groups[-1]) + len(same_host) > size:
            groups.append([])
        groups[-1] += same_host
    return groups
