"""Finding the topic that a bare name, such as a heading's or a folder's, stands for."""

from collections import defaultdict
from collections.abc import Iterable

from analysis.topics.description import Name
from analysis.topics.group import Topic, Unit
from analysis.topics.terms import core
from analysis.topics.usage import Usage


class Finder:
    def __init__(self, topics: list[Topic], usage: Usage) -> None:
        self._usage = usage
        self._by_section: dict[str, Topic] = {}
        self._found: dict[str, Topic | None] = {}
        sites: defaultdict[frozenset[str], defaultdict[Topic, set[int]]] = defaultdict(lambda: defaultdict(set))
        for topic in sorted(topics, key=lambda topic: -len(topic.sites)):
            if topic.section:
                self._by_section.setdefault(topic.section.id, topic)
            for unit in topic.founders:
                for name in [*(it for it in unit.names if it.weight >= 0.6), *filter(None, [unit.slug])]:
                    sites[frozenset(core(name.terms))][topic].add(unit.site)
        for topic in topics:
            for unit in topic.founders:
                if unit.section:
                    self._by_section.setdefault(unit.section, topic)
        self._by_name = {key: max(found.items(), key=lambda it: len(it[1])) for key, found in sites.items()}

    def of_section(self, section: str) -> Topic | None:
        return self._by_section.get(self._usage.joined(section))

    def first_of(self, sections: Iterable[str]) -> Topic | None:
        return next(filter(None, map(self.of_section, sections)), None)

    def among(self, section: str) -> Topic | None:
        """The topic whose entries this section is one of."""
        return self.first_of(self._usage.sections[section].among) if section else None

    def named(self, name: Name) -> Topic | None:
        """The topic whose pages bear this name on more than one site."""
        topic, sites = self._by_name.get(frozenset(core(name.terms)), (None, ()))
        return topic if len(sites) > 1 else None

    def meant(self, name: Name, least_score: float = 0.8) -> Topic | None:
        """The topic that the lexicon gives this name to."""
        scores = self._usage.senses.of(name)
        likely = [it for it, score in scores.items() if score >= least_score]
        return (
            self.first_of(sorted(likely, key=lambda it: (-scores[it], it not in self._by_section))) if likely else None
        )

    def find(self, names: list[Name]) -> Topic | None:
        for name in names:
            if name.text not in self._found:
                self._found[name.text] = self.meant(name) or self.named(name)
            if self._found[name.text]:
                return self._found[name.text]
        return None

    def above(self, unit: Unit) -> Topic | None:
        """The topic of the page above this one or, failing that, of the menu or folder that it is in."""
        if unit.parent and unit.parent.topic:
            return unit.parent.topic
        return self.find(unit.page.context)
