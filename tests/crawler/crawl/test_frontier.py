"""The frontier against sites that are functions, so that endless ones cost no requests."""

import random
import re
from datetime import date, timedelta

import pytest

from crawler.crawl.frontier import Frontier
from crawler.crawl.traps import Stop
from crawler.identity import signature
from crawler.options import Options
from crawler.report import Report
from crawler.store.records import Settings
from tests.support.pages import SCOPE, read
from tests.support.web import html

WORDS = "研究 学生 発表 実験 会議 論文 装置 合宿 見学 受賞 講演 卒業 歓迎 測定 解析".split()


def walk(site, **options):
    report = Report()
    frontier = Frontier(Settings(id="s", scope=SCOPE, start="/", options=Options(**options)), report)
    frontier.admit(Stop("/", 0, ""))
    visited = []
    while frontier.queue and len(visited) < 3000:
        stop = frontier.queue.popleft()
        visited.append(stop.key)
        reading = read(site(stop.key), stop.key)
        frontier.expand(stop, reading, signature(stop.key, reading))
    frontier.count_refusals()
    return visited, {reason: skipped.count for reason, skipped in report.skipped.items()}


def number(key, otherwise=0):
    return int(found[0]) if (found := re.search(r"\d+", key)) else otherwise


def prose(seed):
    return "、".join(random.Random(seed).choices(WORDS, k=20))


def token(*seed):
    return random.Random(str(seed)).randbytes(16).hex()


def back_issues(key):
    """Lists of nothing but numbers, each leading to 29 articles and the next list."""
    if key.startswith("/issue/"):
        return html(prose(key)[:20])
    volume = number(key)
    issues = [(f"/issue/{volume}/{n}/", f"第{n}号") for n in range(29 * ("?" in key))]
    return html("紀要", *issues, (f"/?volume={(volume + 1) % 30}", "次へ"))


def daily_calendar(key):
    day = date.fromisoformat(found[0]) if (found := re.search(r"\d{4}-\d\d-\d\d", key)) else date(2020, 1, 1)
    others = [day + timedelta(days) for days in (-365, -30, -1, 1, 30, 365)]
    return html(f"{day:%A, %B %d, %Y}", *(f"/events/{other}.html" for other in others), body="No events")


def filters(key):
    links = [f"{key}{'&' if '?' in key else '?'}{name}=1" for name in "abcdefgh" if f"{name}=" not in key]
    return html("Products", *links, body=f"{len(key)} found for {' '.join(re.findall('[a-h]', key))}")


TRAPS = {
    "calendar": daily_calendar,
    "filters": filters,
    "empty list pages": lambda key: html("News", *(f"/page/{number(key) + step}.html" for step in (1, 2, 3))),
    "growing folders": lambda key: html("Top", "news/", "about/"),
    "growing return address": lambda key: html("Log in", f"/login?back={key}"),
    "a fresh token on each page": lambda key: html("Top", *(f"/?t={token(key, n)[:12]}" for n in range(3))),
}
HONEST = {
    "a diary chained by next links": lambda key: html("日記", f"/d/{(number(key) + 1) % 900}", body=prose(key)),
    "a CMS": lambda key: html(prose(key)[:8], *(f"/?page_id={(number(key) * 30 + n) % 900}" for n in range(30))),
    "back issues": back_issues,
    "an album chained by next links": lambda key: (
        html("Album", f"/a?n={(number(key) + 1) % 900}") + f"<img src=IMG_{number(key)}.jpg>"
    ),
    "numbered photos": lambda key: html("Photo", *(f"/p{(number(key) * 4 + n) % 900}.html" for n in range(4))),
}


@pytest.mark.parametrize("name", TRAPS)
def test_a_trap_is_cut_off_and_counted(name):
    visited, skipped = walk(TRAPS[name])
    assert len(visited) < 400
    assert list(skipped) == ["trap"]


@pytest.mark.parametrize("name", HONEST)
def test_an_honest_site_is_crawled_whole(name):
    visited, skipped = walk(HONEST[name])
    assert (len(visited), skipped) == (901, {})


def test_a_trap_costs_the_rest_of_the_site_nothing():
    def site(key):
        if key.startswith("/events"):
            return daily_calendar(key)
        return html("日記", "/events/", f"/d/{(number(key) + 1) % 500}", body=prose(key))

    assert sum(key.startswith("/d/") for key in walk(site)[0]) == 500


def test_a_calendar_does_not_use_up_the_credit_of_an_honest_list():
    def site(key):
        if key in ("/", "/a", "/a/b"):
            return html(prose(key), "/events/", {"/": "/a", "/a": "/a/b", "/a/b": "/?volume=0"}[key])
        return daily_calendar(key) if key.startswith("/events") else back_issues(key)

    assert sum(key.startswith("/issue/") for key in walk(site)[0]) == 29 * 30


def test_a_session_id_under_an_unknown_name_is_not_followed_round():
    visited, _ = walk(lambda key: html(key[:2], *((f"/{name}?x={token(key)}", name) for name in "ab")))
    assert len(visited) < 10


def tree(key):
    return html(key, *([f"{key}a/", f"{key}b/", f"{key}c.pdf"] if len(key) < 5 else []))


@pytest.mark.parametrize(
    ("options", "visited", "reason"),
    [
        ({}, "/ /a/ /b/ /a/a/ /a/b/ /b/a/ /b/b/", "linked file, not downloaded"),
        ({"max_depth": 1}, "/ /a/ /b/", "past max_depth=1"),
        ({"max_pages": 4}, "/ /a/ /b/ /a/a/", "past max_pages=4"),
        ({"exclude": ("/a/**",)}, "/ /b/ /b/a/ /b/b/", "excluded by pattern"),
        ({"include": ("http://site.example/a/",), "exclude": ("/a/b",)}, "/ /a/ /a/a/", "excluded by pattern"),
    ],
)
def test_breadth_first_within_limits_and_patterns(options, visited, reason):
    found, skipped = walk(tree, **options)
    assert found == visited.split()
    assert reason in skipped
