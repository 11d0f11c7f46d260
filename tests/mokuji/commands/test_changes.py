import json

import pytest

from analysis.history import HISTORY
from analysis.publication import publish
from tests.support.drafts import directory, page, topic


@pytest.fixture
def changed(mokuji):
    """Page 1 came in 2020, and page 2 today."""
    for pages in ([], [page("a/1")], [page("a/1"), page("a/2", "新着\x1b[2J")]):
        publish(directory(topic("News", [page("b/0"), *pages], id="n")), mokuji.output, "build")
    history = json.loads((mokuji.output / HISTORY).read_bytes())
    history["tracks"]["topics"]["updates"][1]["time"] = "2020-04-02T12:00:00Z"
    history["tracks"]["topics"]["forgotten"] = "2020-03-02T12:00:00Z"
    (mokuji.output / HISTORY).write_text(json.dumps(history))
    return mokuji


def test_text_shows_the_last_week_and_cannot_drive_the_terminal(changed):
    heading, line = changed("changes").stdout.splitlines()
    assert heading.endswith(": 1 change")
    assert line == "  Page added: 新着 [2J  [a.example: Top > News]  https://a.example/2"


@pytest.mark.parametrize(
    ("options", "keys"),
    [
        ("--all", "/2 /1"),
        ("--last", "/2"),
        ("--since 2020/4/1", "/2 /1"),
        ("--since 2w", "/2"),
        ("--since 2999-01-01", ""),
    ],
)
def test_json_holds_the_chosen_updates(changed, options, keys):
    updates = json.loads(changed("changes", "--format", "json", *options.split()).stdout)["updates"]
    assert [change["key"] for update in updates for change in update["changes"]] == keys.split()


def test_asking_for_more_than_is_kept_says_so(changed):
    assert "no longer kept" in changed("changes", "--since", "2020-03-01").stderr
    assert changed("changes", "--since", "2020-04-01").stderr == ""


def test_mistakes_are_named(mokuji):
    assert "run `mokuji build` first" in mokuji("changes", status=1).stderr
    assert "neither a date" in mokuji("changes", "--since", "04/01", status=2).stderr
