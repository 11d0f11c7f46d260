import feedparser
import pytest
from lxml import etree

from analysis.edits.read import FILE_NAME
from analysis.history import MAX_UPDATES, load_history
from analysis.publication import publish
from crawler.errors import MokujiError
from tests.support.drafts import directory, page, topic

ATOM = "{http://www.w3.org/2005/Atom}"


def drafted(news="a/1 b/1", *others, **fields):
    return directory(topic("News", news, id="n"), *others, **fields)


def published(output):
    return {path.name: path.read_bytes() for path in output.iterdir() if path.is_file() and path.name != FILE_NAME}


def headlines(output):
    return [entry.title for entry in feedparser.parse(output / "feed.atom").entries]


def hide(output, subject):
    (output / FILE_NAME).write_text(f"edits:\n  - hide: '{subject}'\n")


def assert_absent(output, word):
    """The page gets its changes from the history, and may hold them packed."""
    assert word not in repr(load_history(output).tracks["topics"].updates)
    assert [name for name, content in published(output).items() if word.encode() in content] == []


def test_the_feed_is_atom_and_its_entries_keep_their_ids(tmp_path):
    title = '<b>R&D</b> "新着"\x0b]]>'
    publish(drafted(), tmp_path, "build")
    assert headlines(tmp_path) == []
    publish(drafted([page("a/1"), page("a/2?x=1&y=2", title)], topic("Map", "c/m", id="m")), tmp_path, "build")
    feed = feedparser.parse(tmp_path / "feed.atom")
    assert (feed.bozo, feed.version) == (False, "atom10")
    assert [(entry.title, entry.link) for entry in feed.entries] == [
        ("Topic added: Map", "index.html#m"),
        ('Page added: <b>R&D</b> "新着" ]]>', "https://a.example/2?x=1&y=2"),
        ("Page added: Title of c/m", "https://c.example/m"),
        ("Page removed: Title of b/1", "index.html#n"),
    ]
    assert {entry.title_detail.type for entry in feed.entries} == {"text/plain"}
    root = etree.parse(tmp_path / "feed.atom").getroot()
    assert root.findtext(f"{ATOM}author/{ATOM}name")
    for element in (root, *root.iter(f"{ATOM}entry")):  # RFC 4287, sections 4.1.1 and 4.1.2
        assert [len(element.findall(ATOM + tag)) for tag in ("id", "title", "updated")] == [1, 1, 1]
        assert len(element.findall(f"{ATOM}link[@rel='alternate']")) == 1

    publish(drafted(), tmp_path, "build")
    later = feedparser.parse(tmp_path / "feed.atom")
    assert later.feed.id == feed.feed.id
    assert [entry.id for entry in later.entries[4:]] == [entry.id for entry in feed.entries]
    assert len({entry.id for entry in later.entries}) == 8


def test_trying_the_other_method_is_no_change_and_loses_none(tmp_path):
    publish(drafted(), tmp_path, "build")
    publish(drafted("a/1 b/1 c/1"), tmp_path, "build")
    before = published(tmp_path)
    publish(directory(topic("Other", "a/1", id="p"), method="paper"), tmp_path, "build")
    assert headlines(tmp_path) == []
    publish(drafted("a/1 b/1 c/1"), tmp_path, "build")
    assert published(tmp_path) == before


@pytest.mark.parametrize("leaves", ["never", "before it is hidden", "as it is hidden"])
def test_a_hidden_page_leaves_the_older_records_too(tmp_path, leaves):
    publish(drafted(), tmp_path, "build")
    publish(drafted("a/1 b/1 a/secret c/1"), tmp_path, "build")
    if leaves == "before it is hidden":
        publish(drafted("a/1 b/1 c/1"), tmp_path, "build")
    assert "Page added: Title of a/secret" in headlines(tmp_path)
    hide(tmp_path, "https://a.example/secret")
    publish(drafted("a/1 b/1 a/secret c/1" if leaves == "never" else "a/1 b/1 c/1"), tmp_path, "build")
    assert headlines(tmp_path) == ["Page added: Title of c/1"]
    assert_absent(tmp_path, "secret")


@pytest.mark.parametrize("hidden", ["as it moves", "afterwards"])
def test_a_hidden_address_is_not_told_as_a_moved_pages_old_one(tmp_path, hidden):
    publish(drafted([page("a/secret", "Staff")]), tmp_path, "build")
    if hidden == "afterwards":
        publish(drafted([page("a/staff", "Staff")]), tmp_path, "build")
        assert headlines(tmp_path) == ["Page moved: Staff"]
    hide(tmp_path, "https://a.example/secret")
    publish(drafted([page("a/staff", "Staff")]), tmp_path, "build")
    assert headlines(tmp_path) == ["Page added: Staff"]
    assert_absent(tmp_path, "secret")


def test_a_hidden_topic_leaves_with_all_that_was_ever_below_it(tmp_path):
    def secret(pages):
        return topic("Top-secret", pages, topic("More secrets", "b/secret", id="t"), id="s")

    publish(drafted(), tmp_path, "build")
    publish(drafted("b/1", secret("a/1 a/secret a/old-secret")), tmp_path, "build")
    publish(drafted("a/1 b/1 c/1", secret("a/secret")), tmp_path, "build")
    hide(tmp_path, "[#s]")
    publish(drafted("a/1 b/1 c/1", secret("a/secret")), tmp_path, "edit")
    assert headlines(tmp_path) == ["Page added: Title of c/1"]
    assert_absent(tmp_path, "secret")


def test_a_page_that_comes_to_be_held_leaves_without_a_trace(tmp_path):
    draft = drafted("a/1 b/1 a/secret")
    publish(drafted(), tmp_path, "build")
    publish(draft, tmp_path, "build")
    draft.roots[0].children[0].pages[2].held = "looks like a personal roster"
    publish(draft, tmp_path, "build")
    assert_absent(tmp_path, "secret")


def test_disk_use_is_flat_though_every_build_changes_something(tmp_path):
    sizes = []
    for number in range(100, 110 + MAX_UPDATES):
        publish(drafted([page("a/1", f"Title {number}")]), tmp_path, "build")
        sizes.append(sum(path.stat().st_size for path in tmp_path.rglob("*") if path.is_file()))
    per_update = (sizes[10] - sizes[0]) / 10
    assert sizes[-1] - sizes[MAX_UPDATES] < per_update


def test_a_mistaken_edits_file_publishes_nothing(tmp_path):
    publish(drafted(), tmp_path, "build")
    before = published(tmp_path)
    (tmp_path / FILE_NAME).write_text("edits:\n  - hid: [")
    with pytest.raises(MokujiError):
        publish(drafted("a/1 b/1 a/secret"), tmp_path, "build")
    assert published(tmp_path) == before
