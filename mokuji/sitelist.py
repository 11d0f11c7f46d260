"""The user's list of sites: a text file or a spreadsheet's CSV, with names or without."""

import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from crawler.errors import UsageError
from crawler.tables import URL_HEADINGS, Row, find_columns, read_table

MAX_SITES = 200_000
COLUMNS = {
    "url": (*URL_HEADINGS, "site", "sites", "サイト"),
    "name": ("site name", "名前", "名称", "サイト名", "title", "タイトル", "label"),
}
_QUOTES = "<>\"'「」“”"
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:/", re.IGNORECASE)
# A host with a dot and a top-level domain, an IP address or localhost; then a port or a path.
_BARE_ADDRESS = re.compile(
    r"(?://)?(?:(?:[\w-]+\.)+(?:[a-z]{2,}|xn--[\w-]+|日本|コム)|\d+(?:\.\d+){3}|\[[0-9a-f:]+\]|localhost)(?::\d+)?(?:[/?#]\S*)?",
    re.IGNORECASE,
)
_TRAILING_COMMENT = re.compile(r"\s+[#＃](?:\s.*|\D.*)?$", re.DOTALL)
_NUMBER_OR_BULLET = re.compile(r"[\W\d]*")


class ListedSite(NamedTuple):
    url: str  # as typed
    name: str  # "" if the list gives none
    line: int


def read_sites(path: Path) -> list[ListedSite]:
    """Rows above the first address are titles and headers. Below it, a row without an address is a mistake."""
    rows = [_separated(row) for row in read_table(path)]
    start, columns = _header(rows)
    if "url" not in columns:
        columns = {"url": _address_column(rows)}
        start = next((i for i, row in enumerate(rows) if _address(row, columns)), len(rows))
    header = rows[start - 1].cells if start else None
    sites = [_site(row, columns, path) for row in rows[start:] if row.cells != header]
    if not sites:
        raise UsageError(f"{path}: lists no web address; write one site to a line, like https://example.org/")
    if len(sites) > MAX_SITES:
        raise UsageError(f"{path}: lists more than the limit of {MAX_SITES:,} sites")
    return sites


def _likeness(cell: str) -> int:
    """How surely a cell is an address. A name such as "Example.com" may stand beside the real one."""
    text = unicodedata.normalize("NFKC", cell).replace("。", ".").strip(_QUOTES)
    if _SCHEME.match(text):
        return 3
    if _BARE_ADDRESS.fullmatch(text):
        return 2 if "/" in text or text.startswith("www.") else 1
    return 0


def _separated(row: Row) -> Row:
    """Without a comment at its end, and with a name parted from its address where only spaces stand between."""
    cells = []
    for cell in row.cells:
        if cell.startswith(("#", "＃")) and any(map(_likeness, cells)):
            break
        text = _TRAILING_COMMENT.sub("", cell)
        words = text.split()
        best = max(words, key=_likeness, default="")
        alone = sum(map(bool, row.cells)) == 1
        if len(words) > 1 and (_likeness(best) > 1 or (alone and _likeness(best) and best in (words[0], words[-1]))):
            before, _, after = text.partition(best)
            name = re.sub(r"^(?:[-*・•]|\d+[.)])\s*", "", before).strip().rstrip(":：") + after
            cells += [best, name.strip().removeprefix("- ")]
        else:
            cells.append(text)
        if text != cell:
            break
    return Row(row.line, cells)


def _header(rows: list[Row]) -> tuple[int, dict[str, int]]:
    """The position after the header, and its columns."""
    found: tuple[int, dict[str, int]] = 0, {}
    for position, row in enumerate(rows):
        if any(map(_likeness, row.cells)):
            break
        if "url" in (columns := find_columns(row, COLUMNS)):
            found = position + 1, columns
    return found


def _address_column(rows: list[Row]) -> int:
    votes: Counter[int] = Counter()
    for row in rows:
        votes.update({column: _likeness(cell) for column, cell in enumerate(row.cells)})
    return max(votes, key=votes.__getitem__, default=0)


def _address(row: Row, columns: dict[str, int]) -> str:
    """The cell most like an address; of equals, the one in the address column."""
    cell = max([*row.cells[columns["url"] :][:1], *row.cells], key=_likeness)
    return cell if _likeness(cell) else ""


def _site(row: Row, columns: dict[str, int], path: Path) -> ListedSite:
    url = _address(row, columns)
    if not url:
        text = ", ".join(filter(None, row.cells))[:80]
        raise UsageError(f"{path}, line {row.line}: no web address in {text!r}; correct it, or start the line with #")
    if "name" in columns and row.cells[columns["url"] :][:1] == [url]:
        names = row.cells[columns["name"] :][:1]
    else:
        names = [cell for cell in row.cells if cell != url and not _NUMBER_OR_BULLET.fullmatch(cell)]
    return ListedSite(url, " ".join(names[0].split()) if names else "", row.line)
