"""Filing sections, where a site has no page for a topic, and documents."""

from collections import Counter, defaultdict

from analysis.topics.finder import Finder
from analysis.topics.group import Group, Topic, Unit
from analysis.topics.reasons import Reason
from analysis.topics.usage import Usage

_MOST_DOCUMENTS = 5  # of one site in one topic; a longer list is better read on its own page
_SURE = 0.75


def topics_of_parts(group: Group, topics: list[Topic], usage: Usage) -> list[Topic]:
    """Topics that sites share though too few give them a page, such as 沿革 kept inside 会社概要."""
    finder = Finder(topics, usage)
    shared: defaultdict[str, list[Unit]] = defaultdict(list)
    for unit in group.parts:
        if unit.part and unit.names and not unit.topic and _is_near_top(unit):
            usage.read(unit)
            section = usage.sections.get(unit.section)
            if finder.find(unit.names) or (section and finder.first_of(section.like + section.among)):
                continue
            if unit.plain and unit.senses[unit.section] >= 0.6:
                shared[unit.section].append(unit)
    for unit in group.pages:
        if unit.section in shared and not unit.topic and not unit.page.held:
            shared[unit.section].append(unit)
    found = []
    for key, units in shared.items():
        topic = Topic(units, usage.sections[key])
        if len(topic.sites) >= max(group.many_sites, group.size / 4):
            found.append(topic)
            for unit in units:
                unit.file(topic, 0.7, Reason.SYNONYM.of(unit.page.title))
    return found


def file_parts(group: Group, finder: Finder) -> None:
    covered = {(it.site, it.topic) for it in group.pages if it.topic and not it.is_entry and not it.page.held}
    candidates: defaultdict[tuple[int, Topic, str], list[tuple[float, Unit]]] = defaultdict(list)
    documents = Counter(unit.parent for unit in group.parts if unit.part and unit.part.kind == "document")
    for unit in group.parts:
        assert unit.part and unit.parent
        if unit.part.kind == "section" and not _is_near_top(unit):
            continue
        topic, confidence = (unit.topic, unit.confidence) if unit.topic else _match(unit, finder)
        unit.topic = None
        if unit.part.kind == "document":
            is_named = bool(unit.names) and unit.names[0].weight == 1 and len(unit.names[0].terms) > 1
            if not topic and is_named and not unit.parent.is_entry and documents[unit.parent] <= _MOST_DOCUMENTS:
                topic, confidence = unit.parent.topic, 0.5
        elif (unit.site, topic) in covered:
            continue
        if topic:
            candidates[unit.site, topic, unit.part.kind].append((confidence, unit))
    for (_, topic, kind), found in candidates.items():
        found.sort(key=_merit, reverse=True)
        for confidence, unit in found[: _MOST_DOCUMENTS if kind == "document" else 1]:
            place = (Reason.DOCUMENT if kind == "document" else Reason.SECTION).of(unit.page.title)
            unit.file(topic, confidence, place)


def _is_near_top(unit: Unit) -> bool:
    """Headings of an entry or of a deep page are about that page, not about the site."""
    page = unit.parent
    return bool(page and not page.is_entry and (page.topic or not page.parent))


def _match(unit: Unit, finder: Finder) -> tuple[Topic | None, float]:
    for name in unit.names:
        if topic := finder.meant(name, 1) or finder.named(name):
            return topic, 0.8
    return next(((topic, 0.6) for name in unit.names[:1] if (topic := finder.meant(name, _SURE))), (None, 0))


def _merit(candidate: tuple[float, Unit]) -> tuple[object, ...]:
    confidence, unit = candidate
    assert unit.part
    newest = unit.part.date if unit.part.kind == "document" else ""
    return (
        unit.part.prominent,
        round(confidence, 1),
        newest,
        unit.page.kind != "home" and unit.page.in_menu,
        unit.page.rank,
    )
