"""The record of changes: bounded in size, and free of whatever the editor hides."""

import uuid
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from analysis.changes import Change, Snapshot, Update, compare
from analysis.state import read_state

FORMAT = 1
HISTORY = "state/history.json"
KEPT_DAYS = 31
KEPT_UPDATES = 10  # however old they are
MAX_CHANGES = 20_000


class Track(Struct, kw_only=True):
    """One method's record. The snapshot shares a file with the updates, so a killed build cannot part them."""

    id: str
    started: str
    count: int = 0  # of updates ever made
    updates: list[Update] = []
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


def start_track(current: Snapshot, now: datetime) -> Track:
    """A first build is where the record starts, not a change."""
    content = msgspec.json.encode(current)
    id_ = uuid.uuid5(uuid.NAMESPACE_URL, content.decode())
    return Track(id=str(id_), started=timestamp(now), snapshot=msgspec.Raw(content))


def changes_since(track: Track, current: Snapshot) -> list[Change]:
    return compare(msgspec.json.decode(track.snapshot, type=Snapshot), current)


def record(track: Track, changes: list[Change], current: Snapshot, hidden: Hidden, now: datetime) -> Track:
    """The track with these changes added, and with every trace of what is hidden struck out for good."""
    published = set(current.by_identity())
    updates = [Update(number=track.count + 1, time=timestamp(now), changes=changes), *track.updates]
    updates = [replace(update, changes=_without(update.changes, hidden, published)) for update in updates]
    count = track.count + bool(updates[0].changes)
    updates = [update for update in updates if update.changes]
    if count > track.count:  # so an unchanged rebuild changes nothing
        oldest = timestamp(now - timedelta(days=KEPT_DAYS))
        updates = updates[:KEPT_UPDATES] + [update for update in updates[KEPT_UPDATES:] if update.time >= oldest]
    snapshot = msgspec.Raw(msgspec.json.encode(current))
    return replace(track, count=count, updates=newest(updates, MAX_CHANGES), snapshot=snapshot)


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
        page = (change.site_id, change.key)
        if page in hidden.pages or change.id in hidden.topics:
            continue
        if not any(step.id in hidden.topics for step in (*change.path, *change.old_path)):
            kept.append(change)
        elif page in published and change.action != "moved":  # it stands elsewhere too
            kept.append(replace(change, path=[]))
    return kept
