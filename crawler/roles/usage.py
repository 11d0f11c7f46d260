"""What a whole site says of a link: how often its text recurs, and whether it always leads to the same place."""

import re
from collections import Counter
from collections.abc import Iterable
from math import ceil
from zlib import crc32

from crawler.reading import Link, Reading
from crawler.roles.circumstances import BIT
from crawler.roles.verdict import FetchedSite

SURVEYED = 100  # pages; so time and memory don't grow with the site
SURVEYED_LINKS = 10_000
_TITLE_PARTS = re.compile(r" [-–—·:] |[|｜]")


class SiteUsage:
    def __init__(self, site: FetchedSite) -> None:
        keys = sorted(site.pages)
        keys = keys[:: ceil(len(keys) / SURVEYED) or 1]
        counts: Counter[str] = Counter()
        titles: Counter[str] = Counter()
        first_targets: dict[str, str] = {}
        varied: set[str] = set()
        pages = links = 0
        for key in sorted(keys, key=lambda key: crc32(key.encode())):  # from all over the site, should links run out
            if links > SURVEYED_LINKS:
                break
            reading = site.reading(key) or Reading()
            pages, links = pages + 1, links + len(reading.links)
            uses = {(link.text, link.target) for link in reading.links}
            counts.update({text for text, _ in uses})
            varied.update([text for text, target in uses if first_targets.setdefault(text, target) != target])
            titles.update({part.strip() for part in (reading.site_name, *_TITLE_PARTS.split(reading.title))})
        most = max(2, pages / 2)
        self._of_text = {
            text: BIT["seldom used"] * (count == 1)
            | BIT["on most pages"] * (count >= most)
            | BIT["leads to several places"] * (text in varied)
            | BIT["the site's own name"] * (bool(text) and titles[text] >= most)
            for text, count in counts.items()
        }

    def complete(self, links: Iterable[Link], drafted: Iterable[int]) -> list[int]:
        """A page's circumstances with the site's added."""
        of_text, seldom, home = self._of_text.get, BIT["seldom used"], BIT["to the home page"]
        return [
            found | of_text(link.text, seldom) | (home if link.target == "/" else 0)
            for link, found in zip(links, drafted, strict=True)
        ]
