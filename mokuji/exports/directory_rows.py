"""The published directory as tables: its entries, what is unfiled, and the comparison of sites."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypedDict

from analysis.directory import Directory, Entry, Node, walk
from analysis.publish.compare import Found, coverage, listed_sites, site_labels, topic_rows
from analysis.publish.inert import web_url

PATH_SEPARATOR = " > "


class EntryRow(TypedDict):
    topic: str
    title: str
    url: str
    site: str
    site_label: str
    kind: Literal["page", "section", "document"]
    date: str
    confidence: float
    reason: str
    topic_id: str


class ComparisonRow(TypedDict):
    topic: str
    site: str
    site_label: str
    found: Found | Literal["none"]
    pages: int
    newest: str
    stale: bool
    topic_id: str


def topic_path(directory: Directory, node: Node, above: Sequence[Node]) -> str:
    """A sole root is the directory itself, and is named only where it stands alone."""
    steps = above[1:] if len(directory.roots) == 1 else above
    return PATH_SEPARATOR.join(step.label for step in (*steps, node))


def entry_rows(directory: Directory) -> Iterator[EntryRow]:
    labels = site_labels(directory.sites)
    for node, above in walk(directory.roots):
        path = topic_path(directory, node, above)
        yield from (_entry_row(entry, labels, path, node.id) for entry in node.pages)


def unfiled_rows(directory: Directory) -> Iterator[EntryRow]:
    labels = site_labels(directory.sites)
    return (_entry_row(entry, labels, "", "") for entries in directory.unfiled.values() for entry in entries)


def comparison_rows(directory: Directory) -> Iterator[ComparisonRow]:
    sites, labels = listed_sites(directory), site_labels(directory.sites)
    for row, above in topic_rows(coverage(directory)):
        path = topic_path(directory, row.node, above)
        for site in sites:
            cell = row.cells.get(site.id)
            yield {
                "topic": path,
                "site": site.name,
                "site_label": labels[site.id],
                "found": cell.found if cell else "none",
                "pages": cell.pages if cell else 0,
                "newest": cell.newest if cell else "",
                "stale": cell.stale if cell else False,
                "topic_id": row.node.id,
            }


def _entry_row(entry: Entry, labels: dict[str, str], path: str, topic_id: str) -> EntryRow:
    return {
        "topic": path,
        "title": entry.title,
        "url": web_url(entry.url),
        "site": entry.site,
        "site_label": labels.get(entry.site_id, entry.site),
        "kind": entry.kind,
        "date": entry.date,
        "confidence": entry.confidence,
        "reason": entry.reason,
        "topic_id": topic_id,
    }
