"""Nesting topics as the sites nest them, with the lexicon as one more voice."""

from collections import defaultdict

from analysis.topics.finder import Finder
from analysis.topics.group import Topic
from analysis.topics.settings import Settings

_LEXICON_VOICES = (1.5, 0.8)  # in sites: for a section's likeliest parent, and for a later one


def nest(topics: list[Topic], finder: Finder, settings: Settings) -> None:
    """Give each topic its best-supported parent, surest first, skipping any that would close a circle."""
    offers = [
        (support, number, topic, parent)
        for number, topic in enumerate(topics)
        for parent, support in _support(topic, finder, settings).items()
        if support >= settings.needed
    ]
    for _, _, topic, parent in sorted(offers, key=lambda offer: (-offer[0], offer[1])):
        if not topic.parent and not _is_within(parent, topic):
            topic.parent = parent


def _support(topic: Topic, finder: Finder, settings: Settings) -> dict[Topic, float]:
    """For each possible parent, its share of the voices. A site that lacks the parent has none."""
    placed: defaultdict[Topic, set[int]] = defaultdict(set)
    for unit in topic.founders:
        above = finder.above(unit)
        if above and above is not topic and not (unit.parent and unit.parent.articles):
            placed[above].add(unit.site)
    usual = topic.section.parents if topic.section else ()
    likely = [(it, place) for place, it in enumerate(map(finder.of_section, usual)) if it and it.page_sites]
    voices = {parent: _LEXICON_VOICES[place > 0] for parent, place in likely[:1] if parent is not topic}
    sites, nested = topic.sites, set().union(*placed.values())
    on_top = {unit.site for unit in topic.founders if not (unit.part or unit.parent or unit.page.context)}
    support = {}
    for above in dict.fromkeys([*placed, *voices]):
        count = len(placed[above])
        if above in voices or count >= max(min(2, len(sites)), len(sites) / 3):
            favour = count + voices.get(above, 0)
            against = len(nested) - count + settings.beside * len(on_top & above.page_sites - nested)
            if topic.section and not usual:
                against += settings.top
            if count * 2 < len(topic.page_sites) and len(above.page_sites) * 1.5 < len(topic.page_sites):
                continue
            support[above] = favour / (favour + against)
    return support


def _is_within(topic: Topic | None, outer: Topic) -> bool:
    while topic and topic is not outer:
        topic = topic.parent
    return topic is outer
