from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from analysis.changes import combine, compare, join_new_addresses, snapshot
from analysis.feed import headline, whereabouts
from tests.support.drafts import directory, page, topic


def told(before, after):
    changes = join_new_addresses(compare(snapshot(before), snapshot(after)))
    return [f"{headline(c)} [{whereabouts(c)}]" for c in changes]


def test_pages_are_added_removed_moved_and_retitled():
    before = directory(topic("News", "a/1 a/2 a/3", id="n"), unfiled="b/4")
    after = directory(topic("News", [page("a/1", "New title"), page("b/4"), page("c/5")], id="n"), unfiled="a/3")
    assert told(before, after) == [
        "Page retitled: Title of a/1 → New title [a.example: Top > News]",
        "Page moved: Title of b/4 [b.example: (unfiled) → Top > News]",
        "Page added: Title of c/5 [c.example: Top > News]",
        "Page moved: Title of a/3 [a.example: Top > News → (unfiled)]",
        "Page removed: Title of a/2 [a.example: Top > News]",
    ]


def test_a_section_is_not_called_a_page():
    section = page("a/#map", "Map")
    section.kind = "section"
    assert told(directory(topic("X", [section], id="x")), directory(topic("X", id="x"))) == [
        "Section removed: Map [a.example: Top > X]"
    ]


def test_what_goes_along_with_a_topic_has_not_changed():
    bus = topic("Bus", "a/2", id="b")
    before = directory(topic("Map", "a/1", bus, id="m"), topic("Old", id="o"))
    after = directory(topic("About", "", topic("Access", "a/1", bus, id="m"), id="a"))
    assert told(before, after) == [
        "Topic added: About [Top]",
        "Topic moved: Access [Top → Top > About]",
        "Topic retitled: Map → Access [Top > About]",
        "Topic removed: Old [Top]",
    ]


def test_a_new_order_or_a_sites_new_address_is_no_change():
    moved = page("a/1")
    moved.url, moved.site = "https://www.a.example/1", "Alpha"
    assert told(directory(topic("X", "a/1 b/1", id="x")), directory(topic("X", [page("b/1"), moved], id="x"))) == []


def test_a_page_that_changes_address_has_moved_where_its_title_tells_which_it_was():
    before = [page("a/map.html", "Map"), page("a/1", "Notice"), page("a/2", "Notice"), page("a/jobs", "Jobs")]
    after = [page("a/map/", "Map"), page("a/3", "Notice"), page("b/jobs", "Jobs")]
    changes = told(directory(topic("X", before, id="x")), directory(topic("X", after, id="x")))
    assert changes[0] == "Page moved: Map [a.example: Top > X; was at https://a.example/map.html]"
    assert [change.split()[1] for change in changes[1:]] == ["added:"] * 2 + ["removed:"] * 3


def placed(state):
    """One page, in topic X or Y under title s or t, or absent."""
    return snapshot(directory(*(topic(x, [page("a/1", state[1])] if state[:1] == x else [], id=x) for x in "XY")))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["Xs", "Xt", "Ys", "Yt", ""]), min_size=3, max_size=6))
def test_combined_changes_are_those_from_first_to_last(states):
    net = []
    for before, after in pairwise(states):
        net = combine(net, compare(placed(before), placed(after)))

    def gist(changes):
        return sorted(
            (c.action, c.old_title, c.old_path, c.path if c.action in ("added", "moved") else c.title) for c in changes
        )

    assert gist(net) == gist(compare(placed(states[0]), placed(states[-1])))
