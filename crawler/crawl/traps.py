"""Tell endless generated pages from a long honest site.

Neither the number of addresses nor their shape tells them apart, but their words do: a calendar or a maze of
filters soon stops saying anything new. Such a page is *barren*. Links from other pages are always followed; links
from barren ones draw on a small allowance. Numbered files (a photo album, back issues) are barren too, but unlike a
calendar they spread wide within a few clicks, so those get a large one.
"""

import re
from collections import Counter
from functools import lru_cache
from itertools import chain

from crawler.reading import Reading
from crawler.urls import path_of

ALLOWANCE = 300
GROWING_ALLOWANCE = 60  # of those, addresses longer than the page's own, which multiply fastest
FILE_ALLOWANCE = 10_000
FILE_CLICKS = 12  # barren pages in a row that may lead to such a file
MAX_REPEATS = 3  # of one folder name in a path
LINES_REMEMBERED = 6  # a page: enough to wear a template out, and memory stays small

_COUNTERS = re.compile(
    r"\b(?=[a-z]*\d)[0-9a-z]{8,}\b|\d+|[月火水木金土日]|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b"
    r"|\b(?:sun|mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?)(?:day)?\b"
)
_ADDRESS = re.compile(r"(?:/|\w+=)[!-~]*", re.A)
_UNDATED_FILE = re.compile(r"(?!.*(?:19|2\d)\d\d[-_/.]?[01]\d)(?!.*\d{4}[-_/.]\d)[^?]*\.html?", re.I)


class TrapDetector:
    def __init__(self) -> None:
        self._said: set[int] = set()
        self._spent = self._spent_growing = self._spent_on_files = 0

    def is_barren(self, reading: Reading) -> bool:
        """Whether the page says nothing new, apart from numbers, dates and addresses."""
        before = len(self._said)
        for line in chain([reading.title], reading.lines):
            self._said.add(_gist(line[:300]))
            if len(self._said) - before == LINES_REMEMBERED:
                break
        return len(self._said) == before

    def admits(self, key: str, referrer: str, barren_run: int) -> bool:
        """`barren_run` counts the barren pages in a row that led here."""
        if _repeats_a_folder(key):
            return False
        if not barren_run:
            return True
        grows = _length(key) > _length(referrer)
        is_near_file = barren_run <= FILE_CLICKS and not grows and _UNDATED_FILE.fullmatch(key)
        if is_near_file and self._spent_on_files < FILE_ALLOWANCE:
            self._spent_on_files += 1
            return True
        if self._spent >= ALLOWANCE or (grows and self._spent_growing >= GROWING_ALLOWANCE):
            return False
        self._spent += 1
        self._spent_growing += grows
        return True


@lru_cache(maxsize=2048)  # menus come back on every page
def _gist(line: str) -> int:
    return hash(_COUNTERS.sub("", _ADDRESS.sub("", line.lower())).strip())


def _repeats_a_folder(key: str) -> bool:
    folders = [folder for folder in path_of(key).split("/")[1:-1] if not folder.isdigit()]
    return len(folders) > MAX_REPEATS and max(Counter(folders).values()) > MAX_REPEATS


def _length(key: str) -> int:
    return key.count("/") + key.count("=")
