"""Pages that have changed their address, so that an edit which names the old one still finds them."""

from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from crawler.store.database import store_path
from crawler.stored import NotCrawled, StoredSite

MOST_MOVES = 20  # of one page; redirects that were recorded at different times may form a circle

Aliases = dict[str, dict[str, str]]  # by site id: an old key, and the key that it leads to


class Moves:
    """A store knows a redirect only while the crawl still meets it, so those that edits need are remembered."""

    def __init__(self, output: Path, remembered: Aliases) -> None:
        self._output = output
        self._remembered = remembered
        self._stored: Aliases = {}
        self.needed: Aliases = {}

    def follow(self, site: str, key: str, present: Container[tuple[str, str]]) -> str:
        """The key that the page has now, or last had."""
        now = key
        for _ in range(MOST_MOVES):
            if (site, now) in present or not (further := self._next(site, now)):
                break
            now = further
        if now != key:
            self.needed.setdefault(site, {})[key] = now
        return now

    def _next(self, site: str, key: str) -> str:
        if site not in self._stored:
            self._stored[site] = {}
            if (path := store_path(self._output, site)).exists():
                with suppress(NotCrawled):
                    self._stored[site] = StoredSite(path).aliases()
        return self._stored[site].get(key) or self._remembered.get(site, {}).get(key, "")
