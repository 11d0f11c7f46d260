"""From a draft to the published files: edits applied, changes recorded."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from analysis.changes import Change, Snapshot, snapshot
from analysis.directory import Directory, Entry, walk
from analysis.edits.apply import Applied, apply_edits
from analysis.feed import FEED, atom_feed
from analysis.history import HISTORY, Hidden, changes_since, load_history, newest, record, start_track
from analysis.publish.page import write_page
from analysis.state import PUBLISHED
from crawler.output import replace_file

MAX_PUBLISHED_CHANGES = 2000


def publish(draft: Directory, output: Path) -> Applied:
    """The caller holds the build lock."""
    applied = apply_edits(draft, output)
    current, now = snapshot(applied.directory), datetime.now(UTC)
    history = load_history(output)
    track = history.tracks.get(draft.method) or start_track(current, now)
    changes = changes_since(track, current)
    recorded = [*changes, *(change for update in track.updates for change in update.changes)]
    track = record(track, changes, current, _hidden(draft, applied, current, recorded, output), now)
    history.method, history.tracks[draft.method] = draft.method, track

    updates = newest(track.updates, MAX_PUBLISHED_CHANGES)
    files = {
        HISTORY: msgspec.json.encode(history),
        FEED: atom_feed(track, updates, applied.directory.language),
        PUBLISHED: msgspec.json.encode(applied.directory) + b"\n",
    }
    with _staged(files, output):
        write_page(output, applied.directory, updates)
    return applied


def _hidden(draft: Directory, applied: Applied, current: Snapshot, recorded: list[Change], output: Path) -> Hidden:
    """Whatever the edits keep out of the directory, or would if it were still there."""
    if not recorded:
        return Hidden(set(), set())
    drafted = snapshot(draft).by_identity()
    pages = drafted.keys() - current.by_identity().keys()
    departed = {(c.site_id, c.key): c for c in recorded if c.subject == "page" and (c.site_id, c.key) not in drafted}
    if departed:
        trial = Directory(method=draft.method, sites=draft.sites)
        for page in departed.values():
            entry = Entry(url=page.url, site=page.site, title=page.title, site_id=page.site_id, key=page.key)
            trial.unfiled.setdefault(page.site_id, []).append(entry)
        pages |= departed.keys() - snapshot(apply_edits(trial, output).directory).by_identity().keys()
    topics = {node.id for node, _ in walk(draft.roots)} - current.paths.keys() - applied.merged.keys()
    return Hidden(pages, topics | applied.hidden_topics)


@contextmanager
def _staged(files: Mapping[str, bytes], output: Path) -> Iterator[None]:
    """Put the files in place only once they and the block's own are written, so that a full disk changes none."""
    waiting = {output / "state" / f"{Path(name).name}.staged": name for name in files}
    try:
        for path, name in waiting.items():
            replace_file(path, files[name])
        yield
        for path, name in waiting.items():
            path.replace(output / name)
    finally:
        for path in waiting:
            path.unlink(missing_ok=True)
