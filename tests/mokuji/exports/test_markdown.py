from urllib.parse import unquote

import lxml.html
import pytest
from markdown_it import MarkdownIt

from mokuji.exports.markdown import write_markdown
from tests.support.drafts import directory, topic
from tests.support.samples import AWKWARD_TEXTS, AWKWARD_URL, CONTROLLED, awkward, schools


@pytest.fixture
def rendered(written):
    reader = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return lambda built: lxml.html.fromstring(reader.render(written(write_markdown, built).decode()))


def headings(document):
    return [(heading.tag, heading.text) for heading in document if heading.tag != "ul"]


def test_topics_are_headings_over_lists_of_links(rendered):
    document = rendered(schools())
    assert headings(document) == [
        ("h1", "Schools"),
        ("h2", "News"),
        ("h3", "Articles"),
        ("h2", "Admissions"),
        ("h3", "Fees"),
    ]
    assert [(item.text_content(), item[0].get("href")) for item in document[-1]] == [
        ("ＦＥＥＳ ２０２６ — A", "https://a.example/fees.pdf"),
        ("学　費 — B", "https://b.example/fees"),
    ]


def test_levels_past_the_sixth_keep_their_path(rendered):
    deep = topic("7", "a/1")
    for level in "65432":
        deep = topic(level, "", deep)
    assert headings(rendered(directory(deep)))[-2:] == [("h6", "6"), ("h6", "6 > 7")]


def test_crawled_text_stays_text(rendered, written):
    document = rendered(awkward())
    assert {element.tag for element in document.iterdescendants()} == {"h1", "h2", "ul", "li", "a"}
    assert document.xpath("h2/text()") == [*AWKWARD_TEXTS, CONTROLLED, "Links"]
    assert document.xpath(".//a/text()")[2:] == [*AWKWARD_TEXTS, CONTROLLED, "Odd"]
    assert unquote(document.xpath(".//a/@href")[-1]) == AWKWARD_URL
    assert not any(tag in written(write_markdown, awkward()) for tag in (b"{{", b"{%"))
