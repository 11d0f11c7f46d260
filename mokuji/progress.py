"""The crawl as it runs and as it ended, for a terminal."""

import time
from collections.abc import Mapping, Sequence
from datetime import timedelta

from rich.console import Console, Group
from rich.live import Live
from rich.table import Column, Table
from rich.text import Text

from crawler.commandline import printable
from crawler.plan import Job
from crawler.report import Report

ROWS = 15


def progress_display(jobs: Sequence[Job], reports: Mapping[str, Report]) -> Live:
    began = time.monotonic()

    def picture() -> Group:
        running = [job for job in jobs if not reports[job.id].ended]
        pages = sum(report.pages for report in reports.values())
        elapsed = timedelta(seconds=int(time.monotonic() - began))
        busiest = sorted(running, key=lambda job: -reports[job.id].waiting)[:ROWS]
        headline = f"Crawling: {len(jobs) - len(running)} of {len(jobs)} sites done, {pages} pages, {elapsed}"
        rows = [(job.name, reports[job.id].pages, reports[job.id].waiting) for job in busiest]
        return Group(Text(headline, style="bold"), _table(("pages", "queued"), rows))

    return Live(get_renderable=picture, transient=True, refresh_per_second=2)


def show_summary(jobs: Sequence[Job], reports: Mapping[str, Report]) -> None:
    rows = []
    for job in jobs:
        report = reports[job.id]
        rows.append((job.name, report.pages, report.unchanged, report.broken_count, report.verdict))
    Console().print(_table(("pages", "unchanged", "broken links", "result"), rows))


def _table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> Table:
    table = Table("site", *(Column(heading, justify="right") for heading in headings), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))  # Text, or "[red]" in a name would be markup
    return table
