"""Reading the lexicon's tables. The shipped ones and the user's have one format, given in docs/lexicon.md."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from analysis.topics.lexicon_keys import plain
from crawler.errors import UsageError
from crawler.tables import Record, read_records, read_table

COLUMNS = {
    "id": ["section", "section id"],
    "ja": ["japanese", "日本語"],
    "en": ["english", "英語"],
    "under": ["parent", "parents", "親"],
    "entries": ["items", "項目"],
    "names": ["name", "synonyms", "同義語"],
    "loose": ["loose names", "関連語"],
}
MAX_NAME = 200
_LIST_BREAK = re.compile(r"[|｜\n]")


class Label(NamedTuple):
    ja: str
    en: str

    def text(self, language: str) -> str:
        return self.ja if language == "ja" else self.en


@dataclass(frozen=True)
class Section:
    id: str
    field: str  # the kind of site that it was written for; "" if any kind has it
    label: Label
    parents: tuple[str, ...] = ()  # likeliest first; a site with none of them has it under the home page
    entries: Label | None = None  # the label for its single articles, people or products, if it usually lists any
    names: tuple[str, ...] = ()  # core names, which mean this section; the labels are among them
    loose: tuple[str, ...] = ()  # names that may mean it


def add_table(sections: dict[str, Section], path: Path, field: str) -> Iterator[tuple[str, str]]:
    """Add a table's rows to `sections`, and yield (place, id) for each parent named, to check once all are read."""
    section_id = ""
    for record in _records(path):
        place = f"{path}, line {record.line}"
        section_id = _id(record.cells["id"]) or section_id
        if not section_id:
            raise UsageError(f"{place}: the first row needs an id, such as history")
        known = sections.get(section_id) or _new_section(section_id, field, record, place, sections)
        sections[section_id] = _extended(known, record, place)
        for parent in map(_id, _values(record.cells["under"])):
            if parent == section_id:
                raise UsageError(f'{place}: "{parent}" cannot stand under itself')
            yield place, parent


def suggestion(unknown: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    return "".join(f' (did you mean "{near}"?)' for near in get_close_matches(unknown, list(known), 1, 0.75))


def _records(path: Path) -> list[Record]:
    return read_records(path, COLUMNS, ["id"]) if read_table(path) else []


def _id(text: str) -> str:
    return plain(text).replace(" ", "-")


def _values(cell: str) -> list[str]:
    return [value.strip() for value in _LIST_BREAK.split(cell) if value.strip()]


def _new_section(section_id: str, field: str, record: Record, place: str, known: Iterable[str]) -> Section:
    ja, en = record.cells["ja"], record.cells["en"]
    if not (ja or en):
        raise UsageError(
            f'{place}: no section has the id "{section_id}"{suggestion(section_id, known)}; '
            "a new one needs a label in the column ja or en"
        )
    return Section(section_id, field, Label(ja or en, en or ja))


def _extended(section: Section, record: Record, place: str) -> Section:
    """Labels replace the earlier ones, parents go before them, and names are added."""
    cells = record.cells
    entries = _values(cells["entries"])
    if len(entries) > 2:
        raise UsageError(f"{place}: entries takes one label, or two as Japanese|English, not {len(entries)}")
    if any(_LIST_BREAK.search(cells[language]) for language in ("ja", "en")):
        raise UsageError(f"{place}: ja and en take one label each; other wordings go in the column names")
    names = _values("|".join([cells["ja"], cells["en"], cells["names"]]))
    loose = _values(cells["loose"])
    for name in names + loose:
        if len(name) > MAX_NAME:
            raise UsageError(f"{place}: a name is longer than {MAX_NAME} characters; put | between names")
        if not any(map(str.isalnum, name)):
            raise UsageError(f"{place}: the name {name!r} has no letters")
    return replace(
        section,
        label=Label(cells["ja"] or section.label.ja, cells["en"] or section.label.en),
        parents=tuple(dict.fromkeys([*map(_id, _values(cells["under"])), *section.parents])),
        entries=Label(entries[0], entries[-1]) if entries else section.entries,
        names=tuple(dict.fromkeys([*section.names, *names])),
        loose=tuple(dict.fromkeys([*section.loose, *loose])),
    )
