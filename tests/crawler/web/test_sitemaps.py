import gzip

from crawler.web.sitemaps import parse_sitemap
from tests.support.web import Answer, html, text


def sitemap(*addresses, entry="url"):
    entries = "".join(f"<{entry}><loc> {address} </loc></{entry}>" for address in addresses)
    return f'<?xml version="1.0"?><set xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</set>'.encode()


def test_sitemaps_add_the_sites_own_unlinked_pages_and_survive_an_outage(serve, mokuji):
    elsewhere = serve(host="127.0.0.2")
    site = serve({"/lab/": html("Top"), "/lab/alone": html("Alone"), "/other": html("Other")})
    site.pages |= {
        "/robots.txt": text(f"Sitemap: {site.url}/index.xml\nSitemap: {elsewhere.url}/theirs.xml"),
        "/index.xml": text(sitemap("/index.xml", "/part.xml.gz", elsewhere.url + "/more.xml", entry="sitemap")),
        "/part.xml.gz": text(gzip.compress(sitemap(site.url + "/lab/alone", site.url + "/other", elsewhere.url))),
    }
    mokuji.crawl(site.url + "/lab/")
    for outage in (Answer(500), Answer(403), html("Back soon")):
        site.pages["/part.xml.gz"] = outage
        mokuji("crawl")
        assert mokuji.pages(site) == {"/lab/": "Top", "/lab/alone": "Alone"}
    site.pages["/part.xml.gz"] = Answer(404)
    mokuji("crawl")
    assert mokuji.pages(site) == {"/lab/": "Top"}
    assert not elsewhere.asked


def test_a_sitemap_does_not_lift_the_limit_of_depth(serve, mokuji):
    site = serve({"/": html("Top", "a"), "/a": html("A", "b"), "/b": html("B"), "/sitemap.xml": text(sitemap("/b"))})
    mokuji.crawl(site.url, "--max-depth", "1", status=3)
    assert set(mokuji.pages(site)) == {"/", "/a"}


def test_what_is_readable_of_a_broken_sitemap_is_used():
    assert parse_sitemap(b"\n" + sitemap("/a", "/b")[:-20])[0][:1] == ["/a"]
    assert parse_sitemap(b"") == parse_sitemap(b"\x1f\x8bnot gzip") == parse_sitemap(b"<html>") == ([], [])


def test_entities_are_not_expanded(tmp_path):
    (tmp_path / "own.txt").write_text("private")
    body = f'<!DOCTYPE s [<!ENTITY e SYSTEM "{(tmp_path / "own.txt").as_uri()}">]><s><url><loc>/&e;</loc></url></s>'
    assert parse_sitemap(body.encode()) == (["/"], [])
