"""Tell endless generated pages from a long honest site.

Neither the number of addresses nor their shape tells them apart, but their words do: a calendar or a maze of
filters soon stops saying anything new. Such a page is *barren*. Links from other pages are always followed; links
from barren ones draw on a small allowance.
"""

import re
from collections import Counter
from functools import lru_cache
from itertools import chain

from crawler.reading import Reading
from crawler.urls import path_of

ALLOWANCE = 300
GROWING_ALLOWANCE = 60  # of those, addresses longer than the page's own, which multiply fastest
MAX_REPEATS = 3  # of one folder name in a path
LINES_REMEMBERED = 6  # a page: enough to wear a template out, and memory stays small

_COUNTERS = re.compile(
    r"\b(?=[a-z]*\d)[0-9a-z]{8,}\b|\d+|[月火水木金土日]|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b"
    r"|\b(?:sun|mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?)(?:day)?\b"
)
_ADDRESS = re.compile(r"(?:/|\w+=)[!-~]*", re.A)


class TrapDetector:
    def __init__(self) -> None:
        self._said: set[int] = set()
        self._spent = self._spent_growing = 0

    def is_barren(self, reading: Reading) -> bool:
        """Whether the page says nothing new, apart from numbers, dates and addresses."""
        before = len(self._said)
        for line in chain([reading.title], reading.lines):
            self._said.add(_gist(line[:300]))
            if len(self._said) - before == LINES_REMEMBERED:
                break
        return len(self._said) == before

    def admits(self, key: str, referrer: str, referrer_is_barren: bool) -> bool:
        folders = path_of(key).split("/")[1:-1]
        if (
            len(folders) > MAX_REPEATS
            and max(Counter(f for f in folders if not f.isdigit()).values(), default=0) > MAX_REPEATS
        ):
            return False
        if not referrer_is_barren:
            return True
        grows = _length(key) > _length(referrer)
        if self._spent >= ALLOWANCE or (grows and self._spent_growing >= GROWING_ALLOWANCE):
            return False
        self._spent += 1
        self._spent_growing += grows
        return True


@lru_cache(maxsize=2048)  # menus come back on every page
def _gist(line: str) -> int:
    return hash(_COUNTERS.sub("", _ADDRESS.sub("", line.lower())).strip())


def _length(key: str) -> int:
    return key.count("/") + key.count("=")
