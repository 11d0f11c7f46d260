"""Mokuji's tables for a notebook or a script. They are the rows that `mokuji export` writes.

    import pandas
    from mokuji import api

    pandas.DataFrame(api.anchors("output")).explode("roles").groupby(["site", "roles"]).size()

Every function takes the output folder, which defaults to the command line's: MOKUJI_OUTPUT, or else ./output.
A folder without results, or with damaged ones, raises `MokujiError`.
"""

from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from crawler.errors import MokujiError
from crawler.output import output_folder
from crawler.reading import Region
from crawler.site import Page, Rule, SiteInfo
from crawler.stored import StoredSite, open_sites

Folder = str | Path | None


class PageRow(TypedDict):
    url: str
    site: str
    title: str
    folder: str
    depth: int
    rank: float
    language: str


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


def pages(output: Folder = None) -> Iterator[PageRow]:
    """Every HTML page that the sites now have, once."""
    return (_page_row(site.info, page) for site in _crawled(output) for page in site.pages())


def anchors(output: Folder = None) -> Iterator[AnchorRow]:
    """Every occurrence of an http(s) link, in the order of its page."""
    return (row for site in _crawled(output) for page in site.pages() for row in _anchor_rows(site.info, page))


def pairs(output: Folder = None) -> Iterator[PairRow]:
    """Every pair of an upper and a lower page."""
    return (
        PairRow(site=site.info.name, upper=site.info.url(pair.upper), lower=site.info.url(pair.lower), rule=pair.rule)
        for site in _crawled(output)
        for pair in site.pairs()
    )


def _folder(output: Folder) -> Path:
    return output_folder() if output is None else Path(output).expanduser()


def _crawled(output: Folder) -> list[StoredSite]:
    sites = open_sites(_folder(output))
    if not sites:
        raise MokujiError(f"no finished crawl in {_folder(output)}; run `mokuji crawl URL` first")
    return sites


def _page_row(site: SiteInfo, page: Page) -> PageRow:
    return PageRow(
        url=page.url,
        site=site.name,
        title=page.reading.title,
        folder=page.folder,
        depth=page.depth,
        rank=round(page.rank, 6),
        language=page.reading.language,
    )


def _anchor_rows(site: SiteInfo, page: Page) -> Iterator[AnchorRow]:
    headings = page.reading.headings
    starts = [heading.line for heading in headings]
    judged = zip(page.reading.links, page.verdicts, strict=True)
    for position, (link, verdict) in enumerate((pair for pair in judged if pair[0].kind == "anchor"), start=1):
        above = bisect_right(starts, link.line)
        # The article's last heading does not head the footer that follows it.
        heading = headings[above - 1].text if above and headings[above - 1].region == link.region else ""
        yield AnchorRow(
            site=site.name,
            source=page.url,
            target=site.url(link.target),
            fragment=link.fragment,
            text=link.text,
            roles=list(verdict.roles),
            confidence=round(verdict.confidence, 3),
            reason=verdict.reason,
            on_site=link.on_site,
            region=link.region,
            heading=heading,
            position=position,
        )
