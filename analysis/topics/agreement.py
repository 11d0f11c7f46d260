"""How far the sites agree on what a cluster's pages are called. Pages that merely resemble each other make no topic."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from analysis.topics.group import Group, Topic, Unit
from analysis.topics.terms import core

Key = TypeVar("Key")
_SHORT = 4  # terms
_SMALL_GROUP = 4  # sites; in a larger one, two addresses that agree (process.html) are often a coincidence


class Agreement:
    def __init__(self, group: Group, is_strict: bool) -> None:
        self._group, self._is_strict = group, is_strict
        self._uses = Counter(word for unit in group.standing() for word in _words(unit))

    def sites(self, topic: Topic) -> int:
        """The most sites that give its pages one name or address, or names of one section."""
        units = topic.founders
        names = _sites((key, unit.site) for unit in units for key in _names(unit))
        either = _sites((key, unit.site) for unit in units for key in _keys(unit))
        sections = _sites((unit.section, unit.site) for unit in units if unit.section)
        addresses = [count for count in either.values() if count > 2 or self._group.size <= _SMALL_GROUP]
        return max([*names.values(), *addresses, *sections.values()], default=0)

    def main_words(self, topic: Topic) -> set[str]:
        """The words that most of its sites have in their name for it, and that few other pages have."""
        inside = Counter(word for unit in topic.founders for word in _words(unit))
        sites = _sites((word, unit.site) for unit in topic.founders for word in _words(unit))
        least = max(self._group.least_sites + self._is_strict, len(topic.sites) / 2)
        return {word for word, count in sites.items() if count >= least and 3 * inside[word] >= self._uses[word]}

    def named(self, topic: Topic) -> set[Unit]:
        """The pages that bear a name of the topic's section, or one that another site uses."""
        shared = _sites((key, unit.site) for unit in topic.founders for key in _keys(unit))
        words = set() if topic.section else self.main_words(topic)
        return {it for it in topic.founders if it.plain or any(shared[key] > 1 or key & words for key in _keys(it))}


def _sites(uses: Iterable[tuple[Key, int]]) -> Counter[Key]:
    return Counter(key for key, _ in set(uses))


def _words(unit: Unit) -> set[str]:
    words = core(unit.names[0].terms) if unit.names else ()
    return set(words) if len(words) <= _SHORT else set()


def _names(unit: Unit) -> list[frozenset[str]]:
    return [frozenset(core(name.terms)) for name in unit.names[:2] if name.weight >= 0.6]


def _keys(unit: Unit) -> list[frozenset[str]]:
    return _names(unit) + ([frozenset(core(unit.slug.terms))] if unit.slug else [])
