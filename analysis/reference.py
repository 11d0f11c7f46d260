"""A user's reference directory: a table of category path and URL."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from crawler.errors import UsageError
from crawler.scope import bare
from crawler.tables import URL_HEADINGS, Row, address_likeness, find_columns, read_table
from crawler.urls import DEFAULT_DOCUMENT, split_fragment, typed_url
from crawler.words import fold

COLUMNS = {"url": URL_HEADINGS}
_LEVEL_HEADING = re.compile(
    r"categor|topic|director|section|level|^path$|かてごり|分類|とぴっく|でぃれくとり|階層|区分|項目"
)
_ID_HEADING = re.compile(r"(?:id|番号|こーど)$")
_LEVELS = re.compile(r"\s*[/／>＞]\s*")


class Address(NamedTuple):
    page: str
    fragment: str


def address(url: str) -> Address:
    """The same for every spelling: http or https, www, escapes, index.html, a closing slash, tracking parameters."""
    page, fragment = split_fragment(url)
    with suppress(UsageError):  # a crawled link may be one that nobody could type
        page = typed_url(page)
    path, mark, query = bare(page).partition("?")
    return Address(
        unquote(DEFAULT_DOCUMENT.sub("", path), errors="surrogateescape").rstrip("/") + mark + query, fragment
    )


def read_reference(path: Path) -> dict[str, list[str]]:
    """Each category's URLs. A path is written in one cell, or a level to a column."""
    rows = read_table(path)
    first = next((i for i, row in enumerate(rows) if any(address_likeness(cell) > 1 for cell in row.cells)), None)
    if first is None:
        raise UsageError(f"{path}: lists no URL; each row takes a category path and a page's URL")
    header = _header(rows[:first])
    url_column, level_columns = find_columns(header, COLUMNS).get("url"), _level_columns(header)
    categories: dict[str, tuple[str, list[str]]] = {}
    for row in (row for row in rows[rows.index(header) if header.cells else first :] if row.cells != header.cells):
        try:
            category, url = _filing(row, url_column, level_columns)
        except UsageError as error:
            raise UsageError(f"{path}, line {row.line}: {error}") from None
        categories.setdefault(fold(category), (category, []))[1].append(url)
    return dict(categories.values())


def _header(rows: list[Row]) -> Row:
    """The last of the rows above the data that names columns; an empty row if all are titles."""
    naming = [row for row in rows if find_columns(row, COLUMNS)]
    naming = naming or [row for row in rows if _level_columns(row) and sum(map(bool, row.cells)) > 1]
    return naming[-1] if naming else Row(0, [])


def _level_columns(header: Row) -> list[int]:
    """A column of ids counts only where there is no other."""
    headings = {column: fold(cell) for column, cell in enumerate(header.cells)}
    levels = [column for column, heading in headings.items() if _LEVEL_HEADING.search(heading)]
    return [column for column in levels if not _ID_HEADING.search(headings[column])] or levels


def _filing(row: Row, url_column: int | None, level_columns: list[int]) -> tuple[str, str]:
    """Where no heading tells, the levels are the cells before the URL, or else those after it."""
    url = max(row.cells, key=address_likeness) if url_column is None else row.cell(url_column)
    if not address_likeness(url):
        raise UsageError(f"no URL in {', '.join(filter(None, row.cells))[:80]!r}")
    typed_url(url)  # refuses a malformed one
    place = row.cells.index(url)
    levels = [row.cell(column) for column in level_columns if column != place]
    if not levels:
        numbered = place > 1 and row.cells[0].isdigit()
        levels = row.cells[numbered:place] if any(row.cells[:place]) else row.cells[place + 1 :]
    category = "/".join(" ".join(step.split()) for level in levels for step in _LEVELS.split(level) if step)
    if not category and "/" not in levels:
        raise UsageError(f"no category for {url}; write it on every row")
    return category or "/", url
