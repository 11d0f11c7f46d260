"""From the crawls' page pairs (section 3.1) to labelled subgraphs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from analysis.directory import Directory, Entry, Node
from analysis.paper.clustering import cluster_pairs
from analysis.paper.labels import best_label
from analysis.paper.limits import MAX_DEPTH, MAX_PAIRS, too_large
from analysis.paper.merging import Tree, merge_directories
from analysis.paper.similarity import PageSimilarity
from crawler.stored import StoredSite
from crawler.words import has_japanese, nouns


class PairedPage(NamedTuple):
    entry: Entry
    anchor_texts: Counter[str]  # of the links that lead to it from the site's other pages


def build_subgraphs(sites: Sequence[StoredSite], alpha: float, beta: float) -> Directory:
    pages, pairs = read_pairs(sites)
    similarity = PageSimilarity([map(nouns, page.anchor_texts) for page in pages])
    clusters = cluster_pairs(pairs, similarity, alpha)
    directories = [{pairs[member][side] for member in cluster} for cluster in clusters for side in (0, 1)]
    trees = merge_directories(directories, [_noun_frequencies(page) for page in pages], beta)
    japanese = sum(has_japanese(page.entry.title) for page in pages)
    return Directory(method="paper", language="ja" if 2 * japanese >= len(pages) else "en", roots=_nodes(trees, pages))


def read_pairs(sites: Sequence[StoredSite]) -> tuple[list[PairedPage], list[tuple[int, int]]]:
    """The pages that stand in a pair, and the pairs as positions among them."""
    _check_size(sites)
    pages: list[PairedPage] = []
    pairs = []
    for site in sites:
        own = _read_pages(site)
        kept = sorted({(pair.upper, pair.lower) for pair in site.pairs() if pair.upper in own and pair.lower in own})
        places = {key: place for place, key in enumerate(sorted({key for pair in kept for key in pair}), len(pages))}
        pages += [own[key] for key in places]
        pairs += [(places[upper], places[lower]) for upper, lower in kept]
    return pages, pairs


def _check_size(sites: Sequence[StoredSite]) -> None:
    total = 0
    for site in sites:
        total += len(site.pairs())
        if total > MAX_PAIRS:
            raise too_large(f"{MAX_PAIRS:,} page pairs")


def _read_pages(site: StoredSite) -> dict[str, PairedPage]:
    texts: dict[str, Counter[str]] = defaultdict(Counter)
    pages = {}
    for page in site.pages():
        for link in page.reading.links:
            if link.kind == "anchor" and link.on_site and link.target != page.key:
                texts[link.target][link.text] += 1
        if not page.reading.noindex:
            title = page.reading.title or page.url
            entry = Entry(url=page.url, site=site.info.name, title=title, site_id=site.info.id, key=page.key)
            pages[page.key] = PairedPage(entry, texts[page.key])
    return pages


def _noun_frequencies(page: PairedPage) -> Counter[str]:
    frequencies: Counter[str] = Counter()
    for text, count in page.anchor_texts.items():
        for noun in nouns(text):
            frequencies[noun] += count
    return frequencies


def _nodes(trees: list[Tree], pages: list[PairedPage], depth: int = 1) -> list[Node]:
    """Labelled nodes, those that span most sites first."""
    if trees and depth > MAX_DEPTH:
        raise too_large(f"{MAX_DEPTH} levels in a subgraph", "--beta")
    nodes = []
    for tree in trees:
        held = [pages[page] for page in sorted(tree.pages)]
        texts: Counter[str] = Counter()
        for page in held:
            texts.update(page.anchor_texts)
        label = best_label(texts).text or held[0].entry.title
        nodes.append(Node(label=label, pages=[p.entry for p in held], children=_nodes(tree.children, pages, depth + 1)))
    return sorted(nodes, key=lambda node: (-len({entry.site_id for entry in node.pages}), -len(node.pages), node.label))
