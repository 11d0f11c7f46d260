import pytest

from crawler.identity import Candidate, identify, own_text_length, signature
from tests.support.pages import read
from tests.support.web import html

LONG = "A paragraph that is long enough not to be equal by chance. " * 5


def aliases(site, redirects=None):
    readings = [read(markup, key) for key, markup in sorted(site.items())]
    candidates = [
        Candidate(key, n, 1, signature(key, r), b"", r.title, r.canonical, r.redirect, r.noindex, own_text_length(r))
        for n, (key, r) in enumerate(zip(sorted(site), readings, strict=True))
    ]
    identities = identify(candidates, redirects or {}, readings.__getitem__)
    assert set(identities.aliases.values()) <= set(identities.pages)
    return identities.aliases


def canonical(to):
    return f"<link rel=canonical href='{to}'>"


@pytest.mark.parametrize("other", ["/a/index.html", "/a/Default.aspx", "/a/index-j.html", "/a/?ref=menu", "/a//"])
def test_one_page_under_another_address(other):
    assert aliases({"/a/": html("A"), other: html("A")}) == {other: "/a/"}


def test_a_clock_or_counter_does_not_make_two_pages():
    site = {"/": html("Top", body="now 10:00:01"), "/index.php": html("Top", body="now 10:00:02")}
    assert aliases(site) == {"/index.php": "/"}


def test_an_index_html_that_differs_from_its_folder_is_a_page():
    assert aliases({"/": html("Entrance"), "/index.html": html("Contents")}) == {}


def test_short_pages_that_are_equal_by_chance_stay_apart():
    assert aliases({"/staff": html("準備中"), "/access": html("準備中")}) == {}
    assert aliases({"/staff": html("A", body=LONG), "/copy/x": html("A", body=LONG)}) == {"/copy/x": "/staff"}


def test_pages_that_differ_only_in_their_picture_stay_apart():
    assert aliases({f"/{n}": html("Photo", body=f"{LONG}<img src=p{n}.jpg>") for n in (1, 2)}) == {}


def test_a_true_canonical_names_the_page():
    page = html("A", body="text", head=canonical("/articles/a"))
    assert aliases({"/?p=1": page, "/articles/a": page}) == {"/?p=1": "/articles/a"}


def test_a_canonical_that_every_page_points_home_is_ignored():
    site = {key: html("One title", body=f"about {key}", head=canonical("/")) for key in ("/", "/a", "/b")}
    assert aliases(site) == {}


def test_page_two_is_not_page_one_whatever_its_canonical():
    site = {f"/news{q}": html("News", f"/{n}", head=canonical("/news")) for q, n in (("", "new"), ("?page=2", "old"))}
    assert aliases(site) == {}


def test_redirects_and_refreshes_chain_and_loops_end():
    site = {"/b": "<meta http-equiv=refresh content='0;url=/c'>", "/c": html("C")}
    assert aliases(site, {"/a": "/b", "/x": "/y", "/y": "/x"}) == {"/a": "/c", "/b": "/c"}
