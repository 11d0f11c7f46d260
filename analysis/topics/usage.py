"""Which section each page means. Where its names may mean several, the usage of the whole group decides."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from analysis.topics.description import Terms
from analysis.topics.group import Unit
from analysis.topics.senses import HEAD, Scores, Senses, best_of
from analysis.topics.settings import Settings
from analysis.topics.terms import core

Sites = defaultdict[str, set[int]]  # by section
_ROUNDS = 3
_USUAL_PLACE = 1.3  # in favour of a section that usually stands under that of the page's parent


class Usage:
    def __init__(self, senses: Senses, many_sites: int, settings: Settings) -> None:
        self.senses, self.sections = senses, senses.lexicon.sections
        self._many, self._settings = many_sites, settings
        self._priors: Scores = dict.fromkeys(self.sections, 1.0)
        self._joined: dict[str, str] = {}

    def settle(self, units: list[Unit]) -> None:
        """Learn which fields and sections the group has, and give each unit its section in that light."""
        votes = [(unit, scores) for unit in units if (scores := self._votes(unit))]
        units = [unit for unit, _ in votes]
        for _ in range(_ROUNDS):
            for unit, scores in votes:
                self._choose(unit, scores)
            decided = (it for it in units if list(it.senses.values()).count(max(it.senses.values())) == 1)
            self._learn({section: len(sites) for section, sites in _sites(decided).items()})
        self._join_like_sections(units)
        self._drop_guesses(units)
        sites = _sites(units)
        for unit in sorted(units, key=lambda unit: -max(unit.senses.values())):
            self._fill_gap(unit, sites)
        for unit in (it for it in units if it.meant):
            like = map(self.joined, self.sections[unit.meant].like)
            unit.senses = best_of([unit.senses, dict.fromkeys(like, self._settings.kin * unit.senses[unit.section])])

    def read(self, unit: Unit) -> None:
        """Give a section to a unit that had no say in settling."""
        self._choose(unit, self._votes(unit))

    def joined(self, section: str) -> str:
        """The section that stands for this one in the group."""
        while section in self._joined:
            section = self._joined[section]
        return section

    def _votes(self, unit: Unit) -> Scores:
        if unit.part:  # A heading's halves say one thing, and one of them may be unknown.
            return best_of(map(self.senses.of, unit.names))
        named = [(name, name.weight) for name in unit.names] + [(it, self._settings.slug) for it in [unit.slug] if it]
        total = max(1.0, sum(weight for _, weight in named))
        known = [it for it in unit.names if it.weight >= 0.5 and max(self.senses.of(it).values(), default=0) >= HEAD]
        votes: defaultdict[str, float] = defaultdict(float)
        for name, weight in named:
            fuller = next((it for it in known if set(name.terms) < set(it.terms)), name)  # Call for Demos, for Demos
            for section, score in self.senses.of(fuller).items():
                votes[section] += score * weight / total
        return votes

    def _choose(self, unit: Unit, votes: Scores) -> None:
        above = unit.parent.section if unit.parent and not unit.part else ""
        unit.senses = {
            section: score * self._priors[section] * (_USUAL_PLACE if above in self.sections[section].parents else 1)
            for section, score in votes.items()
        }
        best = max(sorted(unit.senses), key=unit.senses.__getitem__, default="")
        unit.meant = unit.section = best if best and unit.senses[best] >= self._settings.sure else ""
        strong = (name for name in unit.names[:3] if name.weight > 0.45)
        unit.plain = bool(unit.section) and any(self.senses.of(name).get(best) == 1 for name in strong)

    def _learn(self, sites: dict[str, int]) -> None:
        """A section is likelier if many sites have it, or other sections of its field."""
        fields: Counter[str] = Counter()
        for section, count in sites.items():
            fields[self.sections[section].field] += count - 1
        fields.pop("", None)
        strongest, commonest = max([1, *fields.values()]), max(sites.values(), default=1)
        for each in self.sections.values():
            fit = (fields[each.field] / strongest) ** 0.5 if each.field else 0.8
            self._priors[each.id] = 0.45 + 0.25 * fit + 0.4 * (sites.get(each.id, 0) / commonest) ** 0.5

    def _is_firm(self, unit: Unit) -> bool:
        return unit.plain or unit.senses.get(unit.section, 0) >= self._settings.firm

    def _join_like_sections(self, units: list[Unit]) -> None:
        """Two like sections are one if sites have either but not both, or if one is rare and part of the other."""
        sites, firm, plain = _sites(units), _sites(filter(self._is_firm, units)), _sites(it for it in units if it.plain)
        wanted = Counter(kin for it in sites if len(firm[it]) < self._many for kin in self.sections[it].like[:1])

        def goes_with(section: str, listed: str) -> bool:
            kin = self.joined(listed)
            own, others = sites[section], sites[kin]
            if kin == section or not (others or wanted[kin] > 1):
                return False
            either = len(own & others) <= self._settings.both * min(len(own), len(others))
            if len(own) >= self._many and len(plain[section]) > 1:
                return either and len(firm[kin]) >= self._many
            is_heading = section in self.sections[listed].parents and len(plain[section]) < 2
            return either or is_heading or listed in self.sections[section].parents

        doubles = self._double_meanings(units)
        # Those that others may join come last, when their size is known.
        for section in sorted(sites, key=lambda it: (it in wanted, len(firm[it]), len(sites[it]), it)):
            apart = (
                it for it in doubles[section] if (others := sites[self.joined(it)]) and not others & sites[section]
            )
            like = (*self.sections[section].like, *apart)
            if kin := next((self.joined(it) for it in like if goes_with(section, it)), ""):
                self._joined[section] = kin
                for each in sites, firm, plain:
                    each[kin] |= each.pop(section, set())
        for unit in units:
            unit.section = self.joined(unit.section)
            unit.senses = best_of({self.joined(section): score} for section, score in unit.senses.items())

    def _double_meanings(self, units: list[Unit]) -> defaultdict[str, list[str]]:
        """For each section, those that most of its pages here may mean too: Projects may be research or activities."""
        sizes = Counter(unit.section for unit in units)
        pairs = Counter(
            (unit.section, other)
            for unit in units
            for other, score in unit.senses.items()
            if unit.section not in ("", other) and score >= self._settings.ambiguous * unit.senses[unit.section]
        )
        found = defaultdict(list)
        for (section, other), count in pairs.most_common():
            if 2 * count >= sizes[section]:
                found[section].append(other)
        return found

    def _drop_guesses(self, units: list[Unit]) -> None:
        """A guess is not a site's second page for a section, if it is weak or many sites make it."""
        plain = _sites(it for it in units if it.plain)
        guesses = [unit for unit in units if unit.section and not unit.plain]
        seconds = {unit for unit in guesses if unit.site in plain[unit.section]}
        beside = Counter(called for called, _ in {(_called(unit), unit.site) for unit in seconds})
        for unit in guesses:
            is_weak = unit in seconds and unit.senses[unit.section] < self._settings.second
            if is_weak or beside[_called(unit)] >= self._many:
                unit.meant = unit.section = ""

    def _fill_gap(self, unit: Unit, sites: Sites) -> None:
        """A name may mean a common section that its site seems to lack: Organization, among conferences' committees.

        It does if its usual meaning is rare here, or is a parent of that section and the page has no children.
        """
        own = len(sites[unit.section]) if unit.section else 0
        for section in sorted(unit.senses, key=lambda section: (-unit.senses[section], section)):
            if unit.senses[section] < self._settings.gap or unit.site in sites[section]:
                continue
            hollow = not unit.children and unit.section in self.sections[section].parents[:1]
            if len(sites[section]) > max(own, self._many - 2) and (own < self._many or hollow):
                sites[unit.section].discard(unit.site)
                sites[section].add(unit.site)
                unit.senses[section] = max(unit.senses.values())
                unit.meant = unit.section = section
                return


def _called(unit: Unit) -> tuple[str, Terms]:
    return unit.section, core(unit.names[0].terms) if unit.names else ()


def _sites(units: Iterable[Unit]) -> Sites:
    found: Sites = defaultdict(set)
    for unit in units:
        if unit.section:
            found[unit.section].add(unit.site)
    return found
