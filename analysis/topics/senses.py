"""Which section of the lexicon a name means. Where it may mean several, the group of sites decides."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations

from analysis.topics.description import Name
from analysis.topics.group import Unit
from analysis.topics.lexicon import Lexicon
from analysis.topics.lexicon_keys import parts, plain
from analysis.topics.settings import Settings
from analysis.topics.terms import core, terms

Scores = dict[str, float]
_LONGEST = 7  # terms; a longer name is a headline
_FIRST_PART, _LATER_PART = 0.8, 0.6
_HEAD_ALONE, _WITH_HEAD, _WITHOUT_HEAD = 0.7, 0.85, 0.6
_SHORT = 4  # terms
# A phrase's last noun says what it is, unless an English preposition comes first: 青葉の沿革, History of the lab.
_HEADED = re.compile(r"(?P<english>[a-z' ]+?) (?:for|of|from|to) [ -~]+|.+の(?P<japanese>[^の]{2,})", re.IGNORECASE)


class Senses:
    def __init__(self, lexicon: Lexicon, settings: Settings) -> None:
        self.lexicon, self._settings = lexicon, settings
        self._known: dict[str, Scores] = {}
        self._joined: dict[str, str] = {}  # section -> the one that it goes with in this group
        self._priors: Scores = dict.fromkeys(lexicon.sections, 1.0)
        self._phrases = _phrases(lexicon)
        self._vocabulary = {term for phrase in self._phrases for term in phrase}

    def of(self, name: Name) -> Scores:
        """How well a name fits each section, from 0 to 1, whatever the group."""
        if name.text not in self._known:
            scores = self._whole(name.text) or self._partial(name) if self._phrases and len(name.terms) < 12 else {}
            self._known[name.text] = {section: score for section, score in scores.items() if section != "home"}
        return self._known[name.text]

    def settle(self, units: list[Unit], many_sites: int) -> None:
        """Learn which fields and sections the group has, and read the units' names in that light."""
        votes = [(unit, self._votes(unit)) for unit in units]
        for _ in range(3):
            sites = defaultdict(set)
            for unit, scores in votes:
                self._choose(unit, scores)
                if unit.section:
                    sites[unit.section].add(unit.site)
            self._learn({section: len(found) for section, found in sites.items()})
        self._join_kin(units, sites, many_sites)
        had = {(unit.section, unit.site) for unit in units if unit.plain}
        plainly = Counter(section for section, _ in had)
        for unit in units:
            if unit.plain or not unit.section:
                continue
            if plainly[unit.section] < 2 and len(sites[unit.section]) < many_sites:  # A few guesses make no topic.
                sites[unit.section].discard(unit.site)
                unit.section = ""
            elif (unit.section, unit.site) in had and unit.senses[unit.section] < self._settings.second:
                unit.section = ""
        for unit in sorted(units, key=lambda unit: -max(unit.senses.values(), default=0)):
            self._fill_gap(unit, sites, many_sites)

    def joined(self, section: str) -> str:
        """The section that stands for this one in the group."""
        while section in self._joined:
            section = self._joined[section]
        return section

    def _join_kin(self, units: list[Unit], sites: defaultdict[str, set[int]], many_sites: int) -> None:
        """Two like sections are one if sites have either but not both, or if one is rare and part of the other."""
        sections = self.lexicon.sections
        firm = defaultdict(set)
        plainly = Counter(section for section, _ in {(it.section, it.site) for it in units if it.plain})
        for unit in units:
            if unit.plain or (unit.section and unit.senses[unit.section] >= self._settings.firm):
                firm[unit.section].add(unit.site)
        wanted = Counter(kin for it in sites if len(firm[it]) < many_sites for kin in sections[it].like[:1])
        present = sorted(sites, key=lambda it: (it in wanted, len(firm[it]), len(sites[it]), it))

        def goes_with(section: str, listed: str) -> bool:
            kin = self.joined(listed)
            if kin == section or not (sites[kin] or wanted[kin] > 1):
                return False
            own, others = sites[section], sites[kin]
            either = len(own & others) <= self._settings.both * min(len(own), len(others))
            if len(firm[section]) >= many_sites and plainly[section] > 1:
                return either and len(firm[kin]) >= many_sites
            return either or listed in sections[section].parents or section in sections[listed].parents

        for section in present:
            if kin := next((self.joined(it) for it in sections[section].like if goes_with(section, it)), ""):
                self._joined[section] = kin
                sites[kin] |= sites.pop(section)
                firm[kin] |= firm.pop(section)
                plainly[kin] += plainly[section]
        for unit in units:
            unit.meant, unit.section = unit.section, self.joined(unit.section)
            unit.senses = _best_of({self.joined(section): score} for section, score in unit.senses.items())

    def _fill_gap(self, unit: Unit, sites: defaultdict[str, set[int]], many_sites: int) -> None:
        """A name may mean a common section that its site seems to lack: Organization, among conferences' committees.

        It does if its usual meaning is rare here, or is a parent of that section and the page has no children.
        """
        own = len(sites[unit.section]) if unit.section else 0
        for section in sorted(unit.senses, key=lambda section: (-unit.senses[section], section)):
            if unit.senses[section] < self._settings.gap or unit.site in sites[section]:
                continue
            hollow = not unit.children and unit.section in self.lexicon.sections[section].parents[:1]
            if len(sites[section]) > max(own, many_sites - 2) and (own < many_sites or hollow):
                sites[unit.section].discard(unit.site)
                sites[section].add(unit.site)
                unit.senses[section] = max(unit.senses.values())
                unit.meant = unit.section = section
                return

    def read(self, unit: Unit) -> None:
        self._choose(unit, self._votes(unit))
        unit.meant = unit.section

    def _learn(self, sites: dict[str, int]) -> None:
        fields: Counter[str] = Counter()
        for section, count in sites.items():
            fields[self.lexicon.sections[section].field] += count - 1
        fields.pop("", None)
        strongest, commonest = max(1, max(fields.values(), default=1)), max(sites.values(), default=1)
        for each in self.lexicon:
            fit = (fields[each.field] / strongest) ** 0.5 if each.field else 0.8
            self._priors[each.id] = 0.35 + 0.35 * fit + 0.4 * (sites.get(each.id, 0) / commonest) ** 0.5

    def _votes(self, unit: Unit) -> Scores:
        named = [(name, name.weight) for name in unit.names]
        if unit.slug:
            named.append((unit.slug, self._settings.slug))
        if unit.part:  # A heading's halves say one thing, and one of them may be unknown.
            return _best_of(self.of(name) for name, _ in named)
        total = max(1.0, sum(weight for _, weight in named))
        votes: defaultdict[str, float] = defaultdict(float)
        exact = [
            name for name in unit.names if name.weight >= 0.5 and max(self.of(name).values(), default=0) >= _HEAD_ALONE
        ]
        for name, weight in named:
            fuller = next((it for it in exact if set(name.terms) < set(it.terms)), name)  # Call for Demos, for Demos
            for section, score in (self._in_context(fuller, unit) or self.of(fuller)).items():
                votes[section] += score * weight / total
        return votes

    def _in_context(self, name: Name, unit: Unit) -> Scores:
        """Under a menu "Call for", Demos means Call for Demos."""
        words = frozenset(core(name.terms))
        for above in unit.page.context[:1]:
            for word in core(above.terms)[:3]:
                if word not in words and (sections := self._phrases.get(words | {word})):
                    return {section: 1.0 for section in sections if section not in self.of(above)}
        return {}

    def _choose(self, unit: Unit, votes: Scores) -> None:
        above = unit.parent.section if unit.parent and not unit.part else ""
        unit.senses = {
            section: score * self._priors[section] * (1.3 if above in self.lexicon.sections[section].parents else 1)
            for section, score in votes.items()
        }
        best = max(sorted(unit.senses), key=unit.senses.__getitem__, default="")
        unit.section = best if best and unit.senses[best] >= self._settings.sure else ""
        unit.plain = bool(unit.section) and any(
            self.of(name).get(best) == 1 for name in unit.names[:3] if name.weight > 0.45
        )

    def _whole(self, text: str) -> Scores:
        return {match.section.id: 1.0 if match.core else self._settings.loose for match in self.lexicon.lookup(text)}

    def _partial(self, name: Name) -> Scores:
        words = core(name.terms)
        known = [word for word in dict.fromkeys(words) if word in self._vocabulary]
        if not known or len(words) > _LONGEST:
            return {}
        found = []
        head = words[-1]
        if phrase := _HEADED.fullmatch(name.text):
            noun = phrase["english"] or phrase["japanese"]
            head = (core(terms(noun)) or words)[-1]
            if len(words) <= _SHORT:
                found.append({section: _HEAD_ALONE * score for section, score in self._whole(noun).items()})
        if len(pieces := parts(plain(name.text))) > 1:
            for index, piece in enumerate(pieces[:3]):
                share = (_LATER_PART if index else _FIRST_PART) * min(1, 3.5 * len(piece) / len(name.text))
                found.append({section: share * score for section, score in self._whole(piece).items()})
        for size in range(1, 4):
            for some in combinations(known, size):
                score = size / len(set(words)) * (_WITH_HEAD if head in some else _WITHOUT_HEAD)
                found.append(dict.fromkeys(self._phrases.get(frozenset(some), ()), score))
        return _best_of(found)


def _phrases(lexicon: Lexicon) -> dict[frozenset[str], list[str]]:
    """The sections by their names' terms. "Sponsor us" has the terms of "Sponsors", but the plainer name keeps them."""
    whole, trimmed = defaultdict(set), defaultdict(set)
    for section in lexicon:
        for words in map(terms, section.names):
            (whole if core(words) == words else trimmed)[frozenset(core(words))].add(section.id)
    return {words: sorted(sections) for words, sections in (trimmed | whole).items()}


def _best_of(findings: Iterable[Scores]) -> Scores:
    best: Scores = {}
    for scores in findings:
        for section, score in scores.items():
            best[section] = max(score, best.get(section, 0))
    return best
