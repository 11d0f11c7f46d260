"""Any table as JSON Lines or CSV, a row at a time."""

import csv
import re
from codecs import getwriter
from collections.abc import Iterable, Mapping, Sequence
from typing import BinaryIO

import msgspec

from analysis.publish.inert import CONTROLS, inert_text

Rows = Iterable[Mapping[str, object]]

# Japanese Excel takes the full-width signs for formulas too.
_FORMULA = re.compile(r"\s*[-=+@－＝＋＠]")


def write_jsonl(rows: Rows, stream: BinaryIO) -> None:
    """Exact values. JSON allows some control characters raw, but a terminal would obey them, so all are escaped."""
    encode = msgspec.json.Encoder().encode
    for row in rows:
        line = CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", encode(row).decode())
        stream.write(line.encode() + b"\n")


def write_csv(columns: Sequence[str], rows: Rows, stream: BinaryIO) -> None:
    """Without a byte order mark, Japanese Excel would read the file as Shift_JIS."""
    writer = csv.writer(getwriter("utf-8-sig")(stream))
    writer.writerow(columns)
    writer.writerows([_cell(row[column]) for column in columns] for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = "+".join(value)
    if not isinstance(value, str):
        return value
    text = inert_text(value)
    return "'" + text if _FORMULA.match(text) else text
