import re
from html.parser import HTMLParser

from mokuji.exports.bookmarks import write_bookmarks
from tests.support.samples import AWKWARD_TEXTS, AWKWARD_URL, CONTROLLED, awkward, schools


class Imported(HTMLParser):
    """As browsers read the format: a DL opens the folder that the last H3 named."""

    def __init__(self, content):
        super().__init__()
        self.links, self.tags, self._folders, self._text, self._href = [], set(), [], "", None
        self.feed(content.decode())
        assert not self._folders

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "dl":
            self._folders.append(self._text.strip())
        self._text, self._href = "", dict(attributes).get("href")

    def handle_data(self, data):
        self._text += data

    def handle_endtag(self, tag):
        if tag == "a":
            self.links.append((self._folders[1:], self._text, self._href))
        elif tag == "dl":
            self._folders.pop()


def test_topics_are_folders_inside_one_named_for_the_directory(written):
    content = written(write_bookmarks, schools())
    assert content.startswith(b"<!DOCTYPE NETSCAPE-Bookmark-file-1>\n")
    assert b"charset=UTF-8" in content.splitlines()[1]
    links = Imported(content).links
    assert len(links) == 11
    assert links[-1] == (["Schools", "Admissions", "Fees"], "学　費 — B", "https://b.example/fees")


def test_subgraphs_share_one_folder(written):
    built = schools()
    built.roots = built.roots[0].children
    assert Imported(written(write_bookmarks, built)).links[0][0] == ["Topic directory", "News"]


def test_crawled_text_stays_text(written):
    content = written(write_bookmarks, awkward())
    imported = Imported(content)
    assert imported.tags == {"meta", "title", "h1", "dl", "p", "dt", "h3", "a"}
    assert [folders[-1] for folders, _, _ in imported.links[2:-1]] == [*AWKWARD_TEXTS, CONTROLLED]
    assert imported.links[-1][1:] == ("Odd — A", AWKWARD_URL)
    assert b'HREF="javascript' not in content
    assert set(re.findall(rb"&#?\w+;", content)) == {b"&amp;", b"&lt;", b"&gt;"}
