"""Topic ids that last as long as the topic does.

A register remembers every topic that a method has made, also those that have since vanished. A new build's topics
inherit their ids from it by concept, by the pages in common, or by label and place.
"""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterator
from itertools import chain, count
from pathlib import Path

import msgspec
from msgspec import Struct

from analysis.directory import Directory, Node, walk
from analysis.state import read_state
from crawler.output import replace_file
from crawler.words import fold

FORMAT = 1
MAX_VANISHED = 2000  # topics remembered beyond the present ones
SAME_PAGES = 0.5  # Dice overlap above which a topic is the same under any label
SAME_PAGES_AND_LABEL = 0.2
SAME_PAGES_OTHER_CONCEPT = 0.8


class Topic(Struct, kw_only=True):
    id: str = ""
    kind: str
    concept: str
    label: str  # folded
    parent: str = ""  # its id
    under: str  # its label
    pages: dict[str, set[str]]  # keys by site id
    present: bool = True


class Register(Struct):
    format: int = FORMAT
    sites: set[str] = set()  # of the last build
    topics: list[Topic] = []  # the present ones in the directory's order, then the vanished, latest first


def give_ids(draft: Directory, output: Path) -> None:
    """Set every node's id. Each method has its own register, so that trying one costs the other nothing."""
    path = output / "state" / f"ids-{draft.method}.json"
    cure = "restore it from a backup, or delete it and check the edits, since some topics will get new ids"
    register = read_state(path, Register, FORMAT, cure) or Register()
    replace_file(path, msgspec.json.encode(assign_ids(draft, register), order="deterministic"))


def assign_ids(draft: Directory, register: Register) -> Register:
    """Set every node's id, and return the register for the next build."""
    nodes = list(walk(draft.roots))
    topics = [_topic(node, above) for node, above in nodes]
    sites = {site.id for site in draft.sites}
    free = {known.id: known for known in register.topics}
    for topic, known in chain(_unchanged(topics, register), _alike(topics, sites, register)):
        if not topic.id and known.id in free:
            topic.id = free.pop(known.id).id

    by_place = defaultdict(list)
    for known in free.values():
        by_place[_place(known)].append(known)
    earlier = {known.id: known for known in register.topics}
    taken = set(earlier)
    for topic, (node, above) in zip(topics, nodes, strict=True):
        topic.parent = above[-1].id if above else ""
        namesakes = by_place[_place(topic)]
        if not topic.id and len(namesakes) == 1 and not _other_concept(topic, namesakes[0]):
            topic.id = free.pop(namesakes.pop().id).id
        node.id = topic.id = topic.id or _new_id(draft.method, topic, taken)
        taken.add(topic.id)
        # A build without the lexicon names no concepts; the next one with it should find them.
        topic.concept = topic.concept or earlier.get(topic.id, topic).concept

    vanished = [msgspec.structs.replace(known, present=False) for known in free.values()]
    return Register(sites=sites, topics=topics + vanished[:MAX_VANISHED])


def _topic(node: Node, above: tuple[Node, ...]) -> Topic:
    """A topic without pages of its own is known by those below it."""
    pages = defaultdict(set)
    for entry in node.pages or (entry for below, _ in walk(node.children) for entry in below.pages):
        pages[entry.site_id].add(entry.key)
    under = fold(above[-1].label) if above else ""
    return Topic(kind=node.kind, concept=node.concept, label=fold(node.label), under=under, pages=dict(pages))


def _unchanged(topics: list[Topic], register: Register) -> Iterator[tuple[Topic, Topic]]:
    """Topics that are as they were in the last build. Identical twins pair off in order."""

    def content(topic: Topic) -> Hashable:
        return topic.kind, topic.label, topic.under, frozenset(_pages(topic))

    present = defaultdict(list)
    for known in reversed(register.topics):
        if known.present:
            present[content(known)].append(known)
    for topic in topics:
        if twins := present[content(topic)]:
            yield topic, twins.pop()


def _alike(topics: list[Topic], sites: set[str], register: Register) -> Iterator[tuple[Topic, Topic]]:
    for _, new, old in sorted(_likenesses(topics, sites, register)):
        yield topics[new], register.topics[old]


def _likenesses(topics: list[Topic], sites: set[str], register: Register) -> Iterator[tuple[float, int, int]]:
    """(minus the likeness, position of a new topic, position of a known one) wherever the two may be the same."""
    holders = defaultdict(list)
    by_concept = defaultdict(list)
    for old, known in enumerate(register.topics):
        for page in _pages(known):
            holders[page].append(old)
        if known.concept:
            by_concept[known.concept].append(old)
    # Sites that were added or removed in between say nothing against a topic's being the same.
    old_sizes = [_size(known, sites) for known in register.topics]
    for new, topic in enumerate(topics):
        if topic.id:
            continue
        common = Counter(old for page in _pages(topic) for old in holders.get(page, ()))
        size = _size(topic, register.sites)
        for old in {*common, *by_concept[topic.concept]}:
            known = register.topics[old]
            overlap = 2 * common[old] / (max(size, common[old]) + old_sizes[old] or 1)
            if likeness := _likeness(topic, known, overlap, common[old]):
                yield -likeness, new, old


def _likeness(topic: Topic, known: Topic, overlap: float, common: int) -> float:
    """0 if they are two topics. A concept outweighs all else; a label or still being present tips the balance."""
    if topic.kind != known.kind:
        return 0
    same_concept = bool(topic.concept) and topic.concept == known.concept
    same_label = topic.label == known.label
    same_pages = topic.pages == known.pages
    if _other_concept(topic, known):
        same = overlap > SAME_PAGES_OTHER_CONCEPT and common > 1
    elif same_label:
        same = same_concept or overlap > SAME_PAGES_AND_LABEL
    else:
        same = same_concept or same_pages or (overlap > SAME_PAGES and common > 1)
    return same * (2 * same_concept + overlap + 0.3 * same_label + 0.2 * known.present + 0.1 * same_pages)


def _other_concept(topic: Topic, known: Topic) -> bool:
    return bool(topic.concept and known.concept) and topic.concept != known.concept


def _pages(topic: Topic) -> Iterator[tuple[str, str]]:
    return ((site, key) for site, keys in topic.pages.items() for key in keys)


def _size(topic: Topic, sites: Container[str]) -> int:
    return sum(len(keys) for site, keys in topic.pages.items() if site in sites)


def _place(topic: Topic) -> tuple[str, str, str]:
    return topic.parent, topic.kind, topic.label


def _new_id(method: str, topic: Topic, taken: Container[str]) -> str:
    """Made from what the topic is, so that edits mostly still fit if the register is lost."""
    seed = (topic.kind, topic.concept) if topic.concept else _place(topic)
    digests = (hashlib.sha256(msgspec.json.encode((method, seed, attempt))).hexdigest() for attempt in count())
    # The letter keeps YAML and spreadsheets from reading an id as a number.
    return next(id_ for digest in digests if (id_ := "t" + digest[:8]) not in taken)
