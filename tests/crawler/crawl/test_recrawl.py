import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.web import Answer, html, moved, text, with_etag

PAGES = {"/": html("Top", "a", "c"), "/a": html("A", "b"), "/b": html("B"), "/c": html("C")}
TITLES = {"/": "Top", "/a": "A", "/b": "B", "/c": "C"}
MAINTENANCE = html("メンテナンス中")
LONG_AGO = "2001-01-01T00:00:00+00:00"


def alter(mokuji, statement, *values):
    (path,) = mokuji.output.glob("sites/*.sqlite")
    with closing(sqlite3.connect(path)) as store, store:
        assert store.execute(statement, values).rowcount


def test_a_recrawl_is_conditional_silent_and_sees_changes(serve, mokuji):
    date = "Mon, 01 Jan 2001 00:00:00 GMT"
    site = serve({path: with_etag(page) for path, page in PAGES.items()})
    site.pages["/c"] = lambda r: Answer(
        304 if r.headers["If-Modified-Since"] else 200, html("C"), {"Last-Modified": date}
    )
    mokuji.crawl(site.url)
    site.pages |= {"/a": html("A2", "d"), "/d": html("D")}
    site.log.clear()
    done = mokuji("crawl")
    assert (done.stdout, done.stderr) == ("", "")
    assert {asked.path for asked in site.log if asked.status == 304} == {"/", "/c"}
    assert mokuji.pages(site) == {"/": "Top", "/a": "A2", "/c": "C", "/d": "D"}


@pytest.mark.parametrize("answer", [Answer(404), Answer(410), html("A", head="<meta name=robots content=noindex>")])
def test_a_page_goes_when_the_site_says_so(serve, mokuji, answer):
    site = serve(PAGES)
    mokuji.crawl(site.url)
    site.pages["/a"] = answer
    mokuji("crawl")
    assert set(mokuji.pages(site)) == {"/", "/c"}


def test_no_kind_of_outage_of_one_page_loses_it_or_those_behind_it(serve, mokuji):
    outages = [
        Answer(500),
        Answer(403),
        Answer(429, headers={"Retry-After": 0}),
        MAINTENANCE,
        html("A", "/", body="ただいまシステムの更新作業を行っております。"),
        "<b>Fatal error</b>: Uncaught Exception",
        text("Back in a moment"),
        Answer(200, ""),
        moved("/sorry", 302),
        moved("http://127.0.0.2:1/sorry", 302),
        Answer(200, "<title>half", {"Content-Length": 999, "Connection": "close"}),
        lambda request: request.connection.shutdown(2),
    ]
    sites = [serve(PAGES | {"/sorry": MAINTENANCE}) for _ in outages]
    mokuji.crawl(*(site.url for site in sites))
    before = mokuji.export("pages"), mokuji.export("anchors")
    for site, outage in zip(sites, outages, strict=True):
        site.pages["/a"] = outage
    lines = mokuji("crawl", status=3).stderr.splitlines()
    assert ["last good data stands for 1" in line for line in lines] == [True] * len(outages)
    assert (mokuji.export("pages"), mokuji.export("anchors")) == before


def test_no_kind_of_outage_of_a_whole_site_loses_anything(serve, mokuji):
    outages = [
        ({}, Answer(503)),
        ({}, None),
        ({}, MAINTENANCE),
        ({}, html("Welcome to nginx!")),
        ({"/": html("This domain is for sale")}, None),
        ({"/wait": html("しばらくお待ちください")}, moved("/wait", 302)),
        (PAGES | {"/robots.txt": Answer(500)}, None),
    ]
    sites = [serve(PAGES) for _ in outages]
    mokuji.crawl(*(site.url for site in sites))
    before = mokuji.export("pages")
    for site, outage in zip(sites, outages, strict=True):
        site.pages, site.otherwise = outage
    lines = mokuji("crawl", status=1).stderr.splitlines()
    assert ["last results stand" in line for line in lines] == [True] * len(outages)
    assert mokuji.export("pages") == before
    for site in sites:
        site.pages, site.otherwise = PAGES, None
    mokuji("crawl")
    assert mokuji.export("pages") == before


