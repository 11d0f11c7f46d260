"""Reading the lexicon's tables. The shipped ones and the user's have one format, given in docs/lexicon.md."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from analysis.topics.lexicon_keys import plain
from crawler.errors import UsageError
from crawler.tables import Row, find_columns, read_table

COLUMNS = {
    "id": ["section", "section id"],
    "ja": ["japanese", "日本語"],
    "en": ["english", "英語"],
    "under": ["parent", "parents", "親"],
    "like": ["similar to", "類似"],
    "among": ["one of", "一項目"],
    "entries": ["items", "項目"],
    "names": ["name", "synonyms", "同義語"],
    "loose": ["loose names", "関連語"],
}
_RELATIONS = ("under", "like", "among")
MAX_NAME = 200  # characters
MAX_NAMES = 2000  # of one section
_LABEL_BREAK = re.compile(r"[|｜\n]")
_LIST_BREAK = re.compile(r"[|｜\n、,，;；]")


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
    like: tuple[str, ...] = ()  # the sections that it goes with unless enough sites set it apart, closest first
    among: tuple[str, ...] = ()  # those whose single entries it is one of, as 内科 is of 診療科
    entries: Label | None = None  # the label for its single articles, people or products, if it usually lists any
    names: tuple[str, ...] = ()  # core names, which mean this section; the labels are among them
    loose: tuple[str, ...] = ()  # names that may mean it


def read_sections(known: Mapping[str, Section], fields: Mapping[Path, str]) -> dict[str, Section]:
    """The known sections, extended by each table in turn. `fields` gives the field of a table's new sections."""
    sections = dict(known)
    placed: dict[str, str] = {}  # section id -> the place of the row that gave its parents, in reading order
    mentions: list[tuple[str, str, str]] = []
    for path, field in fields.items():
        section_id = ""
        for place, cells in _rows(path):
            section_id = _id(cells["id"]) or section_id
            if not section_id:
                raise UsageError(f"{place}: the first row needs an id, such as history")
            section = sections.get(section_id) or _new_section(section_id, field, cells, place, sections)
            sections[section_id] = _extended(section, cells, place)
            if cells["under"]:
                placed[section_id] = place
            mentions += [(place, column, other) for column in _RELATIONS for other in _ids(cells[column])]
    for place, column, other in mentions:
        if other not in sections:
            raise UsageError(f"{place}: in the column {column}, {_no_such(other, sections)}")
    _check_circles(sections, placed)
    return sections


def _rows(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row below the header, with its place. No word that the user typed is dropped in silence."""
    rows = read_table(path)
    if not rows:
        return
    header = next((row for row in rows if "id" in find_columns(row, COLUMNS)), None)
    if header is None:
        raise UsageError(f"{path}, line {rows[0].line}: a header row is needed first, such as {','.join(COLUMNS)}")
    columns = _columns(header, path)
    for row in rows[rows.index(header) + 1 :]:
        place = f"{path}, line {row.line}"
        if any(row.cells[len(header.cells) :]):
            raise UsageError(f"{place}: more cells than the header has; put | between the names in a cell")
        if row.cells != header.cells:
            cells = dict(enumerate(row.cells))
            yield place, {column: cells.get(columns.get(column, -1), "") for column in COLUMNS}


def _columns(header: Row, path: Path) -> dict[str, int]:
    """Other columns may hold the user's notes, but not be slips for ours."""
    columns = find_columns(header, COLUMNS)
    missing = [column for column in COLUMNS if column not in columns]
    for index, heading in enumerate(header.cells):
        if index not in columns.values() and (near := get_close_matches(plain(heading), missing, 1, 0.75)):
            raise UsageError(f"{path}, line {header.line}: no column is called {heading!r} (did you mean {near[0]!r}?)")
    if len(columns) == 1:
        raise UsageError(f"{path}, line {header.line}: the header needs, beside id, some of {', '.join(missing)}")
    return columns


def _id(text: str) -> str:
    return plain(text).replace(" ", "-")


def _ids(cell: str) -> tuple[str, ...]:
    return tuple(map(_id, _values(cell)))


def _values(cell: str, separator: re.Pattern[str] = _LIST_BREAK) -> list[str]:
    return [value.strip() for value in separator.split(cell) if value.strip()]


def _new_section(
    section_id: str, field: str, cells: Mapping[str, str], place: str, known: Mapping[str, Section]
) -> Section:
    ja, en = cells["ja"], cells["en"]
    if not (ja or en):
        raise UsageError(f"{place}: {_no_such(section_id, known)}; a new one needs a label in the column ja or en")
    return Section(section_id, field, Label(ja or en, en or ja))


def _extended(section: Section, cells: Mapping[str, str], place: str) -> Section:
    """Labels and relations replace the earlier ones; names are added."""
    entries = _values(cells["entries"], _LABEL_BREAK)
    if len(entries) > 2:
        raise UsageError(f"{place}: entries takes one label, or two as Japanese|English, not {len(entries)}")
    labels = [cells[language] for language in Label._fields if cells[language]]
    if any(map(_LABEL_BREAK.search, labels)):
        raise UsageError(f"{place}: ja and en take one label each; other wordings go in the column names")
    names, loose = labels + _values(cells["names"]), _values(cells["loose"])
    for name in names + loose + entries:
        if len(name) > MAX_NAME:
            raise UsageError(f"{place}: a name is longer than {MAX_NAME} characters; put | between names")
        if not any(map(str.isalnum, name)):
            raise UsageError(f"{place}: the name {name!r} has no letters")
    extended = replace(
        section,
        label=Label(cells["ja"] or section.label.ja, cells["en"] or section.label.en),
        parents=_ids(cells["under"]) or section.parents,
        like=_ids(cells["like"]) or section.like,
        among=_ids(cells["among"]) or section.among,
        entries=Label(entries[0], entries[-1]) if entries else section.entries,
        names=tuple(dict.fromkeys([*section.names, *names])),
        loose=tuple(dict.fromkeys([*section.loose, *loose])),
    )
    if len(extended.names) + len(extended.loose) > MAX_NAMES:
        raise UsageError(f"{place}: the section {section.id!r} has more than the limit of {MAX_NAMES} names")
    return extended


def _check_circles(sections: Mapping[str, Section], placed: Mapping[str, str]) -> None:
    try:
        TopologicalSorter({section.id: section.parents for section in sections.values()}).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        place = next(placed[section_id] for section_id in reversed(list(placed)) if section_id in circle)
        raise UsageError(f"{place}: a section cannot stand under itself: {' under '.join(map(repr, circle))}") from None


def _no_such(unknown: str, sections: Mapping[str, Section]) -> str:
    ids = {_id(label): section.id for section in sections.values() for label in section.label}
    ids |= {section_id: section_id for section_id in sections}
    hint = "".join(f" (did you mean {ids[near]!r}?)" for near in get_close_matches(unknown, ids, 1, 0.75))
    return f"no section has the id {unknown!r}{hint}"
