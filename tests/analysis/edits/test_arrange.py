"""Edits to pages, and standing rules."""

import pytest

from tests.support.drafts import page
from tests.support.editing import built, entry_of, node_of, sample


def test_pages_are_moved_listed_retitled_and_added(tmp_path):
    result = built(
        tmp_path,
        """
        edits:
        - {move: [https://b.example/faq, https://a.example/access], to: About}
        - {list: https://a.example/history, under: News}
        - {retitle: https://a.example/history, to: Our story}
        - {unlist: https://c.example/access, from: Access}
        - {add: "https://elsewhere.example/x?y=1", title: A friend, under: News}
        """,
    )
    assert result.problems == []
    assert result.pages("About") == "a/about b/about b/faq a/access"
    assert result.pages("History") == "a/history b/history"
    assert [(entry.url, entry.title) for entry in node_of(result.directory, "News").pages[2:]] == [
        ("https://a.example/history", "Our story"),
        ("https://elsewhere.example/x?y=1", "A friend"),
    ]
    assert result.unfiled == "a/ir/ a/ir/2026.pdf c/access"
    assert "Access" not in result.shape
    assert entry_of(result.directory, "b/faq").reason == "filed by the editor"


@pytest.mark.parametrize(
    "address",
    ["http://a.example/ir/", "https://www.a.example/ir", "HTTPS://A.EXAMPLE/ir/index.html", "a.example/ir/"],
)
def test_a_page_is_found_however_its_address_is_typed(tmp_path, address):
    assert built(tmp_path, f"edits:\n- move: {address}\n  to: Access").pages("Access").endswith("a/ir/")


def test_moving_one_listing_leaves_the_other(tmp_path):
    result = built(
        tmp_path,
        """
        edits:
        - {list: https://a.example/about, under: News}
        - {move: https://a.example/about, from: News, to: Access}
        """,
    )
    assert ["a/about" in result.pages(label) for label in ("About", "News", "Access")] == [True, False, True]


def test_a_kept_page_stays_when_a_later_build_files_it_elsewhere(tmp_path):
    later = sample()
    node_of(later, "News").pages.append(node_of(later, "About").pages.pop(0))
    result = built(tmp_path, "edits: [{keep: https://a.example/about, under: About}]", later)
    assert (result.pages("About"), result.pages("News")) == ("b/about a/about", "a/news b/news")


def test_edits_follow_a_site_to_another_address(tmp_path):
    built(
        tmp_path,
        """
        rules: [{hide: /ir/**, site: "http://a.example/"}]
        edits: [{hide: "http://a.example/about"}, {retitle: "http://a.example/news", to: Kept}]
        """,
    )
    later = sample()
    later.sites[0].url, later.sites[0].name = "https://new.example/lab/", "new.example/lab"
    for name in built(tmp_path / "plain", "").everything:
        entry = entry_of(later, name)
        entry.url = entry.url.replace("a.example", "new.example/lab")
    for _ in range(2):
        result = built(tmp_path, draft=later)
        assert result.problems == []
        assert not {"a/about", "a/ir/"} & result.everything
        assert entry_of(result.directory, "a/news").title == "Kept"


@pytest.mark.parametrize(
    "where",
    [
        "file: /ir/**, site: a.example",
        "file: /ir/, site: A",
        "file: ／ir／＊＊, site: 'https://a.example/about'",
        "file: 'https://a.example/ir/**'",
        "file: a.example/ir/**",
    ],
)
def test_a_rule_makes_its_topic_and_covers_future_pages_of_its_site(tmp_path, where):
    assert built(tmp_path, f"rules: [{{{where}, under: About / IR情報}}]").pages("IR情報") == "a/ir/ a/ir/2026.pdf"
    later = sample()
    node_of(later, "News").pages += [page("a/ir/new/2027.pdf"), page("b/ir/"), page("a/iris")]
    result = built(tmp_path, draft=later)
    assert result.pages("IR情報") == "a/ir/ a/ir/2026.pdf a/ir/new/2027.pdf"
    assert result.shape.startswith("About(History IR情報)")


def test_a_later_rule_wins_and_an_edit_to_the_page_wins_over_both(tmp_path):
    result = built(
        tmp_path,
        """
        rules:
        - hide: /news/**
        - {show: /news/*, site: a.example}
        - {file: "*.pdf", under: News}
        - {file: /ir/**, under: About}
        edits:
        - show: https://b.example/news
        - {move: https://a.example/ir/, to: Access}
        """,
    )
    assert (result.pages("News"), result.pages("Articles")) == ("b/news", "a/news/1 a/news/2")
    assert result.pages("About").endswith("a/ir/2026.pdf") and result.pages("Access").endswith("a/ir/")


def test_a_rule_leaves_a_finer_place_inside_its_topic(tmp_path):
    assert built(tmp_path, "rules: [{file: /news/**, under: News}]").pages("Articles") == "a/news/1 a/news/2"


def test_a_rule_can_name_a_topic_as_the_edits_leave_it(tmp_path):
    result = built(tmp_path, "rules: [{file: /faq, under: Map}]\nedits: [{rename: Access, to: Map}]")
    assert (result.pages("Map"), result.shape.count("Map")) == ("a/access c/access b/faq", 1)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [("hide: /ir/**, site: z.example", "there is no site z.example"), ("hide: Access", "Access is a topic")],
)
def test_a_rule_that_can_cover_nothing_is_reported(tmp_path, rule, cause):
    (problem,) = built(tmp_path, f"rules: [{{{rule}}}]").problems
    assert cause in problem
