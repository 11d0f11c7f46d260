from xml.etree import ElementTree

import listparser

from mokuji.exports.opml import write_opml
from tests.support.samples import AWKWARD_TEXTS, AWKWARD_URL, CONTROLLED, awkward, schools


def test_an_opml_reader_finds_the_links_under_their_topics(written):
    read = listparser.parse(written(write_opml, schools()))
    assert (read.bozo, read.version, read.meta.title, len(read.lists)) == (False, "opml2", "Schools", 11)
    last = read.lists[-1]
    assert (last.title, last.url) == ("学　費 — B", "https://b.example/fees")
    assert last.categories == [["Schools", "Admissions", "Fees"]]


def test_crawled_text_stays_text_even_where_it_is_shown_as_html(written):
    top = ElementTree.fromstring(written(write_opml, awkward())).find("body/outline")
    topics = top[2:-1]
    assert [topic.get("title", topic.get("text")) for topic in topics] == [*AWKWARD_TEXTS, CONTROLLED]
    assert not any("<" in outline.get("text") for outline in top.iter())
    assert [link.get("url") for link in top[-1]] == [AWKWARD_URL]
