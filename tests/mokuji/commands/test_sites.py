import sqlite3
from contextlib import closing

import pytest

from tests.support.web import html, moved

PAGES = {"/": html("Top", "a", "gone"), "/a": html("A")}


def test_sites_are_renamed_moved_and_removed(serve, mokuji):
    one, other, new = serve(PAGES), serve(PAGES), serve(PAGES, host="127.0.0.2")
    mokuji.crawl(one.url, other.url)
    mokuji("sites", "rename", one.url, "例題研")
    assert "already named" in mokuji("sites", "rename", other.url, "例題研", status=2).stderr
    mokuji("sites", "remove", other.url)
    assert {page["site"] for page in mokuji.export("pages")} == {"例題研"}
    identity = mokuji.status()[0]["id"]
    one.pages["/"] = moved(new.url + "/")
    assert f"mokuji sites move {identity}" in mokuji("crawl", status=1).stderr
    mokuji("sites", "move", identity, new.url)
    mokuji("crawl")
    assert mokuji("sites").stdout == f"例題研\t{new.url}/\t{identity}\n"
    assert mokuji.pages(new) == {"/": "Top", "/a": "A"}
    assert "no site is known" in mokuji("sites", "remove", "nobody", status=2).stderr


def test_status_shows_roles_broken_links_and_the_last_success(serve, mokuji):
    assert "no sites are known" in mokuji("status", status=1).stderr
    site = serve(PAGES)
    mokuji.crawl(site.url, "--name", "Lab\x1b[31m")
    shown = mokuji("status").stdout
    for part in ("anchor roles", f"{site.url}/gone (HTTP 404)", mokuji.status()[0]["last_success"] + ", 2 pages"):
        assert part in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("damage", [lambda content: b"", lambda content: b"x" * 9999, lambda content: content[:5000]])
def test_a_damaged_store_gets_one_line_and_stops_no_other_crawl(serve, mokuji, damage):
    mokuji.crawl(serve(PAGES).url, serve(PAGES).url)
    store = min(mokuji.output.glob("sites/*.sqlite"))
    store.write_bytes(content := damage(store.read_bytes()))
    for command, status in (("crawl", 3), ("status", 1), ("build", 1)):
        (line,) = mokuji(command, status=status).stderr.splitlines()
        assert f"{store} is damaged" in line
    assert store.read_bytes() == content
    mokuji("sites", "remove", store.stem)
    assert len(mokuji.status()) == 1


def test_a_store_from_a_newer_release_is_left_alone(serve, mokuji):
    mokuji.crawl(serve(PAGES).url)
    with closing(sqlite3.connect(min(mokuji.output.glob("sites/*.sqlite")))) as store:
        store.execute("PRAGMA user_version = 99")
    assert "newer Mokuji" in mokuji("crawl", status=1).stderr
