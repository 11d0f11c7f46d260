"""Filing every page: in its cluster's topic, among a topic's entries, with a topic that it resembles, or nowhere."""

import math
from collections import Counter, defaultdict

from analysis.topics.dates import is_period
from analysis.topics.features import Matrix, centres, unit_rows
from analysis.topics.finder import Finder
from analysis.topics.group import Group, Topic, Unit
from analysis.topics.neighbours import nearest, strongest
from analysis.topics.reasons import Reason
from analysis.topics.senses import LOOSE
from analysis.topics.settings import Settings
from analysis.topics.terms import FILLERS, core
from analysis.topics.usage import Usage

_RUN = 3
_HUB = 3  # topics that stand under it
_CENTRE_FEATURES = 300


class Filing:
    def __init__(self, group: Group, topics: list[Topic], matrix: Matrix, usage: Usage, settings: Settings) -> None:
        self._group, self._topics, self._settings = group, topics, settings
        self._finder = Finder(topics, usage)
        middles = strongest(unit_rows(centres(matrix, [topic.founders for topic in topics])), _CENTRE_FEATURES)
        self._likeness = [
            {topics[number]: value for number, value in found.items()} for found in nearest(matrix, middles, 6, 0.04)
        ]
        self._had = {(unit.site, topic) for topic in topics for unit in topic.founders}
        lists = Counter(topic for topic in topics for unit in topic.founders if unit.articles)
        self._news = self._finder.of_section("news") or next((topic for topic, _ in lists.most_common(1)), None)
        common = (topic for topic in topics if len(topic.sites) >= group.many_sites)
        nested = {(it.parent.topic, topic) for topic in common for it in topic.founders if it.parent and not it.part}
        self._by_site: defaultdict[int, list[Unit]] = defaultdict(list)
        for unit in group.pages:
            if (unit.topic or (unit.parent and unit.parent.topic)) and len(self._by_site[unit.site]) < 100:
                self._by_site[unit.site].append(unit)
        self._series = Counter((unit.parent, unit.meant) for unit in group.pages)
        self._subtopics = Counter(above for above, _ in nested)

    def file_all(self) -> None:
        for topic in self._topics:
            sites = len(topic.sites)
            for unit in topic.founders:
                self._explain(unit, topic, sites)
        for unit in self._group.pages:
            if unit.page.kind == "article":
                self._file_article(unit)
            elif unit.page.kind == "page":
                for step in self._file_by_place, self._file_by_likeness, self._file_list:
                    if not unit.topic:
                        step(unit)
        self._fold_lone_entries()

    def _explain(self, unit: Unit, topic: Topic, sites: int) -> None:
        likeness = self._likeness[unit.row].get(topic, 0)
        support = max(likeness, unit.senses.get(topic.section.id, 0) if topic.section else 0)
        confidence = (0.5 + 0.55 * min(support, 0.9)) * (1 - 0.3 / sites)
        unit.file(topic, confidence, f"{self._naming(unit, topic)}; {Reason.SHARED.of(sites)}")

    def _naming(self, unit: Unit, topic: Topic) -> str:
        for name in [*unit.names, *filter(None, [unit.slug])]:
            if self._finder.named(name) is topic:
                return Reason.NAMED.of(name.text)
            if self._finder.meant(name, LOOSE) is topic:
                return Reason.SYNONYM.of(name.text)
        return Reason.SIMILAR

    def _file_by_place(self, unit: Unit) -> None:
        """File a page by what it stands under."""
        above, parent = self._finder.above(unit), unit.parent
        if unit.plain and (listing := self._finder.among(unit.meant)) and not (parent and parent.is_entry):
            unit.file(listing, 0.7, Reason.KIND.of(unit.names[0].text), is_entry=True)
        elif above:
            under = _shown(parent) if parent and parent.topic else unit.page.context[0].text
            if parent and parent.is_entry:
                unit.file(above, 0.6, Reason.LISTED.of(under), is_entry=True)
            elif self._is_closer_to_another(unit, above):
                return
            elif self._continues(unit, above):
                unit.file(above, 0.65, Reason.CONTINUES.of(under))
            elif self._is_entry(unit, above):
                unit.file(above, 0.75 if unit.page.run >= _RUN else 0.55, Reason.LISTED.of(under), is_entry=True)
            elif (
                parent
                and self._subtopics[above] < _HUB
                and self._likeness[unit.row].get(above, 0) >= self._settings.part
            ):
                unit.file(above, 0.45, Reason.CONTINUES.of(under))

    def _is_closer_to_another(self, unit: Unit, above: Topic) -> bool:
        """Hotels stands under Venue but belongs with Accommodation. A long run of entries stays together."""
        likeness = self._likeness[unit.row]
        topic, value = next(iter(likeness.items()), (above, 0))
        is_clear = value >= max(self._settings.attach, 1.5 * likeness.get(above, 0))
        is_listed = unit.page.run >= _RUN and self._is_entry(unit, above)
        is_named = unit.plain and topic is self._finder.of_section(unit.section)
        return topic is not above and is_clear and (is_named or not is_listed)

    def _continues(self, unit: Unit, above: Topic) -> bool:
        """Whether a page is more of its parent's topic, rather than one of its entries."""
        in_run, is_entry = unit.page.run >= _RUN, self._is_entry(unit, above)
        if is_period(unit.page.title):
            return True
        if is_entry and _is_dated(unit) and not (unit.plain or unit.page.in_menu):
            return False
        is_sure = unit.plain or not in_run or unit.senses.get(unit.section, 0) >= self._settings.second
        if unit.section and self._finder.of_section(unit.section) is above and is_sure:
            return not (is_entry and self._is_in_series(unit))
        is_sublist = is_entry and unit.page.in_menu and len(unit.children) >= _RUN
        least = self._settings.continues_run if in_run and is_entry else self._settings.continues
        return is_sublist or _is_named_after_parent(unit) or self._likeness[unit.row].get(above, 0) >= least

    def _is_in_series(self, unit: Unit) -> bool:
        """Homework 1, Homework 2 and Homework 3 all mean Assignments, but are its entries."""
        numbered = any(map(str.isdecimal, unit.page.title))
        return bool(unit.parent and unit.meant) and self._series[unit.parent, unit.meant] >= (
            2 if numbered else 2 * _RUN
        )

    def _is_entry(self, unit: Unit, above: Topic) -> bool:
        if above.section and above.section.entries:
            return True
        if self._subtopics[above] >= _HUB:
            return unit.page.run >= 4 * _RUN
        return unit.page.run >= (2 * _RUN if above.section else _RUN)

    def _file_by_likeness(self, unit: Unit) -> None:
        parent = unit.parent
        if unit.articles >= _RUN and not parent and self._news:
            unit.file(self._news, 0.55, Reason.SIMILAR)
        elif self._likeness[unit.row] and (not parent or parent.topic or unit.page.in_menu or unit.plain):
            topic, value = next(iter(self._likeness[unit.row].items()))
            if value >= (self._settings.attach if (unit.site, topic) in self._had else self._settings.attach_gap):
                is_entry = self._is_in_series(unit) and self._is_entry(unit, topic)
                unit.file(topic, min(0.7, 0.15 + value), self._naming(unit, topic), is_entry)
                self._had.add((unit.site, topic))

    def _file_list(self, unit: Unit) -> None:
        """A long list with a name of its own goes with the page of its site that speaks of the same things."""
        if len(unit.children) >= 2 * _RUN and not any(it.children or it.topic for it in unit.children):
            shares = {it: _cosine(unit.page.words, it.page.words) for it in self._by_site[unit.site] if it.topic}
            twin = max(shares, key=shares.__getitem__, default=None)
            if twin and twin.topic and shares[twin] >= self._settings.twin:
                unit.file(twin.topic, 0.45, Reason.CONTINUES.of(_shown(twin)))

    def _file_article(self, unit: Unit) -> None:
        """An article goes under its list's topic or, if it has no list, where most sites' articles are."""
        parent = unit.parent
        if parent and parent.is_entry and parent.articles >= _RUN and parent.topic is not self._news:
            return  # minutes under a team's page are no profiles
        if above := self._finder.above(unit):
            reason = Reason.LISTED.of(_shown(parent)) if parent else Reason.ARTICLE
            unit.file(above, 0.9 if parent else 0.75, reason, is_entry=True)
        elif self._news and (not parent or parent.page.kind == "article"):
            unit.file(self._news, 0.6, Reason.ARTICLE, is_entry=True)

    def _fold_lone_entries(self) -> None:
        """One site's one or two further pages are no list of entries."""
        entries = defaultdict(list)
        for unit in self._group.pages:
            if unit.is_entry:
                entries[unit.topic].append(unit)
        for units in entries.values():
            if len(units) < _RUN and len({unit.site for unit in units}) == 1:
                for unit in units:
                    unit.is_entry = unit.page.kind == "article" or _is_dated(unit)


def _is_dated(unit: Unit) -> bool:
    return len(unit.page.date) == len("YYYY-MM-DD") and not unit.page.lists_dates


def _is_named_after_parent(unit: Unit) -> bool:
    if not (unit.names and unit.parent and unit.parent.names):
        return False
    if unit.page.run >= _RUN:
        return unit.names[0].terms == unit.parent.names[0].terms
    own = set(unit.names[0].terms) - FILLERS
    return bool(own) and own <= {term for name in unit.parent.names for term in core(name.terms)}


def _cosine(one: dict[str, float], other: dict[str, float]) -> float:
    product = sum(weight * other.get(word, 0) for word, weight in one.items())
    return product and product / math.hypot(*one.values()) / math.hypot(*other.values())


def _shown(unit: Unit) -> str:
    """A title to quote. That of a held page must not get out."""
    return "…" if unit.page.held else unit.page.title
