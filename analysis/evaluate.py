"""The directory paper's equations 9 to 12: a directory scored against a reference directory."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from analysis.directory import Directory, walk
from analysis.reference import Address, address


class Score(Struct, kw_only=True):
    pages: int  # in the reference
    precision: float
    recall: float
    f: float


class CategoryScore(Score, kw_only=True):
    category: str
    topic: list[str]  # the labels down to the best-fitting topic; empty if none holds any of its pages
    topic_id: str


class Evaluation(Struct, kw_only=True):
    format: int = 1
    method: str
    categories: list[CategoryScore]
    total: Score
    absent: list[str]  # the reference's URLs that the directory doesn't hold


def evaluate(
    directory: Directory, reference: Mapping[str, Sequence[str]], aliases: Iterable[tuple[str, str]] = ()
) -> Evaluation:
    """`reference` holds each category's URLs. Sections and documents count only where it names them.

    `aliases` holds the other URLs that the crawls found to lead to a page, each with the page's own.
    """
    nodes = list(walk(directory.roots))
    holders = [node.pages for node, _ in nodes] + list(directory.unfiled.values())
    known = {address(entry.url) for entries in holders for entry in entries}
    own = {address(alias).page: address(url).page for alias, url in aliases}
    found = {url: _nearest(address(url), known, own) for urls in reference.values() for url in urls}
    named = set(found.values())
    topics = [
        {place for entry in node.pages if (place := address(entry.url)) in named or entry.kind == "page"}
        for node, _ in nodes
    ]
    listed_in = defaultdict(list)
    for number, pages in enumerate(topics):
        for page in pages & named:
            listed_in[page].append(number)

    scores = []
    for category, urls in reference.items():
        wanted = {found[url] for url in urls}
        common = Counter(number for page in wanted for number in listed_in[page])
        score = CategoryScore(category=category, pages=len(wanted), precision=0, recall=0, f=0, topic=[], topic_id="")
        for number, shared in sorted(common.items()):
            # Equations 9 and 10: P = x / d, R = x / a, F = 2PR / (P + R) = 2x / (d + a).
            if (f := 2 * shared / (len(topics[number]) + len(wanted))) > score.f:
                node, above = nodes[number]
                score.precision, score.recall, score.f = shared / len(topics[number]), shared / len(wanted), f
                score.topic, score.topic_id = [topic.label for topic in (*above, node)], node.id
        scores.append(score)
    absent = [url for url, place in found.items() if place not in known]
    return Evaluation(method=directory.method, categories=scores, total=_total(scores), absent=absent)


def _total(scores: Sequence[Score]) -> Score:
    """Equations 11 and 12: each category weighs as many pages as it has."""
    pages = sum(score.pages for score in scores)
    return Score(
        pages=pages,
        precision=sum(score.pages * score.precision for score in scores) / pages,
        recall=sum(score.pages * score.recall for score in scores) / pages,
        f=sum(score.pages * score.f for score in scores) / pages,
    )


def _nearest(place: Address, known: set[Address], own: Mapping[str, str]) -> Address:
    """A fragment that leads to no filed section stands for its page."""
    pages = (place.page, own.get(place.page, place.page))
    candidates = [Address(page, fragment) for fragment in (place.fragment, "") for page in pages]
    return next((candidate for candidate in candidates if candidate in known), candidates[-1])
