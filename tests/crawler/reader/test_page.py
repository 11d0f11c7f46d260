from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scrapy.http import HtmlResponse

from crawler.errorpages import says_maintenance, says_not_found
from crawler.errors import UsageError
from crawler.identity import signature
from crawler.pairs import draft_pairs
from crawler.reader.page import read_page
from crawler.reader.tree import MAX_NESTING, TooDeep
from crawler.scope import Scope
from crawler.urls import BadHref, resolve, typed_url
from tests.support.pages import SCOPE, read


def targets(markup, key="/"):
    return [link.target for link in read(markup, key).links]


def test_title_headings_and_text():
    reading = read(
        "<html lang=ja><title> 会社\n概要 </title><style>p{}</style><h1><img alt=例題商事></h1>"
        "<section id=history><h2>沿革</h2><p>1990年<br>創業<script>x</script></p></section>"
        "<h2><a name=map></a>地図</h2>"
    )
    assert (reading.title, reading.language) == ("会社 概要", "ja")
    assert reading.lines == ["例題商事", "沿革", "1990年", "創業", "地図"]
    headings = [(h.level, h.text, h.line, h.fragment) for h in reading.headings]
    assert headings == [(1, "例題商事", 0, ""), (2, "沿革", 1, "history"), (2, "地図", 4, "map")]


def test_an_icons_title_is_not_the_pages():
    assert read("<body><svg><title>icon</title></svg>").title == ""


def test_each_link_has_its_place():
    reading = read(
        "<div id=header><a href=h>h</a></div><nav><ul><li><a href=about>会社</a><ul><li><a href=history>沿革</a></ul>"
        "<li>事業<ul><li><a href=x>X</a></ul></ul></nav><main><article><header><a href=m>m</a></header></article>"
        "<div class=pagination><a href=2>2</a></div></main><footer><a href=f>f</a></footer>"
    )
    assert [(link.region, link.parent, link.menu) for link in reading.links] == [
        ("header", -1, ""),
        ("nav", -1, ""),
        ("nav", 1, "会社"),
        ("nav", -1, "事業"),
        ("main", -1, ""),
        ("pager", -1, ""),
        ("footer", -1, ""),
    ]


@pytest.mark.parametrize(
    "markup",
    [
        "<ol class=breadcrumb><li><a href=/>ホーム</a><li><a href=a/>会社</a><li>沿革</ol>",
        "<div id=topicPath>現在位置: <a href=/>ホーム</a> &gt; <a href=a/>会社</a> &gt; 沿革</div>",
        "<nav aria-label=breadcrumb><ol><li><a href=/>ホーム</a><li><a href=a/>会社</a><li>沿革</ol></nav>",
        "<p><a href=/>ホーム</a> ＞ <a href=a/>会社</a> ＞ 沿革</p>",
    ],
)
def test_breadcrumbs(markup):
    reading = read(markup)
    assert reading.breadcrumb == ["ホーム", "会社", "沿革"]
    assert {link.region for link in reading.links} == {"breadcrumb"}


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<base target=_top><base href=/x/><base href=/y/><a href=a>a</a>", ["/x/a"]),
        ("<base href='http://[bad'><a href=a>a</a>", ["/d/a"]),
        ("<a href=?p=2>a</a><a href=#top>b</a><a href=''>c</a>", ["/d/e.html?p=2", "/d/e.html", "/d/e.html"]),
        ("<A HREF=a?x=1&amp;y=2&copy=3>a</A>", ["/d/a?x=1&y=2&copy=3"]),
        ("<frameset><frame src=m><noframes><a href=n>n</a></noframes></frameset>", ["/d/m"]),
        ("<iframe src=i></iframe><noscript><a href=n>n</a></noscript>", ["/d/i", "/d/n"]),
        ("<!-- <a href=a> --><script>'<a href=b>'</script><textarea><a href=c></textarea>", []),
        ("<template><a href=a>a</a></template>", []),
        ("<html><body></body></html><a href=a>a</a></html><a href=b>b</a>", ["/d/a", "/d/b"]),
        ("<?xml version='1.0' encoding='Shift_JIS'?><html><a href=a>a</a>", ["/d/a"]),
        ("<svg><a xlink:href=a><text>a</text></a></svg>", ["/d/a"]),
        ("<font>" * 5000 + "<a href=a>a</a>", ["/d/a"]),
        ("<div>" * 2000 + "<a href=a>a</a>", ["/d/a"]),
        ("<select><option value=''>Go<option value=1>One<option value=../a.html>A</select>", ["/a.html"]),
        ("<a href=\"javascript:pop('a.html')\">a</a><a href=\"javascript:go('b.php?p=' + n)\">b</a>", ["/d/a.html"]),
        ("<a href=//other.example>a</a>", ["http://other.example/"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_links_are_those_that_a_browser_finds(markup, expected):
    assert targets(markup, "/d/e.html") == expected


def test_nesting_past_the_limit_is_refused_and_not_half_read():
    with pytest.raises(TooDeep):
        read("<div>" * (MAX_NESTING + 10) + "<a href=a>a</a>")


@pytest.mark.parametrize(
    ("content", "redirect"),
    [("0;URL='new.html'", "/new.html"), ("3, new.html", "/new.html"), ("90; url=new.html", ""), ("0", "")],
)
def test_only_a_quick_refresh_is_a_redirect(content, redirect):
    assert read(f'<meta http-equiv=Refresh content="{content}">').redirect == redirect


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("ROBOTS", "NOINDEX,follow", (True, False)),
        ("mokuji", "none", (True, True)),
        ("other", "none", (False, False)),
    ],
)
def test_robots_directives(name, content, expected):
    reading = read(f"<meta name={name} content='{content}'>")
    assert (reading.noindex, reading.nofollow) == expected


