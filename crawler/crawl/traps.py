"""Tell endless generated pages from a long honest site.

Neither the number of addresses nor their shape tells them apart, but their words do: a calendar or a maze of
filters soon stops saying anything new. Such a page is *barren*. Links from other pages are always followed; links
from barren ones are followed on credit. A list of dates or issue numbers is barren too, but the articles behind it
are not, and each of those earns credit for more of its kind.
"""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from typing import NamedTuple

from crawler.crawl.novelty import DATE
from crawler.urls import path_of

CREDIT = 300
GROWING_COST = 5  # of an address longer than its page's own; these multiply fastest
REWARD = 2  # further visits, to addresses shaped like a page that was not barren, or like the list that led to it
MOST_EARNED = 100
TRIALS = 40  # shapes of address that get one visit when the credit is spent
# Numbered pages (an album, back issues) are barren, but unlike a calendar they spread wide within a few clicks.
NUMBERED_PAGES = 10_000
NUMBERED_CLICKS = 12
MAX_REPEATS = 3  # of one folder name in a path

_VARYING = re.compile(r"(?<==)[^&]*|[^/?&=]*\d[^/?&=]*|(?<=/)[^/?]+(?=/?$)")  # values, numbers, the last name


class Stop(NamedTuple):
    key: str
    depth: int
    referrer: str
    barren_run: int = 0  # pages in a row, on the way here, that said nothing new


class TrapGuard:
    def __init__(self) -> None:
        self._credit, self._trials, self._numbered = CREDIT, TRIALS, NUMBERED_PAGES
        self._earned: Counter[str] = Counter()  # by shape; a shape that is absent has not been tried
        self._waiting: defaultdict[str, deque[Stop]] = defaultdict(deque)  # by shape
        self.on_credit: set[str] = set()

    def admits(self, stop: Stop) -> bool:
        """A link that is refused for want of credit waits for some."""
        if _repeats_a_folder(stop.key):
            return False
        if not stop.barren_run or stop.key in self.on_credit:
            return True
        if self._numbered and _is_numbered_page(stop):
            self._numbered -= 1
            return True
        shape = _shape(stop.key)
        if self._earned[shape]:
            self._earned[shape] -= 1
        elif self._credit > 0:
            self._credit -= _cost(stop)
        elif self._trials and shape not in self._earned:
            self._trials -= 1
        else:
            self._waiting[shape].append(stop)
            return False
        self._earned.setdefault(shape, 0)
        self.on_credit.add(stop.key)
        return True

    def reward(self, stop: Stop) -> Iterator[Stop]:
        """For a page that was not barren. Yields the waiting links that have now earned a visit."""
        if stop.key in self.on_credit:
            for shape in dict.fromkeys((_shape(stop.key), _shape(stop.referrer))):
                self._earned[shape] = min(MOST_EARNED, self._earned[shape] + REWARD)
                while self._earned[shape] and self._waiting[shape]:
                    yield self._waiting[shape].popleft()


def _shape(key: str) -> str:
    return _VARYING.sub("0", key)


def _cost(stop: Stop) -> int:
    return GROWING_COST if _length(stop.key) > _length(stop.referrer) else 1


def _length(key: str) -> int:
    return key.count("/") + key.count("=")


def _is_numbered_page(stop: Stop) -> bool:
    key = stop.key
    if stop.barren_run > NUMBERED_CLICKS or "?" in key or DATE.search(key) or _cost(stop) > 1:
        return False
    is_next_number = key.rstrip("/").rpartition("/")[2].isdigit() and _shape(key) == _shape(stop.referrer)
    return is_next_number or key.lower().endswith((".html", ".htm"))


def _repeats_a_folder(key: str) -> bool:
    folders = [folder for folder in path_of(key).split("/")[1:-1] if not folder.isdigit()]
    return len(folders) > MAX_REPEATS and max(Counter(folders).values()) > MAX_REPEATS
