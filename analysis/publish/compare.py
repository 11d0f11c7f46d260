"""Which site has what on each topic: the cells of the comparison table, for the page and the exports alike."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from msgspec import Struct

from analysis.directory import Directory, Entry, Node, Site

STALE_YEARS = 3

Found = Literal["page", "section", "document", "below"]
_BEST_FIRST: tuple[Found, ...] = ("page", "section", "document")


class Cell(Struct, array_like=True, gc=False):
    found: Found  # the best that is filed in the topic or its items; "below" if only its subtopics have something
    pages: int  # distinct, subtopics included
    newest: str  # the latest date among them
    stale: bool


class Coverage(Struct):
    node: Node
    pages: int  # distinct, subtopics included
    cells: dict[str, Cell]  # by site id; a site where none was found has no cell
    children: list["Coverage"]


def coverage(directory: Directory) -> list[Coverage]:
    """The directory's trees, with each node's counts."""
    cutoffs = {site.id: _cutoff(site.crawled) for site in directory.sites}
    return [_cover(root, cutoffs)[0] for root in directory.roots]


def topic_rows(covered: list[Coverage], above: tuple[Node, ...] = ()) -> Iterator[tuple[Coverage, tuple[Node, ...]]]:
    """The table's rows with their ancestors, parents first.

    Lists of single items count in their topic's row, and a sole root is no topic.
    """
    for row in covered:
        if row.node.kind == "topic" if above else len(covered) > 1:
            yield row, above
        yield from topic_rows(row.children, (*above, row.node))


def listed_sites(directory: Directory) -> list[Site]:
    """In the order in which readers see them."""
    return sorted(directory.sites, key=lambda site: (site.label.casefold(), site.id))


def site_labels(sites: list[Site]) -> dict[str, str]:
    """What to call each site, by id. Sites that call themselves the same are told apart by their names."""
    uses = Counter(site.label for site in sites)
    return {
        site.id: site.label if site.label and uses[site.label] == 1 else f"{site.label} ({site.name})".strip()
        for site in sites
    }


def _cutoff(crawled: str) -> str:
    """Age counts from the crawl and not from today, so that an old directory doesn't turn stale by itself."""
    return f"{int(crawled[:4]) - STALE_YEARS}{crawled[4:10]}" if crawled else ""


def _cover(node: Node, cutoffs: Mapping[str, str]) -> tuple[Coverage, dict[str, Entry]]:
    entries = {entry.url: entry for entry in node.pages}
    children = []
    for child in node.children:
        covered, below = _cover(child, cutoffs)
        children.append(covered)
        entries |= below
    own, everything = _by_site(_own_entries(node)), _by_site(entries.values())
    cells = {site: _cell(own[site], found, cutoffs[site]) for site, found in everything.items() if site in cutoffs}
    return Coverage(node, len(entries), cells, children), entries


def _own_entries(node: Node) -> Iterator[Entry]:
    yield from node.pages
    for child in node.children:
        if child.kind == "items":
            yield from _own_entries(child)


def _by_site(entries: Iterable[Entry]) -> defaultdict[str, list[Entry]]:
    grouped = defaultdict(list)
    for entry in entries:
        grouped[entry.site_id].append(entry)
    return grouped


def _cell(own: list[Entry], everything: list[Entry], cutoff: str) -> Cell:
    kinds = {entry.kind for entry in own}
    newest = max(entry.date for entry in everything)
    # One old subtopic says nothing of an undated topic. A bare year or month counts as its last day.
    stale = any(entry.date for entry in own) and newest < cutoff[: len(newest)]
    return Cell(next((kind for kind in _BEST_FIRST if kind in kinds), "below"), len(everything), newest, stale)
