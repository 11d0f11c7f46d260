"""The directory, as `directory.json` holds it."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

FORMAT = 1

EntryKind = Literal["page", "section", "document"]


class Entry(Struct, kw_only=True):
    url: str
    site: str  # the site's name
    title: str
    kind: EntryKind = "page"
    site_id: str = ""
    key: str = ""  # with site_id, its identity: the address below the site's folder, and a section's fragment
    date: str = ""  # of the content: YYYY, YYYY-MM or YYYY-MM-DD
    confidence: float = 1.0
    reason: str = ""
    held: str = ""  # why it stays out of the published directory until the editor lets it in


class Node(Struct, kw_only=True):
    id: str = ""
    label: str
    kind: Literal["topic", "items"] = "topic"  # "items" holds the single articles, profiles or products of its parent
    concept: str = ""  # the lexicon's section that it stands for, if any
    pages: list[Entry] = []
    children: list["Node"] = []


class Site(Struct, kw_only=True):
    id: str
    name: str
    label: str
    url: str
    crawled: str
    pages: int
    roles: dict[str, int]


class Directory(Struct, kw_only=True):
    format: int = FORMAT
    method: str
    built: str = ""
    language: str = "ja"  # the sites' main language
    sites: list[Site] = []
    roots: list[Node] = []
    unfiled: dict[str, list[Entry]] = {}  # by site id: what fits no shared topic


def walk(nodes: Iterable[Node], above: tuple[Node, ...] = ()) -> Iterator[tuple[Node, tuple[Node, ...]]]:
    """Every node with its ancestors, parents first."""
    for node in nodes:
        yield node, above
        yield from walk(node.children, (*above, node))