def test_an_apology_in_any_words_that_stands_for_several_pages(serve, mokuji):
    pages = {f"/{name}": html(name, f"{name}/below") for name in "abc"} | {"/": html("Top", *"abc")}
    pages |= {f"/{name}/below": html(f"Below {name}") for name in "abc"}
    several, every_other = serve(pages), serve(pages)
    mokuji.crawl(several.url, every_other.url)
    before = mokuji.export("pages")
    several.pages |= dict.fromkeys(("/a", "/b", "/c"), html("Wartungsarbeiten", "/"))
    every_other.otherwise = html("Wartungsarbeiten", "/")
    del every_other.pages["/a"]
    for _ in range(2):
        assert len(mokuji("crawl", status=3).stderr.splitlines()) == 2
        assert mokuji.export("pages") == before


def test_a_banner_is_no_outage_and_a_usual_soft_404_is_believed(serve, mokuji):
    site = serve(PAGES, html("Example", body="Try the search box."))
    mokuji.crawl(site.url)
    site.pages["/a"] = html("A", "b", "new", body="ただいま一部でメンテナンス中です。")
    site.pages["/new"] = html("図書館の一時休止について")
    del site.pages["/c"]
    mokuji("crawl")
    assert set(mokuji.pages(site)) == {"/", "/a", "/b", "/new"}


def test_a_page_that_never_had_words_is_no_outage(serve, mokuji):
    site = serve({"/": html("Top", "a", "b"), "/a": "<img src=1.png>", "/b": html("Under maintenance", "/")})
    mokuji.crawl(site.url)
    site.pages |= {"/a": "<img src=2.png>", "/b": html("Under maintenance", "/", body="Lifts")}
    assert mokuji("crawl").stderr == ""


def test_a_limit_keeps_the_pages_that_it_did_not_reach(serve, mokuji):
    site = serve(PAGES)
    mokuji.crawl(site.url)
    site.pages["/a"] = html("A2", "b")
    assert "last good data stands for 2" in mokuji.crawl(site.url, "--max-pages", "2", status=3).stderr
    assert mokuji.pages(site) == TITLES | {"/a": "A2"}


def test_a_redesign_of_the_same_size_is_taken_at_once(serve, mokuji):
    site = serve(PAGES)
    mokuji.crawl(site.url)
    site.pages = {"/": html("New", "x", "y"), "/x": html("X"), "/y": html("Y")}
    mokuji("crawl")
    assert set(mokuji.pages(site)) == {"/", "/x", "/y"}


@pytest.mark.parametrize("by_waiting", [False, True])
def test_a_collapse_is_taken_when_accepted_or_once_it_has_lasted(serve, mokuji, by_waiting):
    site = serve(PAGES)
    mokuji.crawl(site.url)
    site.pages = {"/": html("One page now")}
    assert "--accept" in mokuji("crawl", status=1).stderr
    if by_waiting:
        alter(mokuji, "UPDATE meta SET value = ? WHERE name = 'held'", json.dumps({"since": LONG_AGO, "crawls": 2}))
    mokuji("crawl", *([] if by_waiting else ["--accept"]))
    assert mokuji.pages(site) == {"/": "One page now"}
    assert "accept" not in mokuji.status()[0]["options"]


def test_a_refusal_that_lasts_is_believed(serve, mokuji):
    site = serve(PAGES)
    mokuji.crawl(site.url)
    site.pages["/c"] = Answer(403)
    mokuji("crawl", status=3)
    alter(mokuji, "UPDATE visits SET since = ? WHERE since != ''", LONG_AGO)
    mokuji("crawl")
    assert set(mokuji.pages(site)) == {"/", "/a", "/b"}


def test_options_are_remembered_and_a_new_robots_rule_is_obeyed(serve, mokuji):
    site = serve(PAGES)
    mokuji.crawl(site.url, "--exclude", "/c", "--name", "Lab")
    site.pages["/robots.txt"] = text("User-agent: *\nDisallow: /b")
    mokuji("crawl")
    assert (set(mokuji.pages(site)), "/c" in site.asked) == ({"/", "/a"}, False)
    mokuji("crawl", "Lab", "--exclude", "")
    assert set(mokuji.pages(site)) == {"/", "/a", "/c"}


def test_another_role_method_reaches_pages_that_answer_304(serve, mokuji):
    site = serve({"/": with_etag(html("Top", ("http://127.0.0.2:1/", "北海道大学")))})
    mokuji.crawl(site.url, "--roles", "paper")
    assert mokuji.export("anchors")[0]["roles"] == ["other"]
    site.log.clear()
    mokuji.crawl(site.url, "--roles", "model")
    assert mokuji.export("anchors")[0]["roles"] == ["content"]
    assert 200 not in {asked.status for asked in site.log}
