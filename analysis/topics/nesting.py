"""Nesting topics as the sites nest them, with the lexicon as one more voice."""

from collections import defaultdict

from analysis.topics.finder import Finder
from analysis.topics.founding import topic_above
from analysis.topics.group import Topic

_LEXICON_VOICES = (1.5, 0.8)  # in sites: for a section's likeliest parent, and for a later one
_SIDE_BY_SIDE = 0.7  # the voice of a site that has both topics, and neither under the other
_NEEDED = 0.4


def nest(topics: list[Topic], finder: Finder) -> None:
    """Give each topic its best-supported parent, surest first, skipping any that would close a circle."""
    offers = [
        (support, number, topic, parent)
        for number, topic in enumerate(topics)
        for parent, support in _support(topic, finder).items()
        if support >= _NEEDED
    ]
    for _, _, topic, parent in sorted(offers, key=lambda offer: (-offer[0], offer[1])):
        if not topic.parent and not _is_within(parent, topic):
            topic.parent = parent


def _support(topic: Topic, finder: Finder) -> dict[Topic, float]:
    """For each possible parent, its share of the voices. A site that lacks the parent has none."""
    placed: defaultdict[Topic, set[int]] = defaultdict(set)
    for unit in topic.founders:
        above = topic_above(unit, finder)
        if above and above is not topic and not (unit.parent and unit.parent.articles):
            placed[above].add(unit.site)
    usual = topic.section.parents if topic.section else ()
    voices = {
        finder.by_section[parent]: _LEXICON_VOICES[parent != usual[0]]
        for parent in [it for it in usual if it in finder.by_section and finder.by_section[it].page_sites][:1]
    }
    sites, nested = topic.sites, set().union(*placed.values())
    support = {}
    for above in dict.fromkeys([*placed, *voices]):
        count = len(placed[above])
        if above in voices or count >= max(min(2, len(sites)), len(sites) / 3):
            favour = count + voices.get(above, 0)
            against = len(nested) - count + _SIDE_BY_SIDE * len(topic.page_sites & above.page_sites - nested)
            support[above] = favour / (favour + against)
    return support


def _is_within(topic: Topic | None, outer: Topic) -> bool:
    while topic and topic is not outer:
        topic = topic.parent
    return topic is outer
