"""Which clusters become topics."""

from collections import Counter, defaultdict

from analysis.topics.finder import Finder
from analysis.topics.group import Group, Topic, Unit
from analysis.topics.lexicon import Section
from analysis.topics.senses import Senses
from analysis.topics.terms import core

_MOSTLY = 0.6


def found_topics(group: Group, clusters: list[list[Unit]], senses: Senses) -> list[Topic]:
    topics = [Topic(units, _section(units, senses)) for units in clusters]
    topics = [topic for topic in topics if len(topic.sites) >= group.least_sites and _is_coherent(topic, group)]
    for topic in topics:
        for unit in topic.founders:
            unit.topic = topic
    finder = Finder(topics, senses)
    _evict_strays(topics, finder)
    dissolved = _entries_in_common(group, topics, finder) | _minor_kinds(group, topics, finder)
    kept = []
    for topic in topics:
        if topic not in dissolved and len(topic.sites) >= group.least_sites:
            kept.append(topic)
        else:
            for unit in topic.founders:
                unit.topic = None
    return kept


def topic_above(unit: Unit, finder: Finder) -> Topic | None:
    """The topic of the page above this one or, failing that, of the menu or folder that it is in."""
    if unit.parent and unit.parent.topic:
        return unit.parent.topic
    return finder.find(unit.page.context)


def _section(units: list[Unit], senses: Senses) -> Section | None:
    sites = Counter(section for section, _ in dict.fromkeys((unit.section, unit.site) for unit in units) if section)
    return senses.lexicon.sections[sites.most_common(1)[0][0]] if sites else None


def _is_coherent(topic: Topic, group: Group) -> bool:
    """A few pages make a topic only if the lexicon knows it or two sites call them alike."""
    if len(topic.sites) > group.many_sites:
        return True
    sites = defaultdict(set)
    for unit in topic.founders:
        for name in [*unit.names[:2], *filter(None, [unit.slug])]:
            sites[frozenset(core(name.terms))].add(unit.site)
        if unit.section:
            sites[frozenset(["#", unit.section])].add(unit.site)
    return max(map(len, sites.values()), default=0) >= min(2, group.size)


def _evict_strays(topics: list[Topic], finder: Finder) -> None:
    """採用情報 > メッセージ is not the site's ご挨拶, if the site has that where other sites do."""
    for topic in topics:
        places = Counter(unit.parent.topic if unit.parent else None for unit in topic.founders if not unit.part)
        by_site = defaultdict(list)
        for unit in topic.founders:
            by_site[unit.site].append(unit)
        for units in by_site.values():
            strays = [
                unit
                for unit in units
                if unit.parent
                and not unit.part
                and unit.parent.topic is not topic
                and (not unit.parent.topic or places[unit.parent.topic] < 2)
                and not unit.page.in_menu
            ]
            if len(strays) < len(units):
                for unit in strays:
                    unit.topic = None
        topic.founders = [unit for unit in topic.founders if unit.topic]


def _entries_in_common(group: Group, topics: list[Topic], finder: Finder) -> set[Topic]:
    """A product or a research subject that a few sites happen to share is still one entry among many."""
    children: Counter[Topic | None] = Counter()
    unshared: Counter[Topic | None] = Counter()
    for unit in group.pages:
        if unit.page.kind == "page":
            above = topic_above(unit, finder)
            children[above] += 1
            unshared[above] += not unit.topic
    found = set()
    for topic in topics:
        places = Counter(topic_above(unit, finder) for unit in topic.founders)
        above, count = places.most_common(1)[0]
        if above and above is not topic and count >= _MOSTLY * places.total():
            lists_entries = above.section.entries if above.section else not topic.section
            if lists_entries and unshared[above] >= 0.5 * children[above] and len(topic.sites) * 2 <= len(above.sites):
                found.add(topic)
    return found


def _minor_kinds(group: Group, topics: list[Topic], finder: Finder) -> set[Topic]:
    """What few sites set apart, such as 学位論文, goes with what the others keep it in."""
    return {topic for topic in topics if len(topic.sites) < group.many_sites and broader(topic.section, finder)}


def broader(section: Section | None, finder: Finder) -> Topic | None:
    """The topic that a section is a kind of: its usual parent, if that lists things rather than other sections."""
    for parent in section.parents[:1] if section else ():
        topic = finder.by_section.get(parent)
        if topic and topic.section and topic.section.entries:
            return topic
    return None
