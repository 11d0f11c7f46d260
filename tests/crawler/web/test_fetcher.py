import time
from email.utils import formatdate
from itertools import pairwise

import pytest

from tests.support.web import Answer, html, moved, text

PAGES = {"/": html("Top", "a", "b", "private/c", "private/open"), "/a": html("A"), "/b": html("B")}


def test_robots_txt_as_rfc_9309_reads_it(serve, mokuji):
    rules = "Disallow: /private/\nAllow: /private/open$\n"
    elsewhere = serve({"/rules": text("User-agent: *\n" + rules)}, host="127.0.0.2")
    obeying = [
        text("\ufeffUser-agent: *\r" + rules.replace("\n", "\r")),
        text("User-agent: *\nDisallow: /\n\nUser-agent: other\nUSER-AGENT: mokuji\n" + rules),
        text("# 説明\nUser-agent: *\n".encode("cp932") + rules.encode(), "text/html"),
        text("User-agent: *\n" + rules + "# padding\n" * 100_000),
        text("User-agent: Mokuji/0.1\n" + rules),
        moved(elsewhere.url + "/rules"),
    ]
    allowing = [Answer(404), Answer(403, "User-agent: *\nDisallow: /"), moved("/robots.txt"), html("Top")]
    sites = [serve(PAGES | {"/robots.txt": robots}) for robots in obeying + allowing]
    mokuji.crawl(*(site.url for site in sites))
    assert ["/private/c" in site.asked for site in sites] == [False] * len(obeying) + [True] * len(allowing)
    assert all("/private/open" in site.asked for site in sites)
    assert elsewhere.asked == ["/rules"]


@pytest.mark.parametrize("robots", [Answer(503), text("User-agent: *\nDisallow: /")])
def test_robots_txt_that_forbids_the_crawl(serve, mokuji, robots):
    site = serve(PAGES | {"/robots.txt": robots})
    assert "robots.txt" in mokuji.crawl(site.url, status=1).stderr
    assert set(site.asked) == {"/robots.txt"}


def test_crawl_delay_holds_when_the_own_pace_is_lifted(serve, mokuji):
    site = serve(PAGES | {"/robots.txt": text("User-agent: *\nCrawl-delay: 0.3")})
    mokuji.crawl(site.url)
    assert min(later.at - earlier.at for earlier, later in pairwise(site.log)) >= 0.29


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_waited_out(serve, mokuji, as_date):
    def busy_once(_):
        wait = formatdate(time.time() + 3, usegmt=True) if as_date else 2
        return html("A") if "/a" in site.asked else Answer(503, headers={"Retry-After": wait})

    site = serve({"/": html("Top", "a"), "/a": busy_once})
    mokuji.crawl(site.url)
    first, second = (asked.at for asked in site.log if asked.path == "/a")
    assert second - first >= 1.9
    assert mokuji.pages(site)["/a"] == "A"


def test_a_long_retry_after_ends_the_crawl_and_binds_the_next(serve, mokuji):
    site = serve({"/": html("Top", "a"), "/a": Answer(429, headers={"Retry-After": 7200})})
    assert "wait 120 more minutes" in mokuji.crawl(site.url, status=3).stderr
    site.log.clear()
    mokuji("crawl", status=1)
    assert not site.asked
