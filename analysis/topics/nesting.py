"""Nesting topics as the sites nest them, with the lexicon as one more voice."""

from collections import defaultdict

from analysis.topics.finder import Finder
from analysis.topics.group import Topic
from analysis.topics.settings import Settings


def nest(topics: list[Topic], finder: Finder, settings: Settings) -> None:
    """Give each topic its best-supported parent, surest first, skipping any that would close a circle."""
    offers = [
        (support, number, topic, parent)
        for number, topic in enumerate(topics)
        for parent, support in _support(topic, finder, settings).items()
        if support >= settings.nest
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
    usual = _usual_parent(topic, finder)
    sites, nested = topic.sites, set().union(*placed.values())
    on_top = {it.site for it in topic.founders if not (it.part or it.parent or it.page.context)} - nested
    support = {}
    for above in dict.fromkeys([*placed, *filter(None, [usual])]):
        count = len(placed[above])
        if above is topic or (above is usual and count < 2 and 1.5 * len(above.page_sites) < len(topic.page_sites)):
            continue  # the lexicon alone doesn't hide a common topic under a rare one
        if above is usual or count >= max(2, len(sites) / 3):
            favour = count + settings.lexicon_voice * (above is usual)
            against = len(nested) - count + settings.beside_voice * len(on_top & above.page_sites)
            if topic.section and not topic.section.parents:
                against += settings.top_voice
            support[above] = favour / (favour + against)
    return support


def _usual_parent(topic: Topic, finder: Finder) -> Topic | None:
    """The first of its section's parents that has pages here or, failing those, a commoner topic that it is like."""
    if not (topic.section and topic.section.parents):
        return None
    parents = (finder.of_section(it) for it in topic.section.parents)
    alike = (finder.of_section(it) for it in topic.section.like[:1])
    return next(
        (it for it in parents if it and it.page_sites and it.section and it.section.id in topic.section.parents),
        next((it for it in alike if it and len(it.sites) > len(topic.sites)), None),
    )


def _is_within(topic: Topic | None, outer: Topic) -> bool:
    while topic and topic is not outer:
        topic = topic.parent
    return topic is outer
