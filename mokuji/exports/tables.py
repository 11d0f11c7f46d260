"""Any table as JSON Lines or CSV, a batch of rows at a time."""

import csv
import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from operator import itemgetter
from typing import Any, BinaryIO

import msgspec

from analysis.publish.inert import CONTROL_CHARACTERS, inert_text

Row = Mapping[str, object]

BATCH = 250
MAX_CELL = 32_767  # Excel's, in UTF-16 units; it spills the rest of a longer cell into new rows
# Japanese Excel takes the full-width signs for formulas too.
_FORMULA = re.compile(r"\s*[-=+@－＝＋＠]")
_RAW_IN_JSON = [character for character in CONTROL_CHARACTERS if character > " "]


def write_jsonl(rows: Iterable[Row], stream: BinaryIO) -> None:
    """Exact values. JSON allows some control characters raw, but a terminal would obey them, so all are escaped."""
    encoder = msgspec.json.Encoder()
    for batch in _batches(rows):
        lines = encoder.encode_lines(batch).decode()
        for character in _RAW_IN_JSON:
            if character in lines:
                lines = lines.replace(character, f"\\u{ord(character):04x}")
        stream.write(lines.encode())


def write_csv(columns: Sequence[str], rows: Iterable[Row], stream: BinaryIO) -> None:
    """Without a byte order mark, Japanese Excel would read the file as Shift_JIS."""
    values = itemgetter(*columns)
    stream.write(BOM_UTF8 + _csv([columns]))
    for batch in _batches(rows):
        by_column = zip(*map(values, batch), strict=True)
        stream.write(_csv(zip(*map(_cells, columns, by_column), strict=True)))


def _batches(rows: Iterable[Row]) -> Iterator[list[Row]]:
    remaining = iter(rows)
    while batch := list(islice(remaining, BATCH)):
        yield batch


def _csv(records: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(records)
    return text.getvalue().encode()


def _cells(name: str, column: Sequence[Any]) -> Iterable[object]:
    """A column holds one type: text, lists of texts, or numbers."""
    if isinstance(column[0], list):
        column = list(map(("+" if name == "roles" else " | ").join, column))
    if not isinstance(column[0], str):
        return column
    cells = {value: _text_cell(value) for value in set(column)}  # menus make the same few values recur
    return map(cells.__getitem__, column)


def _text_cell(value: str) -> str:
    text = inert_text(value[: MAX_CELL + 1])
    text = "'" + text if _FORMULA.match(text) else text
    if 2 * len(text) > MAX_CELL and len(units := text.encode("utf-16-le")) > 2 * MAX_CELL:
        return units[: 2 * (MAX_CELL - 1)].decode("utf-16-le", "ignore") + "…"
    return text
