from datetime import UTC, datetime, timedelta

from analysis import history
from analysis.changes import snapshot
from analysis.history import Hidden, changes_since, record, start_track, timestamp
from tests.support.drafts import directory, topic

START = datetime(2026, 4, 1, tzinfo=UTC)


def news(pages):
    return snapshot(directory(topic("News", pages, id="n")))


def after(*steps):
    """Each step is (hours since the start, cause, the pages under News)."""
    track = start_track(news(""), timestamp(START))
    for hours, cause, pages in steps:
        current = news(pages)
        now = START + timedelta(hours=hours)
        track = record(track, changes_since(track, current), current, Hidden(set(), set()), now, cause)
    return track


def keys(track):
    return [[change.key for change in update.changes] for update in track.updates]


def test_an_unchanged_rebuild_changes_nothing_however_late():
    assert after((1, "build", "a/1"), (9999, "build", "a/1")) == after((1, "build", "a/1"))


def test_the_record_stops_growing_and_knows_what_it_has_forgotten():
    track = after(*((24 * day, "build", f"a/{day}") for day in range(42)))
    assert [update.number for update in track.updates] == list(range(42, 2, -1))
    assert track.forgotten == "2026-04-02T00:00:00Z"


def test_past_the_limit_the_oldest_changes_go_and_are_counted(monkeypatch):
    monkeypatch.setattr(history, "MAX_CHANGES", 3)
    track = after((1, "build", "a/1"), (2, "build", "a/1 a/2 a/3 a/4"), (3, "build", "a/1 a/2 a/3 a/4 a/5"))
    assert keys(track) == [["/5"], ["/2", "/3"]]
    assert track.updates[1].omitted == 1


def test_one_sittings_edits_make_one_update_and_an_undone_edit_none():
    steps = [(1, "build", "a/1"), (1.1, "edit", "a/1 a/2"), (1.2, "edit", "a/1 a/2 a/3")]
    assert keys(after(*steps)) == [["/2", "/3"], ["/1"]]
    assert keys(after(*steps, (1.3, "edit", "a/1"))) == [["/1"]]
    assert keys(after(*steps, (5, "edit", "a/1 a/2"))) == [["/3"], ["/2", "/3"], ["/1"]]
