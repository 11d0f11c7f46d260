"""The directory paper's equations 9 to 12: a directory scored against a reference directory."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct

from analysis.directory import Directory, Entry, walk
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


def evaluate(directory: Directory, reference: Mapping[str, Sequence[str]]) -> Evaluation:
    """`reference` holds each category's URLs. Sections and documents count only where it names them."""
    nodes = list(walk(directory.roots))
    holders = [node.pages for node, _ in nodes] + list(directory.unfiled.values())
    known = {_address_of(entry) for entries in holders for entry in entries}
    found = {url: _nearest(address(url), known) for urls in reference.values() for url in urls}
    named = set(found.values())
    topics = [
        {place for entry in node.pages if (place := _address_of(entry)) in named or entry.kind == "page"}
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


def _address_of(entry: Entry) -> Address:
    return address(entry.url)


def _nearest(place: Address, known: set[Address]) -> Address:
    """A fragment that leads to no filed section stands for its page."""
    return place if place in known else place._replace(fragment="")
