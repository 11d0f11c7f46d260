"""A site's last finished crawl, as the analysis and the exports see it."""

from typing import Literal

from msgspec import Struct

from crawler.reading import Reading
from crawler.roles.verdict import Verdict

Rule = Literal["1", "2a", "2b"]


class Pair(Struct, frozen=True, order=True, array_like=True):
    upper: str
    lower: str
    rule: Rule


class Page(Struct):
    key: str
    url: str
    folder: str  # the key of its folder, such as "/" or "/about/"
    depth: int  # fewest clicks from the home page
    rank: float  # role-weighted PageRank; a site's mean is 1
    reading: Reading  # on-site link targets are resolved to the pages' own keys
    verdicts: list[Verdict]  # one for each of reading.links


class SiteInfo(Struct, kw_only=True):
    id: str  # never changes; the store's file name
    name: str  # given by the user, or else the address without its scheme
    label: str  # for display: the given name, or else what the site calls itself
    base: str  # the folder's URL, ending in "/"
    home: str  # the home page's key
    crawled: str  # when the last crawl finished, ISO 8601 in UTC
    fingerprint: str  # changes exactly when the pages, roles or pairs do
    pages: int
    roles: dict[str, int]  # anchors per role
    slashless: bool = False  # the server answers `/lab`, not `/lab/`

    def url(self, address: str) -> str:
        if address == "/" and self.slashless:
            return self.base[:-1]
        return self.base + address[1:] if address.startswith("/") else address