PIECES = (
    b"<a href=|<a href='http://|<base href=|</a>|<img alt=|<area href=|<frame src=|<svg>|<use href=#|<h1>|</h1>"
    b"|<li>|<dl><dt>|<dd>|<span>|<table>|</html>|<title>|<!--|-->|<?xml |<![CDATA[|<ruby><rt>|<div class=breadcrumb>"
    b"|<meta http-equiv=refresh content='0;|<link rel=canonical href=|<meta charset=|utf-16|sjis|iso-2022-jp|hex"
    b"|<a aria-labelledby=| id=|<o:p>|&#xd800;|&#0;|\xff\xfe|\xef\xbb\xbf|\x1b$B|\x00|>|'|\"| |%|%zz|?|#|[|//|:|@|\\"
).split(b"|")
BYTES = st.lists(st.sampled_from(PIECES) | st.binary(max_size=6), max_size=30).map(b"".join)


@settings(max_examples=1000, derandomize=True, deadline=None, database=None)
@given(BYTES)
def test_no_byte_string_makes_the_reader_raise(body):
    response = HtmlResponse(SCOPE.base, body=body)
    reading = read_page(response.text, response.url, SCOPE, response.encoding)
    assert len(reading.lines) == len(reading.regions)
    assert all(link.target.startswith(("/", "http://", "https://")) for link in reading.links)
    assert msgspec.msgpack.encode([reading, signature("/", reading), draft_pairs("/", reading)])
    assert {says_not_found(reading), says_maintenance(reading)} <= {True, False}


@settings(max_examples=1000, derandomize=True, deadline=None, database=None)
@given(st.sampled_from([b"", b"http://", b"a.example/"]), BYTES, st.sampled_from(["utf-8", "cp932", "iso2022_jp"]))
def test_no_byte_string_makes_url_handling_raise(start, rest, encoding):
    text = (start + rest).decode(errors="surrogateescape")  # as a command line gives it
    with suppress(BadHref):
        url = resolve(SCOPE.base, text, encoding)
        assert url is None or (url.isascii() and resolve(url, url) == url)
    with suppress(UsageError):
        url = typed_url(text)
        scope = Scope.around(url)
        assert scope.key(url).startswith("/")
        assert scope.new_id().isascii()
