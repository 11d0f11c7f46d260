"""The directory as an Excel workbook: the comparison table, the filed and the unfiled pages, and the sites."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache, partial
from io import BytesIO
from typing import BinaryIO

from xlsxwriter import Workbook
from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

from analysis.directory import Directory
from analysis.publish.compare import STALE_YEARS, Cell, coverage, listed_sites, site_labels, topic_rows
from analysis.publish.inert import inert_text, web_url
from analysis.publish.wording import directory_title, reason_in, wording
from crawler.errors import MokujiError
from crawler.roles.verdict import ROLES
from mokuji.exports.directory_rows import EntryRow, entry_rows, topic_path, unfiled_rows

# Excel's limits. It calls a workbook damaged that has more or longer links, so further addresses are plain text.
MAX_LINKS = 65_530
MAX_LINK_LENGTH = 255
MAX_ROWS, MAX_COLUMNS = 1_048_576, 16_384

TABLE_TOP = 2  # the comparison's legend stands above it
# The published page's signs and colours. The sign is in the number's format, so the cell stays a number.
MARKS = {"page": "", "section": "§", "document": "▤", "below": "↳"}
FILLS = {"page": "#BCCFF2", "section": "#E3EAF7", "document": "#E3EAF7", "below": "#F4F4F4", "stale": "#FBECC6"}


def write_workbook(directory: Directory, stream: BinaryIO) -> None:
    content = BytesIO()  # a zip file is written with seeks, which a pipe lacks
    with Workbook(content, {"constant_memory": True}) as workbook:
        created = datetime.fromisoformat(directory.built) if directory.built else None
        workbook.set_properties({"title": directory_title(directory), "created": created})
        sheets = _Sheets(workbook, directory)
        sheets.comparison()
        sheets.entries("pages", entry_rows(directory))
        sheets.entries("unfiled", unfiled_rows(directory))
        sheets.sites()
    stream.write(content.getbuffer())


class _Sheets:
    def __init__(self, workbook: Workbook, directory: Directory) -> None:
        self._workbook, self._directory = workbook, directory
        self._words = wording(directory.language)
        self._sites, self._labels = listed_sites(directory), site_labels(directory.sites)
        self._header = workbook.add_format({"bold": True, "align": "center", "text_wrap": True, "bg_color": "#EFECE4"})
        self._cell_format = cache(self._new_cell_format)

    def comparison(self) -> None:
        if len(self._sites) > MAX_COLUMNS - 2:
            raise MokujiError(f"Excel has no room for {len(self._sites):,} sites side by side; export CSV")
        sheet = self._workbook.add_worksheet(self._words["compare"])
        self._legend(sheet)
        columns = {site.id: column for column, site in enumerate(self._sites, start=2)}
        headings = [(self._words["topic"], 40), (self._words["sites"], 9)]
        sheet.set_row(TABLE_TOP, 60)  # four lines of a site's name
        self._head(sheet, TABLE_TOP, headings + [(self._labels[site.id], 16) for site in self._sites])
        sheet.freeze_panes(TABLE_TOP + 1, 1)
        for row, (covered, above) in enumerate(topic_rows(coverage(self._directory)), start=TABLE_TOP + 1):
            _write(sheet, row, [topic_path(self._directory, covered.node, above), len(covered.cells)])
            for site, cell in covered.cells.items():
                sheet.write_number(row, columns[site], cell.pages, self._cell_format(cell.found, _stale_since(cell)))

    def entries(self, name: str, rows: Iterable[EntryRow]) -> None:
        reason = cache(partial(reason_in, self._directory.language))
        widths = {"topic": 32, "title": 48, "site": 32, "address": 48, "kind": 12, "date": 12, "reason": 60}
        records = (
            (r["topic"], r["title"], r["site_label"], r["url"], self._words[r["kind"]], r["date"], reason(r["reason"]))
            for r in rows
        )
        self._list(name, widths, records)

    def sites(self) -> None:
        widths = {"site": 40, "address": 48, "pages": 10, "crawlDate": 12, **dict.fromkeys(ROLES, 12)}
        records = (
            (self._labels[s.id], web_url(s.url), s.pages, s.crawled[:10], *(s.roles.get(role, 0) for role in ROLES))
            for s in self._sites
        )
        self._list("sites", widths, records)

    def _list(self, name: str, widths: dict[str, int], records: Iterable[Sequence[object]]) -> None:
        sheet = self._workbook.add_worksheet(self._words[name])
        self._head(sheet, 0, [(self._words[key], width) for key, width in widths.items()])
        sheet.freeze_panes(1, 0)
        link_column, row = list(widths).index("address"), 0
        for row, record in enumerate(records, start=1):
            if row == MAX_ROWS:
                raise MokujiError(f"Excel has no room for more than {MAX_ROWS - 1:,} pages; export CSV")
            _write(sheet, row, record)
            if row <= MAX_LINKS and 0 < len(url := str(record[link_column])) <= MAX_LINK_LENGTH:
                sheet.write_url(row, link_column, url, string=url)
        sheet.autofilter(0, 0, row, len(widths) - 1)

    def _head(self, sheet: Worksheet, row: int, headings: list[tuple[str, int]]) -> None:
        for column, (text, width) in enumerate(headings):
            sheet.set_column(column, column, width)
            sheet.write_string(row, column, inert_text(text), self._header)

    def _legend(self, sheet: Worksheet) -> None:
        sheet.write_string(0, 0, self._words["legend"])
        texts = {found: f"{mark} {self._words[found]}".strip() for found, mark in MARKS.items()}
        for column, (kind, text) in enumerate({**texts, "stale": self._words["stale"]}.items(), start=2):
            style = self._workbook.add_format({"bg_color": FILLS[kind], "align": "center", "shrink": True})
            sheet.write_string(1, column, text.format(n=STALE_YEARS), style)

    def _new_cell_format(self, found: str, stale_since: str) -> Format:
        number = (f'"{MARKS[found]}"' if MARKS[found] else "") + "0" + (f'" ({stale_since})"' if stale_since else "")
        colours = {"bg_color": FILLS["stale" if stale_since else found], "border": 1, "border_color": "#FFFFFF"}
        return self._workbook.add_format({"num_format": number, "align": "center", **colours})


def _stale_since(cell: Cell) -> str:
    return cell.newest[:4] if cell.stale else ""


def _write(sheet: Worksheet, row: int, record: Sequence[object]) -> None:
    """By type, since the library's own `write` takes text that begins with "=" for a formula."""
    for column, value in enumerate(record):
        if isinstance(value, int):
            sheet.write_number(row, column, value)
        elif value:
            sheet.write_string(row, column, inert_text(str(value)))
