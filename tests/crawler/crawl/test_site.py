"""First crawls, through the real commands."""

import gzip
import random
import time

from tests.support.web import Answer, html, moved, text


def test_scrapy_crawl_stores_pages_anchors_and_pairs(serve, mokuji):
    elsewhere = serve(otherwise=html("Elsewhere"), host="127.0.0.2")
    site = serve(
        {
            "/~lab/": html("Top", ("staff/", "メンバー"), "/~lab2/", "out", elsewhere.url, "paper.pdf", "gone"),
            "/~lab/staff/": html("Staff", ("../", "HOME")),
            "/~lab/out": moved(elsewhere.url + "/x", 302),
            "/~lab2/": html("Neighbour"),
        }
    )
    done = mokuji.scrapy(start=site.url + "/~lab", delay=0, name="例題研", contact="me@example.org")
    assert (done.stdout, done.stderr) == ("", "")
    assert mokuji.pages(site) == {"/~lab/": "Top", "/~lab/staff/": "Staff"}
    roles = {anchor["text"]: anchor["roles"] for anchor in mokuji.export("anchors")}
    assert (len(roles), roles["メンバー"], roles["HOME"]) == (7, ["function"], ["top"])
    assert [(pair["lower"], pair["rule"]) for pair in mokuji.export("pairs")] == [(site.url + "/~lab/staff/", "1")]
    assert not elsewhere.asked
    assert not {"/~lab2/", "/~lab/paper.pdf"} & set(site.asked)
    assert {asked.headers["User-Agent"].split()[1] for asked in site.log} == {"(+me@example.org)"}
    (status,) = mokuji.status()
    assert status["site"] == "例題研"
    assert status["broken_links"] == [
        {"url": site.url + "/~lab/gone", "answer": "HTTP 404", "linked_from": site.url + "/~lab/"}
    ]
    assert mokuji.skipped() == {"linked file, not downloaded": 1, "redirects off the site": 1}


def test_legacy_encodings(serve, mokuji):
    def page(codec, title, declared=""):
        return html(title, head=declared and f"<meta charset={declared}>", body="これは日本語の文章です。").encode(
            codec
        )

    site = serve(
        {
            "/": html("Top", *"abcd"),
            "/a": page("cp932", "①髙橋", "Shift_JIS"),
            "/b": text(page("euc_jp", "交通案内"), "text/html; charset=EUC-JP"),
            "/c": page("utf-8-sig", "沿革"),
            "/d": page("cp932", "入試情報"),
        }
    )
    mokuji.crawl(site.url)
    assert set(mokuji.pages(site).values()) == {"Top", "①髙橋", "交通案内", "沿革", "入試情報"}


def test_redirects_of_every_kind(serve, mokuji):
    site = serve(
        {
            "/": html("Top", "old", "for-now", "loop", "cookie", "bad", "raw", "refresh"),
            "/refresh": Answer(200, "Wait", {"Refresh": "0; url=/new"}),
            "/old": moved("/new#part", 308),
            "/for-now": moved("new", 307),
            "/new": html("New"),
            "/loop": moved("/loop", 302),
            "/cookie": lambda r: html("In") if r.headers["Cookie"] else moved("/cookie", 302, **{"Set-Cookie": "a=1"}),
            "/bad": moved("file:///etc/hosts"),
            "/raw": moved("/案".encode().decode("latin-1")),
            "/%E6%A1%88": html("Raw"),
        }
    )
    mokuji.crawl(site.url)
    assert mokuji.pages(site) == {"/": "Top", "/new": "New", "/cookie": "In", "/%E6%A1%88": "Raw"}
    assert [anchor["target"] for anchor in mokuji.export("anchors")][:2] == [site.url + "/new"] * 2


def test_soft_404s_of_every_kind(serve, mokuji):
    pages = {"/": html("Top", "/a", "/typo"), "/a": html("A", body="real")}
    sites = [
        serve(pages, lambda request: html("Example", body=f"We have nothing at {request.path}")),
        serve(pages, pages["/"]),
        serve(pages, moved("/", 302)),
        serve(pages | {"/oops": html("Example", body="Try the search box.")}, moved("/oops", 302)),
        serve(pages | {"/typo": html("ページが見つかりません")}),
        serve(pages | {"/typo": html("例題大学", "/", body="申し訳ありません。指定されたページは存在しません。")}),
        serve(pages, lambda _: html("Example", body=f"Nothing here at {time.time()}")),
    ]
    mokuji.crawl(*(site.url for site in sites))
    assert [mokuji.pages(site) for site in sites] == [{"/": "Top", "/a": "A"}] * len(sites)


