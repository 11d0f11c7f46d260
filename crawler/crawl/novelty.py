"""Whether a page says anything that its site has not said already."""

import re
from functools import lru_cache
from itertools import chain
from urllib.parse import unquote_plus

from crawler.reading import Reading

LINES_REMEMBERED = 6  # a page: enough to wear a template out, and memory stays small

DATE = re.compile(r"(?:19|2\d)\d\d[-_/.]?[01]\d|\d{4}[-_/.]\d")
_COUNTERS = re.compile(
    r"\b(?=[a-z]*\d)[0-9a-z]{8,}\b|\d+|[月火水木金土日]|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b"
    r"|\b(?:sun|mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?)(?:day)?\b"
)
_ADDRESS = re.compile(r"(?:/|\w+=)[!-~]*", re.A)
_MADE_UP_NAME = re.compile(rf"[0-9A-Za-z]{{12}}|{DATE.pattern}")  # a captcha, or a calendar's heading
_WORD = re.compile(r"\w+")


class Novelty:
    def __init__(self) -> None:
        self._said: set[int] = set()

    def is_barren(self, key: str, reading: Reading) -> bool:
        """True if all that is new is numbers, dates, addresses and echoes of its own query."""
        before, echoes = len(self._said), set(_WORD.findall(unquote_plus(key.partition("?")[2]).lower()))
        gists = (
            tuple(word for word in _words(line[:300]) if word not in echoes)
            for line in chain([reading.title], reading.lines)
        )
        for said in chain(gists, (name for name in reading.images if not _MADE_UP_NAME.search(name))):
            self._said.add(hash(said))
            if len(self._said) - before == LINES_REMEMBERED:
                break
        return len(self._said) == before


@lru_cache(maxsize=2048)  # menus come back on every page
def _words(line: str) -> list[str]:
    return _WORD.findall(_COUNTERS.sub("", _ADDRESS.sub("", line.lower())))
