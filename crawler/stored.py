"""Read the last finished crawl of each site."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from crawler.errors import MokujiError
from crawler.identity import resolve_links
from crawler.reading import Reading
from crawler.roles.verdict import Verdict
from crawler.site import Page, Pair, SiteInfo
from crawler.store.database import get_meta, snapshot, store_paths, unpack
from crawler.urls import folder_of

_PAGES = """SELECT pages.key, pages.depth, rank, reading, verdicts FROM pages
            JOIN visits ON finished = 1 AND visits.key = pages.key JOIN documents ON id = document ORDER BY pages.key"""


class NotCrawled(MokujiError):
    pass


class SiteChanged(MokujiError):
    """A crawl finished between two reads. Start again to see the new one whole."""


class StoredSite:
    """No file stays open between calls, so a thousand of these cost no descriptors."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with snapshot(path) as database:
            self.info = self._info(database)
        self._read_from = False

    def pages(self) -> Iterator[Page]:
        with snapshot(self.path) as database:
            self._stay_on_one_crawl(database)
            aliases = dict(database.execute("SELECT address, key FROM aliases"))
            for key, depth, rank, packed, verdicts in database.execute(_PAGES):
                reading = resolve_links(unpack(packed, Reading), aliases)
                yield Page(
                    key, self.info.url(key), folder_of(key), depth, rank, reading, unpack(verdicts, list[Verdict])
                )

    def pairs(self) -> list[Pair]:
        with snapshot(self.path) as database:
            self._stay_on_one_crawl(database)
            return [Pair(*row) for row in database.execute("SELECT upper, lower, rule FROM pairs ORDER BY 1, 2")]

    def aliases(self) -> dict[str, str]:
        """The other addresses that lead to its pages, as key -> the page's own key."""
        with snapshot(self.path) as database:
            return dict(database.execute("SELECT address, key FROM aliases"))

    def _info(self, database: sqlite3.Connection) -> SiteInfo:
        if (info := get_meta(database, "info", SiteInfo)) is None:
            raise NotCrawled(f"{self.path} holds no finished crawl")
        return info

    def _stay_on_one_crawl(self, database: sqlite3.Connection) -> None:
        info = self._info(database)
        if info.fingerprint != self.info.fingerprint:
            if self._read_from:
                raise SiteChanged(f"a crawl of {info.name} finished while it was being read; run the command again")
            self.info = info
        self._read_from = True


def open_sites(output: Path) -> list[StoredSite]:
    """Every site with a finished crawl, by id."""
    sites = []
    for path in store_paths(output):
        try:
            sites.append(StoredSite(path))
        except NotCrawled:
            continue
    labels = Counter(site.info.label for site in sites)
    for info in (site.info for site in sites):
        if labels[info.label] > 1 and info.label != info.name:
            info.label = f"{info.label} ({info.name})"
    return sites
