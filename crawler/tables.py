"""The one reader of users' tables: CSV, TSV or plain lines, as editors and spreadsheets save them."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from crawler.errors import UsageError
from crawler.words import fold

MAX_BYTES = 50_000_000
ENCODINGS = ["utf-8", "cp932", "cp1252"]  # without a byte order mark, the first that fits
DELIMITERS = "\t,;"
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
URL_HEADINGS = (
    "url",
    "urls",
    "start url",
    "site url",
    "page url",
    "address",
    "link",
    "website",
    "homepage",
    "アドレス",
    "リンク",
    "ホームページ",
    "サイトURL",
)
_COMMENT = re.compile(r'\s*(?:"?[#＃]|```)')
_SPACED_COMMENT = re.compile(r'\s*(?:"?[#＃]+(?: |$)|```)')
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_PADDING = " \t\r\n\u3000\xa0\u200b\ufeff"
_QUOTES = "<>\"'「」“”"
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:/", re.IGNORECASE)
# A host with a dot and a top-level domain, an IP address or localhost; then a port or a path.
_BARE_ADDRESS = re.compile(
    r"(?://)?(?:(?:[\w-]+\.)+(?:[a-z]{2,}|xn--[\w-]+|日本|コム)|\d+(?:\.\d+){3}|\[[0-9a-f:]+\]|localhost)(?::\d+)?(?:[/?#]\S*)?",
    re.IGNORECASE,
)


class Row(NamedTuple):
    line: int  # where it starts in the file, from 1
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Record(NamedTuple):
    line: int
    cells: dict[str, str]  # by column; "" where the row or the table lacks it


def read_text(path: Path) -> str:
    """A user's text file, with "\\n" for line ends."""
    from bs4.dammit import UnicodeDammit

    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    if len(content) > MAX_BYTES:
        raise UsageError(f"{path}: larger than the limit of {MAX_BYTES // 1_000_000} MB")
    if content.startswith(WORKBOOKS):
        raise UsageError(f"{path}: this is a workbook or an archive, not text; save the sheet as CSV")
    if content in (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return ""  # UnicodeDammit would log it as a failure
    text = UnicodeDammit(content, user_encodings=ENCODINGS).unicode_markup
    if text is None or "\0" in text:
        raise UsageError(f"{path}: not text in UTF-8, UTF-16 or Shift_JIS; save it as UTF-8")
    return io.StringIO(text, newline=None).read().rstrip("\x1a")


def read_table(path: Path, *, hashtags: bool = False) -> list[Row]:
    """Every row, cells trimmed. Blank rows and `#` comments are left out; titles and headers stay.

    With `hashtags`, a cell may start with `#`, and a comment needs a space after it.
    """
    comment = _SPACED_COMMENT if hashtags else _COMMENT
    lines, delimiters = read_text(path).split("\n"), DELIMITERS
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        lines[0], delimiters = "", hint[1]
    delimiter = _delimiter([line for line in lines[:1000] if not comment.match(line)], delimiters)
    rows = []
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if comment.match(line):
            continue
        try:
            cells = _cells(line, (line for _, line in numbered), delimiter)
        except (csv.Error, EOFError):
            raise UsageError(
                f"{path}, line {number}: a quotation mark is never closed, or a cell is too long"
            ) from None
        if any(cells):
            rows.append(Row(number, cells))
    return rows


def read_records(
    path: Path, columns: Mapping[str, Iterable[str]], required: Iterable[str], *, hashtags: bool = False
) -> list[Record]:
    """The rows below a table's header, which is the first row to name every required column.

    `columns` gives each column's other accepted headings. Rows above the header are titles.
    """
    rows = read_table(path, hashtags=hashtags)
    required = list(required)
    for index, header in enumerate(rows):
        places = find_columns(header, columns)
        if all(column in places for column in required):
            return [
                Record(row.line, {column: row.cell(places.get(column)) for column in columns})
                for row in rows[index + 1 :]
                if row.cells != header.cells
            ]
    raise UsageError(f"{path}: no header row names the columns {', '.join(required)}")


def find_columns(row: Row, columns: Mapping[str, Iterable[str]]) -> dict[str, int]:
    """Where each column stands, if this row is the header. Case, width, spaces and punctuation don't count."""
    headings = [_heading(cell) for cell in row.cells]
    places: dict[str, int] = {}
    for column, others in columns.items():
        for name in map(_heading, (column, *others)):
            if name in headings:
                places.setdefault(column, headings.index(name))
    return places


def address_likeness(cell: str) -> int:
    """How surely a cell is an address. A name such as "Example.com" may stand beside the real one."""
    text = unicodedata.normalize("NFKC", cell).replace("。", ".").strip(_QUOTES)
    if _SCHEME.match(text):
        return 3
    if _BARE_ADDRESS.fullmatch(text):
        return 2 if "/" in text or text.startswith("www.") else 1
    return 0


def _heading(text: str) -> str:
    return re.sub(r"[\W_]", "", fold(text))


def _delimiter(lines: list[str], candidates: str) -> str:
    """The candidate found outside quotes on most lines; of equals, the first."""
    sample = [re.sub(r'"[^"]*"', "x", line).strip() for line in lines]
    return max(candidates, key=lambda candidate: sum(candidate in line for line in sample))


def _cells(line: str, following: Iterable[str], delimiter: str) -> list[str]:
    """A quoted cell may run on into the following lines, but not past the last."""

    def lines() -> Iterator[str]:
        for text in chain([line], following):
            yield text + "\n"
        raise EOFError

    return [cell.strip(_PADDING) for cell in next(csv.reader(lines(), delimiter=delimiter, skipinitialspace=True))]
