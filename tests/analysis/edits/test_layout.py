"""What is hidden or held stays out of the published files."""

import pytest

from analysis.topics.reasons import Reason
from tests.support.drafts import directory, page
from tests.support.editing import built, entry_of, named, node_of, public_text, sample


@pytest.mark.parametrize(
    "edits",
    ["edits: [{hide: https://a.example/secret}]", "rules: [{hide: /secret*}]", "edits: [{hide: Confidential}]"],
)
def test_nothing_of_a_hidden_page_is_published_even_as_an_earlier_change(tmp_path, edits):
    built(tmp_path)
    draft = sample()
    draft.roots[0].children.append(named("Confidential", [page("a/secret", "Salaries")]))
    section, copy = page("a/secret#bonus", "Bonuses"), page("a/print", "Salaries (print)")
    section.kind, copy.reason = "section", Reason.DUPLICATE.of("Salaries")
    node_of(draft, "About").pages.append(section)
    draft.unfiled["a"].append(copy)
    entry_of(draft, "a/ir/2026.pdf").reason = Reason.DOCUMENT.of("Salaries")
    words = ["secret", "Salaries", "Bonuses", "Confidential"]

    built(tmp_path, draft=draft)
    assert all(word in (tmp_path / "feed.atom").read_text() for word in words)
    built(tmp_path, edits, draft)
    assert [word for word in words if word in public_text(tmp_path)] == []
    built(tmp_path)  # the page has left its site, which is not news either
    assert [word for word in words if word in public_text(tmp_path)] == []


def test_a_page_listed_elsewhere_outlives_its_hidden_topic(tmp_path):
    result = built(tmp_path, "edits: [{list: https://a.example/access, under: About}, {hide: Access}]")
    assert "a/access" in result.everything and "c/access" not in result.everything


@pytest.mark.parametrize(
    "later",
    [
        directory(named("News", "a/news a/history")),
        directory(named("About", "a/about"), named("News", "a/news a/history")),
        directory(named("About", "a/about"), named("News", "a/news"), named("History", "a/history")),
        directory(named("News", "a/news"), unfiled="a/history"),
    ],
    ids=["topic gone", "page refiled", "subtopic lifted out", "page unfiled"],
)
def test_no_later_build_brings_a_page_out_of_a_hidden_topic(tmp_path, later):
    built(tmp_path, "edits:\n- hide: About\n")
    for _ in range(2):
        assert built(tmp_path, draft=later).everything == {"a/", "b/", "c/", "a/news"}
    assert "a/history" in built(tmp_path, "edits:\n- hide: About\n- show: https://a.example/history", later).everything
    assert "a/history" in built(tmp_path, "", later).everything


def test_categories_bring_nothing_out_of_a_hidden_topic(tmp_path):
    built(tmp_path, "edits: [{hide: About}]")
    result = built(tmp_path, "categories: [History, {label: Us, words: about}]\nedits: [{hide: About}]")
    assert not {"a/history", "a/about"} & result.everything


def test_a_hidden_topic_is_not_merged_into_view(tmp_path):
    result = built(tmp_path, "edits: [{hide: Topics}, {merge: Topics, into: News}]")
    assert "show it first" in result.problems[0] and "c/topics" not in result.everything


def test_an_ambiguous_hide_hides_every_namesake(tmp_path):
    result = built(tmp_path, "edits: [{hide: Articles}]")
    assert result.shape == "About(History) News Topics Access" and "all are hidden" in result.problems[0]


def test_a_wholly_hidden_site_is_not_named(tmp_path):
    built(tmp_path, "rules: [{hide: /**, site: b.example}]")
    assert "b.example" not in public_text(tmp_path)


@pytest.mark.parametrize(
    ("edits", "published"),
    [
        ("", False),
        ("edits: [{move: https://a.example/about, to: News}]", False),
        ("rules: [{file: /about, under: News}]", False),
        ("edits: [{add: https://a.example/about, under: News}]", False),
        ("edits: [{admit: https://a.example/about}, {hide: https://a.example/about}]", False),
        ("edits: [{admit: https://a.example/about}]", True),
        ("rules: [{admit: /**, site: a.example}]", True),
    ],
)
def test_a_held_page_waits_to_be_let_in(tmp_path, edits, published):
    draft = sample()
    entry_of(draft, "a/about").held = Reason.ROSTER
    built(tmp_path, edits, draft)
    assert ("Title of a/about" in public_text(tmp_path)) == published
    assert '"held":"looks' not in public_text(tmp_path)
