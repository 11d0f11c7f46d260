"""The one reader of users' tables: CSV, TSV or plain lines, as editors and spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from crawler.errors import UsageError
from crawler.words import fold

MAX_BYTES = 50_000_000
ENCODINGS = ["utf_8", "utf_16", "cp932", "cp1252"]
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
_COMMENT = re.compile(r'\s*"?[#＃]')
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_PADDING = " \t\r\n\u3000\xa0\u200b\ufeff"


class Row(NamedTuple):
    line: int  # where it starts in the file, from 1
    cells: list[str]


class Record(NamedTuple):
    line: int
    cells: dict[str, str]  # by column; "" where the row or the table lacks it


def read_text(path: Path) -> str:
    """A user's text file, with "\\n" for line ends."""
    from charset_normalizer import from_bytes

    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    if len(content) > MAX_BYTES:
        raise UsageError(f"{path}: larger than the limit of {MAX_BYTES // 1_000_000} MB")
    if content.startswith(WORKBOOKS):
        raise UsageError(f"{path}: this is a workbook or an archive, not text; save the sheet as CSV")
    match = from_bytes(content, cp_isolation=ENCODINGS, threshold=10, preemptive_behaviour=False).best()
    if match is None or "\0" in str(match):
        raise UsageError(f"{path}: not text in UTF-8, UTF-16 or Shift_JIS; save it as UTF-8")
    return io.StringIO(str(match), newline=None).read().rstrip("\x1a")


def read_table(path: Path, delimiters: str = DELIMITERS) -> list[Row]:
    """Every row that says something, cells trimmed. Blank rows and `#` comments are left out; titles and headers stay."""
    lines = read_text(path).split("\n")
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        lines[0], delimiters = "", hint[1]
    delimiter = _delimiter(lines, delimiters)
    rows = []
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if _COMMENT.match(line):
            continue
        cells = [cell.strip(_PADDING) for cell in _cells(line, (line for _, line in numbered), delimiter)]
        if any(cells):
            rows.append(Row(number, cells))
    return rows


def read_records(path: Path, columns: Mapping[str, Iterable[str]], required: Iterable[str]) -> list[Record]:
    """The rows below a table's header, which is the first row to name every required column.

    `columns` gives each column's other accepted headings. Rows above the header are titles.
    """
    rows = read_table(path)
    required = list(required)
    for index, header in enumerate(rows):
        places = find_columns(header, columns)
        if all(column in places for column in required):
            return [_record(row, places, columns) for row in rows[index + 1 :] if row.cells != header.cells]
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


def _heading(text: str) -> str:
    return re.sub(r"[\W_]", "", fold(text))


def _record(row: Row, places: Mapping[str, int], columns: Iterable[str]) -> Record:
    cells = dict(enumerate(row.cells))
    return Record(row.line, {column: cells.get(places.get(column, -1), "") for column in columns})


def _delimiter(lines: list[str], candidates: str) -> str:
    """The candidate found outside quotes on most lines; of equals, the first."""
    sample = [re.sub(r'"[^"]*"', "x", line).strip() for line in lines[:1000] if not _COMMENT.match(line)]
    return max(candidates, key=lambda candidate: sum(candidate in line for line in sample))


def _cells(line: str, following: Iterable[str], delimiter: str) -> list[str]:
    return next(
        csv.reader((text + "\n" for text in chain([line], following)), delimiter=delimiter, skipinitialspace=True)
    )
