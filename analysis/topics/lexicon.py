"""The sections that web sites have, and the names that they go by. It offers candidates; the clustering decides."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from analysis.topics.lexicon_files import MAX_NAME, Label, Section, read_sections
from analysis.topics.lexicon_keys import endings, key, parts, plain, trimmings

__all__ = ["Label", "Lexicon", "Match", "Section", "load_lexicon"]

SHIPPED = Path(__file__).with_name("sections")
USER_FILES = ("lexicon.csv", "lexicon.tsv", "lexicon.txt")


class Match(NamedTuple):
    section: Section
    core: bool  # the name means this section, rather than may mean it


class Lexicon:
    """`Lexicon({})` knows nothing, and serves a build without a lexicon."""

    def __init__(self, sections: Mapping[str, Section]) -> None:
        self.sections = sections
        self._names: dict[str, dict[str, bool]] = {}  # key -> section id -> core
        self._stems: dict[str, dict[str, bool]] = {}  # the same for names without their tails, all loose
        for section in sections.values():
            for name in section.loose:
                self._names.setdefault(key(plain(name)), {})[section.id] = False
            for name in section.names:
                whole, *stems = map(key, dict.fromkeys(trimmings(plain(name))))
                self._names.setdefault(whole, {})[section.id] = True
                for stem in stems:
                    self._stems.setdefault(stem, {})[section.id] = False
        self._names.pop("", None)
        self._stems.pop("", None)

    def __iter__(self) -> Iterator[Section]:
        return iter(self.sections.values())

    def lookup(self, name: str) -> tuple[Match, ...]:
        """Every section that this whole name, anchor text, heading or URL slug can stand for, core matches first.

        The most literal reading wins, so 会社案内 is not confused with what 会社 alone may mean.
        """
        return self._matches([self._find(plain(name))]) if len(name) <= MAX_NAME else ()

    def lookup_within(self, name: str) -> tuple[Match, ...]:
        """As `lookup`, but a name unknown as a whole is read by its parts (沿革・組織), or else by its end.

        An end (青葉研究室の沿革, but also an article such as 新製品発売のお知らせ) only ever gives loose matches.
        """
        if (whole := self.lookup(name)) or len(name) > MAX_NAME:
            return whole
        pieces = parts(plain(name))
        return self._matches(map(self._find, pieces)) or self._matches(map(self._find_ending, pieces))

    def _find(self, text: str) -> Mapping[str, bool]:
        keys = [key(form) for form in dict.fromkeys(trimmings(text))]
        return next((index[each] for index in (self._names, self._stems) for each in keys if each in index), {})

    def _find_ending(self, text: str) -> Mapping[str, bool]:
        for form in dict.fromkeys(trimmings(text)):
            for ending in map(key, endings(form)):
                found = self._names.get(ending, {}) if len(ending) > 1 else {}
                if meant := {section_id: False for section_id, core in found.items() if core}:
                    return meant
        return {}

    def _matches(self, findings: Iterable[Mapping[str, bool]]) -> tuple[Match, ...]:
        merged: dict[str, bool] = {}
        for found in findings:
            for section_id, core in found.items():
                merged[section_id] = core or merged.get(section_id, False)
        return tuple(Match(self.sections[each], merged[each]) for each in sorted(merged, key=lambda i: not merged[i]))


def load_lexicon(output: Path | None = None) -> Lexicon:
    """The shipped lexicon, extended by the user's table in the output folder if there is one."""
    tables = [output / name for name in USER_FILES if (output / name).exists()] if output else []
    if not tables:
        return _shipped()
    return Lexicon(read_sections(_shipped_sections(), dict.fromkeys(tables, "")))


@cache
def _shipped() -> Lexicon:
    return Lexicon(_shipped_sections())


@cache
def _shipped_sections() -> Mapping[str, Section]:
    common = SHIPPED / "common.csv"  # first, since the others add their own words to its sections
    return read_sections(
        {}, {common: ""} | {path: path.stem for path in sorted(SHIPPED.glob("*.csv")) if path != common}
    )
