"""A crawl as tables: pages, anchors and pairs."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import TypedDict

from crawler.reading import Region
from crawler.site import Page, Rule, SiteInfo
from crawler.stored import StoredSite


class PageRow(TypedDict):
    url: str
    site: str
    title: str
    folder: str
    depth: int
    rank: float
    language: str
    headings: list[str]
    text: str


class AnchorRow(TypedDict):
    site: str
    source: str
    target: str
    fragment: str
    text: str
    roles: list[str]
    confidence: float
    reason: str
    on_site: bool
    region: Region
    heading: str
    position: int


class PairRow(TypedDict):
    site: str
    upper: str
    lower: str
    rule: Rule


def page_row(site: SiteInfo, page: Page) -> PageRow:
    return {
        "url": page.url,
        "site": site.name,
        "title": page.reading.title,
        "folder": page.folder,
        "depth": page.depth,
        "rank": round(page.rank, 6),
        "language": page.reading.language,
        "headings": [heading.text for heading in page.reading.headings],
        "text": page.reading.text,
    }


def anchor_rows(site: SiteInfo, page: Page) -> Iterator[AnchorRow]:
    headings = page.reading.headings
    starts = [heading.line for heading in headings]
    judged = zip(page.reading.links, page.verdicts, strict=True)
    for position, (link, verdict) in enumerate((pair for pair in judged if pair[0].kind == "anchor"), start=1):
        above = bisect_right(starts, link.line)
        # The article's last heading does not head the footer that follows it.
        heading = headings[above - 1].text if above and headings[above - 1].region == link.region else ""
        yield {
            "site": site.name,
            "source": page.url,
            "target": site.url(link.target),
            "fragment": link.fragment,
            "text": link.text,
            "roles": list(verdict.roles),
            "confidence": verdict.confidence,
            "reason": verdict.reason,
            "on_site": link.on_site,
            "region": link.region,
            "heading": heading,
            "position": position,
        }


def pair_rows(site: StoredSite) -> Iterator[PairRow]:
    for pair in site.pairs():
        info = site.info
        yield {"site": info.name, "upper": info.url(pair.upper), "lower": info.url(pair.lower), "rule": pair.rule}
