"""Pairs of topics that may be one topic under two names."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import Literal, NamedTuple

from analysis.edits.layout import Layout
from analysis.edits.names import steps
from analysis.edits.tree import Topic
from analysis.topics.lexicon import Lexicon

LEAST_LIKENESS = 0.5
MOST_SITES_IN_COMMON = 0.34  # of the smaller topic's; a site that has both is evidence of two topics
LARGEST_BLOCK = 30  # a clue that more topics share says little, and comparing them all would be quadratic

Clue = Literal["same_label", "same_meaning", "similar_label"]


class Merge(NamedTuple):
    topic: Topic
    into: Topic
    clue: Clue
    score: float


class _Profile(NamedTuple):
    topic: Topic
    label: str
    bigrams: frozenset[str]
    concepts: frozenset[str]


def likely_merges(layout: Layout, lexicon: Lexicon) -> list[Merge]:
    """Likeliest first, and each topic at most once as the one that would go."""
    tree = layout.tree
    topics = [t for t in tree.top.subtree() if t is not tree.top and t not in layout.concealed]
    settled = {frozenset(topic.current() for topic in pair) for pair in layout.arrangement.separate}
    sites: dict[Topic, set[str]] = {}
    found = []
    for one, other in _pairs([_profile(topic, lexicon) for topic in topics]):
        clue, likeness = _likeness(one, other)
        if likeness < LEAST_LIKENESS or frozenset((one.topic, other.topic)) in settled:
            continue
        for topic in {one.topic, other.topic} - sites.keys():
            sites[topic] = {site for site, _ in layout.listings[topic]}
        small, large = sorted((other.topic, one.topic), key=lambda topic: len(sites[topic]))
        common = len(sites[small] & sites[large]) / max(len(sites[small]), 1)
        if common <= MOST_SITES_IN_COMMON or (clue == "same_label" and small.parent is large.parent):
            found.append(Merge(small, large, clue, likeness * (1 - common / 2)))
    best: dict[Topic, Merge] = {}
    for merge in sorted(found, key=lambda merge: -merge.score):
        best.setdefault(merge.topic, merge)
    return list(best.values())


def _profile(topic: Topic, lexicon: Lexicon) -> _Profile:
    label = "/".join(steps(topic.label))
    concepts = {topic.concept, *(match.section.id for match in lexicon.lookup_within(topic.label))} - {""}
    return _Profile(topic, label, frozenset(label[n : n + 2] for n in range(len(label) - 1)), frozenset(concepts))


def _pairs(profiles: list[_Profile]) -> Iterator[tuple[_Profile, _Profile]]:
    blocks: dict[tuple[object, ...], list[int]] = defaultdict(list)
    for number, profile in enumerate(profiles):
        # Single entries belong to their parent, so they can only be alike under the same one.
        scope = profile.topic.parent if profile.topic.kind == "items" else None
        for clue in (profile.label, *profile.bigrams, *profile.concepts):
            blocks[scope, clue].append(number)
    pairs = {pair for block in blocks.values() if len(block) <= LARGEST_BLOCK for pair in combinations(block, 2)}
    return ((profiles[one], profiles[other]) for one, other in sorted(pairs) if one != other)


def _likeness(one: _Profile, other: _Profile) -> tuple[Clue, float]:
    if one.label == other.label:
        return "same_label", 1.0
    dice = 2 * len(one.bigrams & other.bigrams) / max(len(one.bigrams) + len(other.bigrams), 1)
    if one.concepts & other.concepts:
        return "same_meaning", max(dice, 0.7)
    return "similar_label", dice
