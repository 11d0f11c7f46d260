"""`mokuji changes`: what changed in the directory."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

import click
import msgspec

from analysis.changes import Update
from analysis.feed import headline, whereabouts
from analysis.history import FORMAT, load_history
from analysis.state import not_built
from crawler.commandline import complain, printable
from crawler.output import output_folder

DEFAULT_DAYS = 7
UNITS = {"h": "hours", "d": "days", "w": "weeks"}


def parse_since(_context: click.Context, _option: click.Parameter, value: str | None) -> datetime | None:
    if value is None:
        return None
    text = unicodedata.normalize("NFKC", value).strip()
    try:
        if span := re.fullmatch(r"(\d{1,4}) ?([hdw])", text.lower()):
            return datetime.now(UTC) - timedelta(**{UNITS[span[2]]: int(span[1])})
        if day := re.fullmatch(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?", text):
            text = f"{day[1]}-{day[2]:0>2}-{day[3]:0>2}"
        return datetime.fromisoformat(text).astimezone(UTC)
    except (ValueError, OverflowError):
        raise click.BadParameter(f"{value!r} is neither a date (2026-04-01) nor a span (36h, 7d, 2w)") from None


@click.command("changes")
@click.option("--since", metavar="WHEN", callback=parse_since, help="A date or time (local), or a span: 36h, 7d, 2w.")
@click.option("--last", is_flag=True, help="Only the latest build or edit that changed anything.")
@click.option("--all", "everything", is_flag=True, help="All that the history holds.")
@click.option("--format", "format_", type=click.Choice(["text", "json"]), default="text", show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Short for --format json.")
def command(since: datetime | None, last: bool, everything: bool, format_: str, as_json: bool) -> None:
    """List the pages and topics that were added, removed, moved and retitled.

    Shows the last seven days, newest first, or the latest changes if they are older.

    \b
    Examples:
      mokuji changes
      mokuji changes --since 2026-04-01 --format json
    """
    if bool(since) + last + everything > 1:
        raise click.UsageError("give only one of --since, --last and --all")
    output = output_folder()
    history = load_history(output)
    if history.method not in history.tracks:
        raise not_built(output)
    track = history.tracks[history.method]
    start = since or datetime.now(UTC) - timedelta(days=DEFAULT_DAYS)
    updates = [update for update in track.updates if everything or _reaches(start, update.time)]
    if last or not (updates or since):
        updates = track.updates[:1]
    if track.forgotten and not (last or everything) and _reaches(start, track.forgotten):
        complain(f"changes made up to {_local(track.forgotten)} are no longer kept")
    if as_json or format_ == "json":
        click.echo(msgspec.json.format(msgspec.json.encode({"format": FORMAT, "updates": updates})))
    else:
        click.echo("\n".join(map(printable, _lines(updates))) or "No changes.")


def _reaches(start: datetime, time: str) -> bool:
    return datetime.fromisoformat(time) >= start.replace(microsecond=0)


def _local(time: str) -> str:
    return f"{datetime.fromisoformat(time).astimezone():%Y-%m-%d %H:%M %Z}"


def _lines(updates: list[Update]) -> Iterator[str]:
    for update in updates:
        total = len(update.changes) + update.omitted
        yield f"{_local(update.time)}: {total:,} {'change' if total == 1 else 'changes'}"
        for change in update.changes:
            yield f"  {headline(change)}  [{whereabouts(change)}]  {change.url}".rstrip()
        if update.omitted:
            yield f"  and {update.omitted:,} more, past the history's limit"
