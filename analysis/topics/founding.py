"""Which clusters become topics."""

from collections import Counter, defaultdict

from analysis.topics.agreement import Agreement
from analysis.topics.finder import Finder
from analysis.topics.group import Group, Topic, Unit
from analysis.topics.lexicon import Section
from analysis.topics.usage import Usage

_MOSTLY, _PARTLY = 0.6, 0.3
_SERIES = 3  # pages of one cluster under one page


def found_topics(group: Group, clusters: list[list[Unit]], usage: Usage) -> list[Topic]:
    """The topics, with `topic` set on the pages that found them."""
    topics = [Topic(units, _section(units, usage)) for units in clusters if len(units) >= group.least_sites]
    topics = [topic for topic in topics if _is_shared(topic, group)]
    # In a field that the lexicon knows, what it leaves over is mostly chance, and needs better evidence.
    is_known = 3 * sum(bool(topic.section) for topic in topics) > len(topics)
    agreement = Agreement(group, is_strict=is_known)
    topics = [it for it in topics if agreement.sites(it) >= group.least_sites or agreement.main_words(it)]
    for topic in topics:
        for unit in topic.founders:
            unit.topic = topic
    for topic in topics:
        _add_heads_of_series(topic)
    topics = _without(topics, _entries_in_common(group, topics, Finder(topics, usage), agreement), group)
    leaving = []
    for topic in topics:
        named = agreement.named(topic)
        leaving += _strays(topic, named)
        if is_known and not topic.section and len({unit.site for unit in named}) <= 2:
            leaving += (unit for unit in topic.founders if unit not in named)
    return _without(topics, leaving, group)


def _without(topics: list[Topic], leaving: list[Unit], group: Group) -> list[Topic]:
    for unit in leaving:
        unit.topic = None
    kept = []
    for topic in topics:
        topic.founders = [unit for unit in topic.founders if unit.topic]
        if _is_shared(topic, group):
            kept.append(topic)
        else:
            for unit in topic.founders:
                unit.topic = None
    return kept


def _section(units: list[Unit], usage: Usage) -> Section | None:
    sites = Counter(section for section, _ in dict.fromkeys((unit.section, unit.site) for unit in units) if section)
    return usage.sections[sites.most_common(1)[0][0]] if sites else None


def _is_shared(topic: Topic, group: Group) -> bool:
    return len({unit.site for unit in topic.founders if not unit.page.held}) >= group.least_sites


def _add_heads_of_series(topic: Topic) -> None:
    """The page that lists "What's new in 1.0", "What's new in 1.1" and so on has their topic, whatever its name."""
    for parent, count in Counter(unit.parent for unit in topic.founders if not unit.part).items():
        if not parent or count < _SERIES or parent.page.kind != "page" or parent.topic is topic:
            continue
        if count < _PARTLY * len(parent.children):  # a few entries of a list that is about something else
            for unit in parent.children:
                if unit.topic is topic and not unit.page.in_menu:
                    unit.topic = None
                    topic.founders.remove(unit)
        elif not parent.topic or (not parent.plain and topic.section and topic.section.id in parent.senses):
            if parent.topic:
                parent.topic.founders.remove(parent)
            parent.topic = topic
            topic.founders.append(parent)


def _strays(topic: Topic, named: set[Unit]) -> list[Unit]:
    """The pages that only seem to belong: a child of one that does, or one that stands under an unlikely topic."""
    places = Counter(place for place, _ in {(it.parent and it.parent.topic, it.site) for it in topic.founders})
    usual = topic.section.parents if topic.section else ()

    def is_at_home(unit: Unit) -> bool:
        if unit.part or not unit.parent:
            return True
        above = unit.parent.topic
        return above is not topic and bool(above) and (places[above] > 1 or unit.parent.section in usual)

    settled = {unit.site for unit in topic.founders if is_at_home(unit)}

    def belongs_anyway(unit: Unit) -> bool:
        assert unit.parent
        is_named = unit in named
        if not unit.parent.topic and unit.parent.parent and unit.parent.parent.topic not in (None, topic):
            return False  # a page inside another topic's entry
        if not unit.parent.topic:
            return is_named or (bool(unit.section) and unit.site not in settled)
        outer = unit.parent.topic.section
        if outer and outer.entries and unit.page.run >= _SERIES and not unit.page.in_menu:
            return False  # Vision, in a list of research subjects
        return is_named and unit.site not in settled and unit.parent.topic is not topic

    return [unit for unit in topic.founders if not (is_at_home(unit) or belongs_anyway(unit))]


def _entries_in_common(group: Group, topics: list[Topic], finder: Finder, agreement: Agreement) -> list[Unit]:
    """A product or a research subject that some sites happen to share is still one entry among many."""
    few = min(max(group.many_sites, group.size / 3), group.size - 1)
    minor = [topic for topic in topics if agreement.sites(topic) <= few]
    rare = {it for it in minor if len(it.sites) <= few and agreement.sites(it) < group.many_sites}
    lists = _lists(group, rare, finder)
    found = []
    for topic in minor:
        plainly = {unit.site for unit in topic.founders if unit.plain}
        if topic.section and len(plainly) >= min(len(topic.sites), group.many_sites):
            is_entry = bool(finder.among(topic.section.id))
        else:
            places = (it for it in map(finder.above, topic.founders) if it and it is not topic)
            listed = [it for it in places if it in lists and (it.section or topic in rare)]
            is_entry = len(listed) >= (_MOSTLY if agreement.sites(topic) > 1 else _PARTLY) * len(topic.founders)
        if is_entry:
            found += topic.founders
    return found


def _lists(group: Group, rare: set[Topic], finder: Finder) -> set[Topic]:
    """The topics whose lower pages are entries: the lexicon says so, or they differ from site to site."""
    children: defaultdict[Topic, list[Unit]] = defaultdict(list)
    for unit in group.pages:
        if unit.page.kind == "page" and (above := finder.above(unit)) and above is not unit.topic:
            children[above].append(unit)
    found = set()
    for topic, units in children.items():
        varied = sum(unit.page.run >= 3 and (not unit.topic or unit.topic in rare) for unit in units)
        if topic.section.entries if topic.section else varied >= _MOSTLY * len(units):
            found.add(topic)
    return found