def test_noindex_and_nofollow(serve, mokuji):
    site = serve(
        {
            "/": html("Top", "hidden", "closed", "header", "theirs"),
            "/hidden": html("Hidden", "behind", head="<meta name=robots content=noindex>"),
            "/closed": html("Closed", "never", head="<meta name=robots content=nofollow>"),
            "/header": Answer(200, html("Header", "never"), {"X-Robots-Tag": "mokuji: noindex, nofollow"}),
            "/theirs": Answer(200, html("Theirs"), {"X-Robots-Tag": "otherbot: noindex"}),
            "/behind": html("Behind"),
        }
    )
    mokuji.crawl(site.url)
    assert set(mokuji.pages(site).values()) == {"Top", "Closed", "Behind", "Theirs"}
    assert mokuji.skipped() == {"noindex": 2, "linked only from nofollow pages": 1}


def test_pages_past_a_limit_of_size_or_nesting_are_skipped_and_counted(serve, mokuji):
    site = serve(
        {
            "/": html("Top", "packed", "old", "large", "swells", "deep", "data"),
            "/old": Answer(200, gzip.compress(html("Old").encode()), {"Content-Encoding": "x-gzip"}),
            "/packed": Answer(200, gzip.compress(html("Packed").encode()), {"Content-Encoding": "gzip"}),
            "/large": html("Large", body="x" * 2**20),
            "/swells": Answer(200, gzip.compress(b" " * 2**26), {"Content-Encoding": "gzip"}),
            "/deep": "<div>" * 5000,
            "/data": text("<a href=x>x</a>", "application/json"),
        }
    )
    mokuji.crawl(site.url, "--max-megabytes", "1")
    assert set(mokuji.pages(site).values()) == {"Top", "Packed", "Old"}
    assert mokuji.skipped() == {"larger than max_megabytes=1": 2, "nested deeper than 2048 elements": 1, "not HTML": 1}


def test_a_limit_of_time_cuts_the_crawl_short(serve, mokuji):
    site = serve({"/": html("Top", *map(str, range(50)))}, html("Page"))
    done = mokuji("crawl", site.url, "--delay", "0.2", "--max-minutes", "0.02", status=3)
    assert "max_minutes=0.02" in done.stderr
    assert mokuji.skipped()["not reached before the crawl was cut short"] > 30


def test_a_site_that_looks_empty_without_scripts_says_so_once(serve, mokuji):
    site = serve({"/": "<title>App</title><div id=app></div><script src=app.js></script>"})
    assert "render=1" in mokuji.crawl(site.url).stderr
    assert mokuji("crawl").stderr == ""
    assert "render=1" in mokuji.status()[0]["message"]


def test_the_order_of_arrival_plays_no_part(serve, mokuji):
    chance = random.Random(1)
    paths = ["/"] + [f"/{folder}{name}" for folder in ("", "a/", "a/b/") for name in ("index.html", *"pqrstu")]
    names = ["こちら", "HOME", "研究内容", "2019", "2020", "English"]
    pages = {path: html(path, *((to, chance.choice(names)) for to in chance.sample(paths, 6))) for path in paths}

    def late(request):
        time.sleep(chance.random() / 20)
        return pages.get(request.path)

    site, results = serve(otherwise=late), []
    for _ in range(2):
        mokuji.crawl(site.url)
        results.append([mokuji.export(table) for table in ("pages", "anchors", "pairs")])
        mokuji("sites", "remove", site.url)
    assert results[0] == results[1]
    assert all(results[0])


class SignRequests:
    def process_request(self, request):
        request.headers["From"] = "me@example.org"


def test_a_users_downloader_middleware_sees_every_request(serve, mokuji):
    site = serve({"/": html("Top")})
    setting = 'DOWNLOADER_MIDDLEWARES={"tests.crawler.crawl.test_site.SignRequests": 1}'
    mokuji("crawl", "site", "-a", f"start={site.url}", "-a", "delay=0", "-s", setting, module="scrapy")
    assert {asked.headers.get("From") for asked in site.log} == {"me@example.org"}
