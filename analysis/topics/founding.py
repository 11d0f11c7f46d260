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
    for stray in [unit for topic in topics for unit in _strays(topic)]:
        stray.topic = None
    for topic in topics:
        topic.founders = [unit for unit in topic.founders if unit.topic]
    topics = [topic for topic in topics if topic.founders]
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


def _strays(topic: Topic) -> list[Unit]:
    """The pages that only seem to belong: a child of one that does, or one that stands under an unlikely topic."""
    places = Counter(place for place, _ in {(it.parent and it.parent.topic, it.site) for it in topic.founders})
    sharing = Counter(key for key, _ in {(key, it.site) for it in topic.founders for key in _name_keys(it)})
    usual = topic.section.parents if topic.section else ()

    def is_named(unit: Unit) -> bool:
        return unit.plain or any(sharing[key] > 1 for key in _name_keys(unit))

    def is_at_home(unit: Unit) -> bool:
        if unit.part or not unit.parent:
            return True
        above = unit.parent.topic
        return above is not topic and bool(above) and (places[above] > 1 or unit.parent.section in usual)

    settled = {unit.site for unit in topic.founders if is_at_home(unit)}
    return [
        unit
        for unit in topic.founders
        if not is_at_home(unit)
        and not (is_named(unit) and (unit.site not in settled or (unit.parent and unit.parent.topic in (topic, None))))
    ]


def _name_keys(unit: Unit) -> list[frozenset[str]]:
    return [frozenset(core(name.terms)) for name in unit.names[:2] if name.weight >= 0.6]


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
        known = len({unit.site for unit in topic.founders if unit.plain}) >= group.many_sites
        if above and above is not topic and not known and count >= _MOSTLY * places.total():
            lists_entries = not above.section or above.section.entries
            if lists_entries and unshared[above] >= 0.5 * children[above] and len(topic.sites) * 2 <= len(above.sites):
                found.add(topic)
    return found


def _minor_kinds(group: Group, topics: list[Topic], finder: Finder) -> set[Topic]:
    """What few sites set apart, such as 学位論文, goes with what the others keep it in."""
    return {topic for topic in topics if len(topic.sites) < group.many_sites and finder.broader(topic.section)}
