"""From filed units to the directory's nodes and entries, in the order in which a reader wants them."""

from collections import Counter, defaultdict

from analysis.directory import Entry, Node
from analysis.topics.group import Group, Topic, Unit
from analysis.topics.labels import HOME, entries_label, label_siblings
from analysis.topics.reasons import Reason
from analysis.topics.senses import Senses
from analysis.topics.titles import address
from crawler.site import SiteInfo


class Tree:
    def __init__(self, group: Group, topics: list[Topic], sites: list[SiteInfo], senses: Senses) -> None:
        self._group, self._sites, self._senses = group, sites, senses
        self._filed: defaultdict[tuple[Topic, bool], list[Unit]] = defaultdict(list)
        for unit in group.pages + group.parts:
            if unit.topic:
                self._filed[unit.topic, unit.is_entry].append(unit)
        shown = (unit for unit in group.pages + group.parts if unit.topic or not unit.part)
        self._titles = Counter((unit.site, (unit.part or unit.page).title) for unit in shown)
        self._children: defaultdict[Topic | None, list[Topic]] = defaultdict(list)
        for topic in sorted(topics, key=self._standing):
            self._children[topic.parent].append(topic)

    def root(self) -> Node:
        homes = [unit for unit in self._group.pages if unit.page.kind == "home"]
        label = HOME[self._group.language]
        pages = [self._entry(unit, Reason.HOME) for unit in homes]
        return Node(label=label, concept="home", pages=pages, children=self._nodes(None, {label}))

    def unfiled(self) -> dict[str, list[Entry]]:
        """By site, the pages that the tree lacks. Those that might deserve a place come first."""
        found = defaultdict(list)
        left = [unit for unit in self._group.pages if not unit.topic and unit.page.kind not in ("home", "absent")]
        for unit in sorted(left, key=lambda unit: (unit.site, unit.page.kind == "aside", -unit.page.rank)):
            found[self._sites[unit.site].id].append(self._entry(unit, unit.page.note or Reason.UNSHARED))
        return dict(found)

    def _standing(self, topic: Topic) -> tuple[int, float]:
        units = [unit for unit in self._filed[topic, False] + self._filed[topic, True] if not unit.page.held]
        return -len({unit.site for unit in units}), -sum(unit.page.rank for unit in units if not unit.part)

    def _nodes(self, parent: Topic | None, taken: set[str]) -> list[Node]:
        label_siblings(self._children[parent], taken, self._group.language, self._senses)
        return [self._node(topic) for topic in self._children[parent]]

    def _node(self, topic: Topic) -> Node:
        items = entries_label(topic, self._group.language, self._senses)
        children = self._nodes(topic, {topic.label, items})
        if entries := self._filed[topic, True]:
            children.append(Node(label=items, kind="items", pages=list(map(self._entry, newest_first(entries)))))
        pages = list(map(self._entry, by_importance(self._filed[topic, False])))
        return Node(
            label=topic.label, concept=topic.section.id if topic.section else "", pages=pages, children=children
        )

    def _entry(self, unit: Unit, reason: str = "") -> Entry:
        site, shown = self._sites[unit.site], unit.part or unit.page
        return Entry(
            url=site.url(shown.key),
            site=site.name,
            title=site.label if shown is unit.page and shown.key == site.home else self._title(unit),
            kind=unit.part.kind if unit.part else "page",
            site_id=site.id,
            key=shown.key,
            date=shown.date,
            confidence=round(unit.confidence, 2),
            reason=str(reason or unit.reason),
            held=unit.page.held,
        )

    def _title(self, unit: Unit) -> str:
        """A part says where it is if its title is not its own. A page known only by its address takes its topic's."""
        page, part = unit.page, unit.part
        if not part:
            is_nameless = not page.names and page.title == address(page.key)
            return f"{unit.topic.label} ({page.title})" if unit.topic and is_nameless else page.title
        if self._titles[unit.site, part.title] == 1:
            return part.title
        place = address(part.key) if part.kind == "document" or page.title == part.title else page.title
        return f"{part.title} ({place})"


def by_importance(units: list[Unit]) -> list[Unit]:
    """Pages by rank, then sections and documents. One site's editions keep their places but take them newest first."""
    ordered = sorted(units, key=lambda unit: (unit.part.kind == "document" if unit.part else -1, -unit.page.rank))
    places = defaultdict(list)
    for place, unit in enumerate(ordered):
        if (unit.part or unit.page).date or unit.page.edition:
            places[unit.site, unit.part and unit.part.kind].append(place)
    for found in places.values():
        for place, unit in zip(found, newest_first([ordered[place] for place in found]), strict=True):
            ordered[place] = unit
    return ordered


def newest_first(units: list[Unit]) -> list[Unit]:
    numbered = all(unit.page.edition for unit in units) and len({unit.site for unit in units}) == 1
    return sorted(
        units,
        key=lambda it: (it.page.edition * numbered, (it.part or it.page).date, it.page.edition, it.page.rank),
        reverse=True,
    )
