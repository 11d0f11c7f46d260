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

COLUMNS = {
    "url": (*URL_HEADINGS, "page", "ページ"),
    "category": (
        "category path",
        "topic",
        "directory",
        "path",
        "カテゴリ",
        "カテゴリー",
        "分類",
        "トピック",
        "ディレクトリ",
    ),
}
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
    """Each category's URLs.

    Without a category heading, the cells before the URL, or else after it, are the path's levels.
    """
    rows = read_table(path)
    start = next((i for i, row in enumerate(rows) if any(address_likeness(cell) > 1 for cell in row.cells)), None)
    if start is None:
        raise UsageError(f"{path}: lists no URL; each row takes a category path and a page's URL")
    columns: dict[str, int] = {}
    for position, row in enumerate(rows[:start]):
        if "url" in (found := find_columns(row, COLUMNS)):
            columns, start = found, position + 1
    header = rows[start - 1].cells if start else None
    categories: dict[str, tuple[str, list[str]]] = {}
    for row in (row for row in rows[start:] if row.cells != header):
        try:
            category, url = _filing(row, columns)
        except UsageError as error:
            raise UsageError(f"{path}, line {row.line}: {error}") from None
        categories.setdefault(fold(category), (category, []))[1].append(url)
    return dict(categories.values())


def _filing(row: Row, columns: dict[str, int]) -> tuple[str, str]:
    url = row.cell(columns["url"]) if "url" in columns else max(row.cells, key=address_likeness)
    if not address_likeness(url):
        raise UsageError(f"no URL in {', '.join(filter(None, row.cells))[:80]!r}")
    typed_url(url)  # refuses a malformed one
    if "category" in columns:
        levels = [row.cell(columns["category"])]
    else:
        place = row.cells.index(url)
        numbered = place > 1 and row.cells[0].isdigit()
        levels = row.cells[numbered:place] if any(row.cells[:place]) else row.cells[place + 1 :]
    category = "/".join(" ".join(step.split()) for level in levels for step in _LEVELS.split(level) if step)
    if not category and "/" not in levels:
        raise UsageError(f"no category for {url}; write it on every row")
    return category or "/", url
