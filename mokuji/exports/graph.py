"""The link graph: a node for each page, and an edge for each pair of linked pages, typed by its anchors' roles."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from sys import intern
from typing import BinaryIO

import networkx

from analysis.publish.inert import inert_text, web_url
from crawler.roles.verdict import ROLES
from crawler.site import Page, SiteInfo
from crawler.stored import StoredSite

Attributes = dict[str, str | int | float]
Anchors = list[tuple[str, tuple[str, ...]]]  # texts with their roles


def link_graph(sites: Sequence[StoredSite]) -> "networkx.DiGraph[str]":
    """Links between the sites count too. Links to the page itself, or to what was not crawled, do not."""
    graph: networkx.DiGraph[str] = networkx.DiGraph()
    aliases = {site.info.url(alias): site.info.url(key) for site in sites for alias, key in site.aliases().items()}

    @cache  # one copy of each address, however many edges have it
    def address(url: str) -> str:
        return web_url(aliases.get(url, url))

    waiting = []  # for a site that comes later
    for site in sites:
        edges = []
        for page in site.pages():
            source = address(page.url)
            graph.add_node(source, **_node(site.info, page))
            by_target: defaultdict[str, Anchors] = defaultdict(list)
            for link, verdict in zip(page.reading.links, page.verdicts, strict=True):
                by_target[address(site.info.url(link.target))].append((link.text, verdict.roles))
            edges += [(source, target, _edge(anchors)) for target, anchors in by_target.items() if target != source]
        graph.add_edges_from(edge for edge in edges if edge[1] in graph)
        waiting += [edge for edge in edges if edge[1] not in graph]
    graph.add_edges_from(edge for edge in waiting if edge[1] in graph)
    return graph


def write_graphml(graph: "networkx.DiGraph[str]", stream: BinaryIO) -> None:
    networkx.write_graphml(graph, stream, named_key_ids=True)


def _node(site: SiteInfo, page: Page) -> Attributes:
    """Gephi shows a node by its `label`."""
    label = inert_text(page.reading.title or page.url)
    return {"label": label, "site": inert_text(site.name), "depth": page.depth, "rank": float(page.rank)}


def _edge(anchors: Anchors) -> Attributes:
    """A frame or a refresh links pages too, with neither text nor role."""
    roles = "+".join(sorted({role for _, roles in anchors for role in roles}, key=ROLES.index))
    text = inert_text(next((text for text, _ in anchors if text), ""))
    return {"roles": intern(roles), "text": intern(text), "weight": len(anchors)}
