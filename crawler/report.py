"""What a crawl has to say for itself: how it ended, and all that it skipped."""

from collections.abc import Iterable
from datetime import UTC, datetime

from msgspec import Struct

from crawler.errors import Exit

EXAMPLES_KEPT = 5
BROKEN_LINKS_KEPT = 1000


class Skipped(Struct):
    count: int = 0
    examples: list[str] = []


class BrokenLink(Struct):
    url: str
    answer: str
    linked_from: str


class Report(Struct):
    outcome: Exit = Exit.DONE
    ended: str = ""
    problems: list[str] = []  # why the outcome is not DONE
    notes: list[str] = []
    repeats_notes: bool = False  # the crawl before had the same ones
    pages: int = 0
    waiting: int = 0  # addresses queued
    requests: int = 0
    unchanged: int = 0
    skipped: dict[str, Skipped] = {}
    broken: list[BrokenLink] = []
    broken_count: int = 0

    def skip(self, reason: str, url: str, count: int = 1) -> None:
        skipped = self.skipped.setdefault(reason, Skipped())
        skipped.count += count
        if len(skipped.examples) < EXAMPLES_KEPT:
            skipped.examples.append(url)

    def broken_link(self, link: BrokenLink) -> None:
        self.broken_count += 1
        if len(self.broken) < BROKEN_LINKS_KEPT:
            self.broken.append(link)

    def fall_short(self, problem: str) -> None:
        self.outcome = Exit.PARTIAL
        self.problems.append(problem)

    def fail(self, problem: str, outcome: Exit = Exit.FAILED) -> None:
        self.outcome, self.problems, self.ended = outcome, [problem], now()
        self.pages = 0

    @property
    def verdict(self) -> str:
        return {Exit.DONE: "done", Exit.PARTIAL: "partly done", Exit.LOCKED: "locked"}.get(self.outcome, "failed")

    @property
    def message(self) -> str:
        return "; ".join(self.problems + self.notes)


def overall(reports: Iterable[Report]) -> Exit:
    outcomes = {report.outcome for report in reports}
    if len(outcomes) == 1:
        return outcomes.pop()
    return Exit.PARTIAL if outcomes & {Exit.DONE, Exit.PARTIAL} else Exit.FAILED


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def days_since(moment: str) -> float:
    return (datetime.now(UTC) - datetime.fromisoformat(moment)).total_seconds() / 86400
