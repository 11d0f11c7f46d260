"""Pages that have changed their address, so that an edit which names the old one still finds them."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from analysis.directory import Entry
from analysis.edits.memory import Memory, Sighting
from analysis.edits.names import untagged
from crawler.store.database import store_path
from crawler.stored import NotCrawled, StoredSite

MOST_MOVES = 20  # of one page; redirects that were recorded at different times may form a circle
MOST_NAMESAKES = 5  # a title that so many pages of a site share does not tell one of them


class Moves:
    """A page has moved if its address redirects, or if it is gone and one new page of its site has its title.

    The title is needed because a crawl meets a redirect only while some page still links to the old address.
    """

    def __init__(self, output: Path, memory: Memory, entries: Mapping[tuple[str, str], Entry]) -> None:
        self._output = output
        self._memory = memory
        self._entries = entries
        self._redirects: dict[str, dict[str, str]] = {}
        self._asked: set[tuple[str, str]] = set()
        self.found: dict[str, dict[str, str]] = {}

    def follow(self, site: str, key: str) -> str:
        """The key that the page has now, or last had."""
        now = key
        for _ in range(MOST_MOVES):
            if (site, now) in self._entries or not (further := self._next(site, now)):
                break
            now = further
        if now != key:
            self.found.setdefault(site, {})[key] = now
        self.watch((site, now))
        return now

    def watch(self, page: tuple[str, str]) -> None:
        self._asked.add(page)

    def sightings(self) -> dict[str, dict[str, Sighting]]:
        """What the next build needs to recognise the pages that edits name."""
        seen: dict[str, dict[str, Sighting]] = {}
        for site, key in self._asked:
            if entry := self._entries.get((site, key)):
                title = untagged(entry.title)
                seen.setdefault(site, {})[key] = title, self._titled[site, title][:MOST_NAMESAKES]
            elif earlier := self._memory.seen.get(site, {}).get(key):
                seen.setdefault(site, {})[key] = earlier
        return seen

    def _next(self, site: str, key: str) -> str:
        return self._redirect(site, key) or self._memory.moved.get(site, {}).get(key) or self._successor(site, key)

    def _redirect(self, site: str, key: str) -> str:
        if site not in self._redirects:
            self._redirects[site] = {}
            if (path := store_path(self._output, site)).exists():
                with suppress(NotCrawled):
                    self._redirects[site] = StoredSite(path).aliases()
        return self._redirects[site].get(key, "")

    def _successor(self, site: str, key: str) -> str:
        title, namesakes = self._memory.seen.get(site, {}).get(key, ("", []))
        if not title or len(namesakes) >= MOST_NAMESAKES:
            return ""
        now = self._titled.get((site, title), [])
        new, gone = [k for k in now if k not in namesakes], [k for k in namesakes if k not in now]
        return new[0] if len(new) == len(gone) == 1 else ""

    @cached_property
    def _titled(self) -> dict[tuple[str, str], list[str]]:
        keys = defaultdict(list)
        for (site, key), entry in self._entries.items():
            if "#" not in key:
                keys[site, untagged(entry.title)].append(key)
        return keys
