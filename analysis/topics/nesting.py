"""Nesting topics as the sites nest them, with the lexicon as one more voice."""

from collections import Counter

from analysis.topics.finder import Finder
from analysis.topics.founding import topic_above
from analysis.topics.group import Topic

_LEXICON_VOICE = 0.35  # of a topic's sites
_NEEDED = 0.3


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
    """For each possible parent, the share of the topic's sites that put it there."""
    places = dict.fromkeys((topic_above(unit, finder), unit.site) for unit in topic.founders)
    votes = Counter(above for above, _ in places if above and above is not topic)
    sites = len(topic.sites)
    usual = [it for parent in (topic.section.parents if topic.section else ()) if (it := finder.by_section.get(parent))]
    support = {above: count / sites for above, count in votes.items() if count > 1 or above in usual or sites <= 2}
    for above in usual[:1]:
        support[above] = support.get(above, 0) + _LEXICON_VOICE
    return support


def _is_within(topic: Topic | None, outer: Topic) -> bool:
    while topic and topic is not outer:
        topic = topic.parent
    return topic is outer
