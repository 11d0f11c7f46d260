"""Filing every page: in its cluster's topic, among a topic's entries, with a topic that it resembles, or nowhere."""

from collections import Counter, defaultdict

from analysis.topics.features import Matrix, centres, unit_rows
from analysis.topics.finder import Finder
from analysis.topics.founding import topic_above
from analysis.topics.group import Group, Topic, Unit
from analysis.topics.neighbours import nearest, strongest
from analysis.topics.reasons import Reason
from analysis.topics.senses import Senses
from analysis.topics.settings import Settings
from analysis.topics.terms import FILLERS, core

_RUN = 3
_CENTRE_FEATURES = 300


class Filing:
    def __init__(self, group: Group, topics: list[Topic], matrix: Matrix, senses: Senses, settings: Settings) -> None:
        self._group, self._topics, self._senses, self._settings = group, topics, senses, settings
        self._finder = Finder(topics, senses)
        middles = strongest(unit_rows(centres(matrix, [topic.founders for topic in topics])), _CENTRE_FEATURES)
        self._likeness = [
            {topics[number]: value for number, value in found.items()} for found in nearest(matrix, middles, 6, 0.04)
        ]
        self._had = {(unit.site, topic) for topic in topics for unit in topic.founders}
        lists = Counter(topic for topic in topics for unit in topic.founders if unit.articles)
        self._news = self._finder.by_section.get("news") or next((topic for topic, _ in lists.most_common(1)), None)
        self._siblings: defaultdict[tuple[int, Unit | None], list[bool]] = defaultdict(list)
        for unit in group.pages:
            if unit.parent:
                self._siblings[unit.site, unit.parent].append(bool(unit.topic))
        self._shared = {key: sum(found) / len(found) for key, found in self._siblings.items()}

    def file_all(self) -> None:
        for topic in self._topics:
            sites = len(topic.sites)
            for unit in topic.founders:
                self._explain(unit, topic, sites)
        for unit in self._group.pages:
            if unit.page.kind == "page" and not unit.topic:
                self._file_page(unit)
        self._file_articles()
        self._fold_lone_entries()

    def _fold_lone_entries(self) -> None:
        """One site's one or two further pages are no list of entries."""
        entries = defaultdict(list)
        for unit in self._group.pages:
            if unit.is_entry:
                entries[unit.topic].append(unit)
        for units in entries.values():
            if len(units) < _RUN and len({unit.site for unit in units}) == 1:
                for unit in units:
                    unit.is_entry = unit.page.kind == "article"

    def _explain(self, unit: Unit, topic: Topic, sites: int) -> None:
        likeness = self._likeness[unit.row].get(topic, 0)
        said = self._naming(unit, topic)
        support = max(likeness, unit.senses.get(topic.section.id, 0) if topic.section else 0)
        confidence = (0.5 + 0.55 * min(support, 0.9)) * (1 - 0.3 / sites)
        unit.file(topic, confidence, f"{said}; {Reason.SHARED.of(sites)}" if sites > 1 else said)

    def _naming(self, unit: Unit, topic: Topic) -> str:
        for name in [*unit.names, *filter(None, [unit.slug])]:
            if self._finder.named(name, min(2, self._group.size)) is topic:
                return Reason.NAMED.of(name.text)
            if self._finder.meant(name, self._settings.loose) is topic:
                return Reason.SYNONYM.of(name.text)
        return Reason.SIMILAR

    def _file_page(self, unit: Unit) -> None:
        above, parent = topic_above(unit, self._finder), unit.parent
        likeness = self._likeness[unit.row]
        wider = self._finder.broader(self._senses.lexicon.sections.get(unit.section)) if unit.plain else None
        under = _shown(parent) if parent else next((name.text for name in unit.page.context), "")
        if above and parent and parent.is_entry:
            unit.file(above, 0.6, Reason.LISTED.of(under), is_entry=True)
        elif above and (wider is above or self._continues(unit, above)):
            unit.file(above, 0.65, Reason.CONTINUES.of(under))
        elif above and self._is_entry(unit, above):
            unit.file(above, 0.75 if unit.page.run >= _RUN else 0.55, Reason.LISTED.of(under), is_entry=True)
        elif wider and not parent and likeness.get(wider, 0) >= self._settings.fold:
            unit.file(wider, 0.5, Reason.SYNONYM.of(unit.names[0].text))
        elif unit.articles >= _RUN and not parent and self._news:
            unit.file(self._news, 0.55, Reason.SIMILAR)
        elif likeness and (not parent or parent.topic or unit.page.in_menu):
            topic, value = next(iter(likeness.items()))
            if value >= (self._settings.attach if (unit.site, topic) in self._had else self._settings.attach_gap):
                unit.file(topic, min(0.7, 0.15 + value), self._naming(unit, topic))
                self._had.add((unit.site, topic))

    def _continues(self, unit: Unit, above: Topic) -> bool:
        """A page named like its parent, or by a year alone, is more of the same."""
        if unit.plain and above.section and unit.section == above.section.id:
            return True
        own = {term for name in unit.names[:1] for term in name.terms} - FILLERS
        inherited = {term for name in unit.parent.names for term in core(name.terms)} if unit.parent else set()
        if unit.parent and own <= inherited and unit.page.run < 4 * _RUN:
            return bool(own) or unit.page.title[:1].isdecimal() or bool(unit.page.date)
        likeness = self._likeness[unit.row].get(above, 0)
        return likeness >= (self._settings.continues_list if self._is_entry(unit, above) else self._settings.continues)

    def _is_entry(self, unit: Unit, above: Topic) -> bool:
        if above.section and above.section.entries:
            return True
        shared = self._shared.get((unit.site, unit.parent), 0)
        return unit.page.run >= (2 * _RUN if above.section else _RUN) and shared < 0.25

    def _file_articles(self) -> None:
        """An article goes under its list's topic or, if it has none, where most sites' articles are."""
        articles = [unit for unit in self._group.pages if unit.page.kind == "article"]
        strays = []
        for unit in articles:
            if above := topic_above(unit, self._finder):
                reason = Reason.LISTED.of(_shown(unit.parent)) if unit.parent else Reason.ARTICLE
                unit.file(above, 0.9 if unit.parent else 0.75, reason, is_entry=True)
            elif not unit.parent or unit.parent.page.kind == "article":
                strays.append(unit)
        if self._news:
            for unit in strays:
                unit.file(self._news, 0.6, Reason.ARTICLE, is_entry=True)


def _shown(unit: Unit) -> str:
    """A title to quote. That of a held page must not get out."""
    return "…" if unit.page.held else unit.page.title
