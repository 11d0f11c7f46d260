"""Finding the topic that a bare name, such as a heading's or a folder's, stands for."""

from collections import Counter, defaultdict

from analysis.topics.description import Name
from analysis.topics.group import Topic
from analysis.topics.lexicon import Section
from analysis.topics.senses import Senses
from analysis.topics.terms import core


class Finder:
    def __init__(self, topics: list[Topic], senses: Senses) -> None:
        self._senses = senses
        self.by_section: dict[str, Topic] = {}
        sites: defaultdict[frozenset[str], defaultdict[Topic, set[int]]] = defaultdict(lambda: defaultdict(set))
        for topic in sorted(topics, key=lambda topic: -len(topic.sites)):
            if topic.section:
                self.by_section.setdefault(topic.section.id, topic)
            for unit in topic.founders:
                for name in [*(it for it in unit.names if it.weight >= 0.6), *filter(None, [unit.slug])]:
                    sites[frozenset(core(name.terms))][topic].add(unit.site)
        for topic in topics:
            for unit in topic.founders:
                if unit.section:
                    self.by_section.setdefault(unit.section, topic)
        common = (it.section for it in topics if it.section and len(it.sites) > 2)
        self._subtopics = Counter(self.by_section.get(parent) for section in common for parent in section.parents[:1])
        self._by_name = {key: max(found.items(), key=lambda it: len(it[1])) for key, found in sites.items()}

    def named(self, name: Name, least_sites: int = 1) -> Topic | None:
        """The topic whose pages bear this name."""
        topic, sites = self._by_name.get(frozenset(core(name.terms)), (None, ()))
        return topic if len(sites) >= least_sites else None

    def meant(self, name: Name, least_score: float = 0.8) -> Topic | None:
        """The topic that the lexicon gives this name to."""
        scores = {it: score for it, score in self._senses.of(name).items() if score >= least_score}
        best = max((it for it in scores if it in self.by_section), key=scores.__getitem__, default="")
        return self.by_section.get(best)

    def broader(self, section: Section | None) -> Topic | None:
        """The topic that a section is a kind of: its usual parent, if that is a list and no hub of other topics."""
        topic = next((self.by_section[it] for it in section.parents[:1] if it in self.by_section), None) if section else None
        return topic if topic and topic.section and topic.section.entries and self._subtopics[topic] < 3 else None

    def find(self, names: list[Name]) -> Topic | None:
        return next((topic for name in names if (topic := self.meant(name) or self.named(name))), None)
