"""The record of changes: bounded in size, and free of whatever the editor hides."""

import uuid
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from analysis.changes import Cause, Change, Snapshot, Update, combine, compare, join_new_addresses
from analysis.state import read_state

FORMAT = 1
HISTORY = "state/history.json"
SITTING = timedelta(hours=1)  # edits closer together than this make one update
MAX_UPDATES = 40  # more than a month of nightly builds
MAX_CHANGES = 20_000


class Track(Struct, kw_only=True):
    """One method's record. The snapshot shares a file with the updates, so a killed build cannot part them."""

    id: str
    started: str  # when the crawls behind its first build finished
    count: int = 0  # of updates ever made
    updates: list[Update] = []
    forgotten: str = ""  # the time of the latest update that had to make room
    snapshot: msgspec.Raw  # of the directory as last published; decoded only to compare


class History(Struct):
    format: int = FORMAT
    method: str = ""  # of the published directory
    tracks: dict[str, Track] = {}  # by method, so that trying another is no change


class Hidden(NamedTuple):
    pages: set[tuple[str, str]]  # site id and key
    topics: set[str]


def load_history(output: Path) -> History:
    return read_state(output / HISTORY, History, FORMAT, "delete it to start the record of changes anew") or History()


def start_track(current: Snapshot, started: str) -> Track:
    """A first build is where the record starts, not a change."""
    content = msgspec.json.encode(current)
    id_ = uuid.uuid5(uuid.NAMESPACE_URL, content.decode())
    return Track(id=str(id_), started=started, snapshot=msgspec.Raw(content))


def changes_since(track: Track, current: Snapshot) -> list[Change]:
    return compare(msgspec.json.decode(track.snapshot, type=Snapshot), current)


def record(
    track: Track, changes: list[Change], current: Snapshot, hidden: Hidden, now: datetime, cause: Cause
) -> Track:
    """The track with these changes added, and with every trace of what is hidden struck out for good."""
    published = set(current.by_identity()) if hidden.topics else set()
    updates = [replace(update, changes=_without(update.changes, hidden, published)) for update in track.updates]
    updates = [update for update in updates if update.changes]
    count = track.count
    if changes := _without(changes, hidden, published):
        if updates and cause == updates[0].cause == "edit" and updates[0].time >= timestamp(now - SITTING):
            earlier = updates.pop(0)
            latest = replace(earlier, time=timestamp(now), changes=combine(earlier.changes, changes))
        else:
            count += 1
            changes = join_new_addresses(changes) if cause == "build" else changes
            latest = Update(number=count, time=timestamp(now), cause=cause, changes=changes)
        updates = [latest, *updates] if latest.changes else updates
    kept = newest(updates[:MAX_UPDATES], MAX_CHANGES)
    forgotten = updates[len(kept)].time if len(kept) < len(updates) else track.forgotten
    encoded = msgspec.Raw(msgspec.json.encode(current))
    return replace(track, count=count, updates=kept, forgotten=forgotten, snapshot=encoded)


def newest(updates: Iterable[Update], limit: int) -> list[Update]:
    """The latest `limit` changes. An update that is cut short says by how many."""
    kept = []
    for update in updates:
        if limit <= 0:
            break
        cut = max(0, len(update.changes) - limit)
        kept.append(replace(update, changes=update.changes[:limit], omitted=update.omitted + cut))
        limit -= len(update.changes)
    return kept


def timestamp(time: datetime) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ")


def _without(changes: list[Change], hidden: Hidden, published: set[tuple[str, str]]) -> list[Change]:
    if not hidden.pages and not hidden.topics:
        return changes
    kept = []
    for change in changes:
        if change.page in hidden.pages or change.id in hidden.topics:
            continue
        if (change.site_id, change.old_key) in hidden.pages:
            change = replace(change, action="added", old_path=[], old_url="", old_key="")
        if not any(step.id in hidden.topics for step in (*change.path, *change.old_path)):
            kept.append(change)
        elif change.page in published and change.action != "moved":  # it stands elsewhere too
            kept.append(replace(change, path=[]))
    return kept
