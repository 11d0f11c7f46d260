import pytest

from crawler.errors import UsageError
from crawler.urls import BadHref, is_action, is_file, one_spelling, resolve, typed_url

BASE = "http://a.example/b/c/d.html?q"


@pytest.mark.parametrize(
    ("href", "expected"),
    [
        ("g", "http://a.example/b/c/g"),
        ("", BASE),
        ("#top", BASE),
        ("?y", "http://a.example/b/c/d.html?y"),
        ("../../../g", "http://a.example/g"),
        ("//b.example", "http://b.example/"),
        (" \n g\th.html ", "http://a.example/b/c/gh.html"),
        ("..\\e\\f.html", "http://a.example/b/e/f.html"),
        ("HTTP://A.EXAMPLE:80/x y", "http://a.example/x%20y"),
        ("http://user:secret@a.example/", "http://a.example/"),
        ("http://例え.example/", "http://xn--r8jz45g.example/"),
        ("/%7Elab/%e3%81%82", "http://a.example/~lab/%E3%81%82"),
        ("/wiki?FrontPage", "http://a.example/wiki?FrontPage"),
        ("mailto:a@a.example", None),
        (" JavaScript:go()", None),
        ("java\nscript:go()", None),
        ("file:///etc/hosts", None),
    ],
)
def test_an_href_is_resolved_as_a_browser_does(href, expected):
    assert resolve(BASE, href) == expected


@pytest.mark.parametrize("href", ["http://[broken/", "http://a.example:port/", "http://"])
def test_an_href_that_no_browser_follows(href):
    with pytest.raises(BadHref):
        resolve(BASE, href)


@pytest.mark.parametrize(("encoding", "query"), [("cp932", "%8BC"), ("euc_jp", "%B5%A4"), ("utf-8", "%E6%B0%97")])
def test_the_path_is_utf8_and_the_query_is_in_the_pages_encoding(encoding, query):
    assert resolve(BASE, "/気?q=気", encoding) == f"http://a.example/%E6%B0%97?q={query}"


@pytest.mark.parametrize(
    ("address", "kept"),
    [
        ("/a?utm_source=x&id=3&fbclid=y", "/a?id=3"),
        ("/a?PHPSESSID=0123", "/a"),
        ("/a.jsp;jsessionid=ABC123?id=1", "/a.jsp?id=1"),
        ("/(S(abcdefghijklmnopqrstuvwx))/a.aspx", "/a.aspx"),
        ("/a?sid=0123456789abcdef0123456789abcdef", "/a"),
        ("/a?sid=12", "/a?sid=12"),
        ("/a?session=keynote", "/a?session=keynote"),
        ("/a?", "/a"),
        ("/files/?C=M;O=A", "/files/"),
        ("/a%2Fb", "/a%2Fb"),
    ],
)
def test_only_what_never_tells_pages_apart_is_dropped(address, kept):
    assert one_spelling("http://a.example" + address) == "http://a.example" + kept


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("example.org", "https://example.org/"),
        (" example.org/lab ", "https://example.org/lab"),
        ("localhost:8080/lab/", "https://localhost:8080/lab/"),
        ("ｈｔｔｐ：／／ｅｘａｍｐｌｅ．ｏｒｇ／～ｌａｂ／", "http://example.org/~lab/"),
        ("<HTTP://Example.org/#about>", "http://example.org/"),
        ("example。org/?utm_source=mail", "https://example.org/"),
    ],
)
def test_a_start_url_as_people_type_it(typed, url):
    assert typed_url(typed) == url


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("  ", "empty"),
        ("ftp://example.org/", "not an http"),
        ("研究室", "not a web address"),
        ("http://", "not a web address"),
        ("two words.org", "not a web address"),
        ("http://me:secret@example.org/", "user name or password"),
        ("example.org/" + "a" * 2000, "longer than 2000"),
    ],
)
def test_a_bad_start_url_names_its_cause(typed, cause):
    with pytest.raises(UsageError, match=cause) as raised:
        typed_url(typed)
    assert "secret" not in str(raised.value)


def test_actions_are_told_from_pages():
    actions = ["/?cmd=edit&page=Top", "/w/index.php?title=A&action=history", "/shop/?add-to-cart=7"]
    pages = ["/?cmd=read&page=Top", "/?action=history", "/edit/", "/?share=price"]
    assert list(filter(is_action, actions + pages)) == actions


def test_files_are_told_by_their_path_alone():
    assert [is_file(key) for key in ("/a.PDF", "/a.pdf?v=2", "/view?f=a.pdf", "/a.html")] == [True, True, False, False]
