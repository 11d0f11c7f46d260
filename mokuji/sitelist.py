"""The user's list of sites: a text file or a spreadsheet's CSV, with names or without."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from crawler.errors import UsageError
from crawler.tables import URL_HEADINGS, Row, address_likeness, find_columns, read_table
from crawler.words import fold

MAX_SITES = 200_000
COLUMNS = {
    "url": (*URL_HEADINGS, "site", "sites", "サイト"),
    "name": ("site name", "名前", "名称", "サイト名", "title", "タイトル", "label"),
}
_NAME_HEADING = re.compile(r"(name|名|名称)$")
_NOTE_HEADING = re.compile(r"note|remark|comment|memo|description|status|date|備考|めも|こめんと|説明|状態|日$")
_BEFORE_SCHEME = re.compile(r"(?<=[，、：:）)])(?=https?://|ｈｔｔｐ)")
_TRAILING_COMMENT = re.compile(r"\s[#＃](?!\d).*", re.DOTALL)  # but not "Lab #2"
_WRITTEN_ADDRESS = re.compile(r"(?<![a-z])(?:https?://|ｈｔｔｐｓ?：／／)(?:[^\s<>|()（）「」、，]|\(\w*\))+", re.I)
_BULLET = re.compile(r"^(?:[-*・•●■①-⑳]|\d+[.)](?!\d))")
_MARKDOWN_LINK = re.compile(r"\[(.*)\]\(\)")
_AROUND_NAME = re.compile(r"^[\s,，、：:|=-]+|(?:[\s,，、：:|=-]|<>|\(\)|（）|「」)+$")
_NO_NAME = re.compile(r"[\W\d]*")
_MISTYPED_ADDRESS = re.compile(r"\S*(?:ht+ps?\W|www\W|//)\S*")


class ListedSite(NamedTuple):
    url: str  # as typed
    name: str  # "" if the list gives none
    line: int


def read_sites(path: Path) -> list[ListedSite]:
    """Rows above the first address are titles and headers. Below it, a row without an address is a mistake."""
    rows = [parted for row in read_table(path) for parted in _parted(row)]
    start = next((position for position, row in enumerate(rows) if _lists_a_site(row)), len(rows))
    above = [position for position in range(start) if "url" in find_columns(rows[position], COLUMNS)]
    header = rows[above[-1]] if above else None
    rows = [row for row in rows[above[-1] if above else start :] if not header or row.cells != header.cells]
    if not rows:
        raise UsageError(f"{path}: lists no web address; write one site to a line, like https://example.org/")
    if len(rows) > MAX_SITES:
        raise UsageError(f"{path}: lists more than the limit of {MAX_SITES:,} sites")
    url_column = find_columns(header, COLUMNS)["url"] if header else _address_column(rows)
    name_column = _name_column(rows, header, url_column)
    return [_site(row, url_column, name_column, path) for row in rows]


def _parted(row: Row) -> Iterator[Row]:
    """A typed line as a table would have it: no comment at its end, the name in a cell, one site to a row."""
    cells = list(_before_comment(row.cells))
    line = ", ".join(filter(None, cells))
    words = [word.strip(",，、") for word in _BEFORE_SCHEME.sub(" ", line).split()]
    if len(words) > 1 and all(address_likeness(word) > 1 for word in words):
        yield from (Row(row.line, [word]) for word in dict.fromkeys(words))
    elif _is_typed(cells) and (url := _address_in(line, words)):
        name = _BULLET.sub("", line.replace(url, "", 1))
        yield Row(row.line, [url, _AROUND_NAME.sub("", _MARKDOWN_LINK.sub(r"\1", name))])
    else:
        yield Row(row.line, cells)


def _before_comment(cells: list[str]) -> Iterator[str]:
    for position, cell in enumerate(cells):
        if cell.startswith(("#", "＃")) and any(map(address_likeness, cells[:position])):
            return
        text, commented = _TRAILING_COMMENT.subn("", cell)
        yield text.strip()
        if commented:
            return


def _is_typed(cells: list[str]) -> bool:
    """Not a table's row, which has a cell for its address or an empty one where that is missing."""
    return (all(cells) or sum(map(bool, cells)) == 1) and not any(map(_is_one_address, cells))


def _is_one_address(cell: str) -> bool:
    """A space ends an address, unless what follows ends as addresses do."""
    return bool(address_likeness(cell)) and (len(cell.split()) == 1 or cell.endswith(("/", ".html", ".htm")))


def _address_in(line: str, words: list[str]) -> str:
    if found := _WRITTEN_ADDRESS.search(line):
        return found[0].rstrip(",")
    url = max(words, key=address_likeness, default="")
    # "List of example.org sites" is a title.
    return url if address_likeness(url) > (0 if url in words[:1] + words[-1:] else 1) else ""


def _lists_a_site(row: Row) -> bool:
    """Or tries to: a first address with a slip in it must not pass for a title."""
    return any(address_likeness(cell) or _MISTYPED_ADDRESS.fullmatch(fold(cell)) for cell in row.cells)


def _address_column(rows: list[Row]) -> int:
    votes: Counter[int] = Counter()
    for row in rows:
        votes.update(dict(enumerate(map(address_likeness, row.cells))))
    return max(votes, key=votes.__getitem__)


def _name_column(rows: list[Row], header: Row | None, url_column: int) -> int | None:
    """The one so headed, or else the first that holds words and is not headed as notes."""
    headings = dict(enumerate(map(fold, header.cells))) if header else {}
    if header and "name" in (columns := find_columns(header, COLUMNS)):
        return columns["name"]
    worded = {column for row in rows for column, cell in enumerate(row.cells) if _could_name(cell)} - {url_column}
    candidates = [column for column in sorted(worded) if not _NOTE_HEADING.search(headings.get(column, ""))]
    return min(candidates, key=lambda column: not _NAME_HEADING.search(headings.get(column, "")), default=None)


def _could_name(cell: str) -> bool:
    return not _NO_NAME.fullmatch(cell) and address_likeness(cell) < 2


def _site(row: Row, url_column: int, name_column: int | None, path: Path) -> ListedSite:
    url = max([row.cell(url_column), *row.cells], key=address_likeness)
    if not address_likeness(url):
        text = ", ".join(filter(None, row.cells))[:80]
        raise UsageError(f"{path}, line {row.line}: no web address in {text!r}; correct it, or start the line with #")
    if url == row.cell(url_column):
        name = row.cell(name_column)
    else:  # a row typed in another order than the rest
        name = next((cell for cell in row.cells if cell != url and _could_name(cell)), "")
    if (other := _WRITTEN_ADDRESS.search(name)) and other[0] != url:
        raise UsageError(f"{path}, line {row.line}: a second address, {other[0]}; write one site to a line")
    return ListedSite(url, " ".join(name.split()), row.line)
