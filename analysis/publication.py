"""From a draft to the published files: edits applied, changes recorded."""

from datetime import UTC, datetime
from pathlib import Path

import msgspec

from analysis.changes import Cause, Change, Snapshot, snapshot
from analysis.directory import Directory, walk
from analysis.edits.apply import Applied, apply_edits
from analysis.edits.memory import save_memory
from analysis.feed import FEED, atom_feed
from analysis.history import HISTORY, Hidden, changes_since, load_history, newest, record, start_track
from analysis.publish.page import write_page
from analysis.state import DRAFT, PUBLISHED, staged
from crawler.output import replace_file

MAX_PUBLISHED_CHANGES = 2000


def publish(draft: Directory, output: Path, cause: Cause) -> Applied:
    """The caller holds the build lock."""
    applied = apply_edits(draft, output)
    current, now = snapshot(applied.directory), datetime.now(UTC)
    history = load_history(output)
    track = history.tracks.get(draft.method) or start_track(current, draft.built)
    changes = changes_since(track, current)
    recorded = [*changes, *(change for update in track.updates for change in update.changes)]
    track = record(track, changes, current, _hidden(draft, applied, current, recorded), now, cause)
    history.method, history.tracks[draft.method] = draft.method, track

    updates = newest(track.updates, MAX_PUBLISHED_CHANGES)
    with staged(output) as stage:
        if cause == "build":
            replace_file(stage / DRAFT, msgspec.json.encode(draft))
        save_memory(stage, applied.memory)
        replace_file(stage / HISTORY, msgspec.json.encode(history))
        replace_file(stage / PUBLISHED, msgspec.json.encode(applied.directory) + b"\n")
        replace_file(stage / FEED, atom_feed(track, updates, applied.directory))
        write_page(stage, applied.directory, updates, applied.merged)
    return applied


def _hidden(draft: Directory, applied: Applied, current: Snapshot, recorded: list[Change]) -> Hidden:
    """What the edits keep out of the directory, or would if it were still there."""
    named = {(change.site_id, key) for change in recorded for key in (change.key, change.old_key) if key}
    # A topic that went because all its pages are hidden may tell of them by its label.
    emptied = {
        node.id
        for node, _ in walk(draft.roots)
        if node.id not in current.paths
        and all(applied.conceals((e.site_id, e.key)) for below, _ in walk([node]) for e in below.pages)
    }
    return Hidden(set(filter(applied.conceals, named)), applied.hidden_topics | emptied)
