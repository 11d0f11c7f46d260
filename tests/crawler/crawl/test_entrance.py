import ssl

import pytest
import trustme

from tests.support.web import Answer, html, moved


@pytest.fixture
def authority(tmp_path):
    """A server's TLS context, and the file of the authority that vouches for it."""
    issuer, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    issuer.issue_cert("127.0.0.1").configure_cert(context)
    issuer.cert_pem.write_to_path(tmp_path / "ca.pem")
    return context, str(tmp_path / "ca.pem")


def test_every_way_of_typing_a_start_url_is_one_site(serve, mokuji):
    top = html("Top", "a.html")
    site = serve({"/lab": moved("/lab/"), "/lab/": top, "/lab/index.html": top, "/lab/a.html": html("A")})
    address = site.url.removeprefix("http://")
    full_width = "".join(chr(ord(character) + 0xFEE0) for character in site.url + "/lab/")
    for typed in (address + "/lab", site.url + "/lab/index.html", full_width):
        mokuji.crawl(typed)
        assert sorted(page["title"] for page in mokuji.export("pages")) == ["A", "Top"]


def test_a_move_to_https_keeps_the_sites_id(serve, mokuji, authority):
    context, mokuji.env["SSL_CERT_FILE"] = authority
    site = serve({"/": html("Top", "a"), "/a": html("A")})
    secure = serve({"/": html("Top", site.url + "/a"), "/a": html("A")}, tls=context)
    mokuji.crawl(site.url)
    before = mokuji.status()[0]["id"]
    site.pages, site.otherwise = {}, lambda request: moved(secure.url + request.path)
    mokuji("crawl")
    assert mokuji.pages(secure) == {"/": "Top", "/a": "A"}
    assert [status["id"] for status in mokuji.status()] == [before]


def test_a_certificate_that_nobody_vouches_for_is_refused(serve, mokuji, authority):
    site = serve({"/": html("Top")}, tls=authority[0])
    assert "certificate cannot be verified" in mokuji.crawl(site.url, status=1).stderr
    assert not site.asked


@pytest.mark.parametrize("move", [moved("/ja/lab/", 302), "<meta http-equiv=refresh content='0;url=/ja/lab/'>"])
def test_a_move_to_the_sites_own_language_folder(serve, mokuji, move):
    site = serve({"/lab/": move, "/ja/lab/": html("Top", "a", "/ja/"), "/ja/lab/a": html("A")})
    mokuji.crawl(site.url + "/lab/")
    assert mokuji.pages(site) == {"/ja/lab/": "Top", "/ja/lab/a": "A"}


def test_any_other_move_is_reported_with_the_address_to_use(serve, mokuji):
    new = serve({"/new/": html("New")}, host="127.0.0.2")
    target = new.url + "/new/"
    notices = [html("移転", target, head=f"<meta http-equiv=refresh content='{n};url={target}'>") for n in (0, 10)]
    sites = [serve({"/": move}) for move in (moved(target), f"<frameset><frame src={target}>", *notices)]
    assert mokuji.crawl(*(site.url for site in sites), status=1).stderr.count(f"moved to {target}") == len(sites)
    assert (new.asked, mokuji("sites").stdout) == ([], "")


def test_each_dead_start_gets_one_line_and_stops_no_other_site(serve, mokuji):
    closed = serve()
    closed.stop()
    causes = {
        closed: "connection refused",
        serve(): "HTTP 404",
        serve({"/": Answer(500)}): "HTTP 500",
        serve({"/": moved("/", 302)}): "redirect loop",
        serve({"/": Answer(200, b"%PDF", {"Content-Type": "application/pdf"})}): "not HTML",
    }
    living = serve({"/": html("Top")})
    lines = mokuji.crawl(*(site.url for site in causes), living.url, status=3).stderr.splitlines()
    assert [cause in line for cause, line in zip(causes.values(), lines, strict=True)] == [True] * 5
    assert mokuji.pages(living) == {"/": "Top"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "give a start URL"),
        ({"start": "file:///etc/hosts"}, "not an http"),
        ({"start": "127.0.0.1:1", "dealy": 0}, "unknown option"),
        ({"start": "127.0.0.1:1", "roles": "best"}, "roles must be"),
    ],
)
def test_wrong_usage(mokuji, arguments, cause):
    (line,) = mokuji.scrapy(status=2, **arguments).stderr.splitlines()
    assert cause in line
    assert not list(mokuji.output.glob("sites/*.sqlite"))
