"""A small draft to edit, and the editor as a running process."""

import json
import re
import signal
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from textwrap import dedent
from urllib.parse import urlsplit

import msgspec

from analysis.directory import Directory, Node, walk
from analysis.edits.read import FILE_NAME
from analysis.publication import publish
from analysis.state import PUBLISHED
from crawler.output import replace_file
from tests.support.drafts import directory, topic
from tests.support.web import Mokuji

PUBLIC_FILES = ("directory.json", "index.html", "feed.atom")


def named(label, pages="", *children, **fields):
    """A topic whose id is its label in lower case."""
    return topic(label, pages, *children, **{"id": label.lower(), **fields})


def sample():
    return directory(
        named("About", "a/about b/about", named("History", "a/history b/history")),
        named("News", "a/news b/news", named("Articles", "a/news/1 a/news/2", kind="items")),
        named("Topics", "c/topics", named("Articles", "c/topics/1", kind="items", id="articles2")),
        named("Access", "a/access c/access"),
        unfiled="a/ir/ a/ir/2026.pdf b/faq",
    )


def node_of(built, label) -> Node:
    return next(node for node, _ in walk(built.roots) if node.label == label)


def entry_of(built, name):
    lists = [*(node.pages for node, _ in walk(built.roots)), *built.unfiled.values()]
    return next(entry for entries in lists for entry in entries if name_of(entry) == name)


def name_of(entry):
    return entry.site_id + entry.key


def write_edits(output, text):
    output.mkdir(exist_ok=True)
    (output / FILE_NAME).write_text(dedent(text), encoding="utf-8")


class Result:
    """What a build publishes, in forms that are short to compare."""

    def __init__(self, built, problems=()):
        self.directory, self.problems = built, problems
        self.unfiled = " ".join(name_of(entry) for entries in built.unfiled.values() for entry in entries)
        filed = {name_of(entry) for node, _ in walk(built.roots) for entry in node.pages}
        self.everything = filed | set(self.unfiled.split())

    @property
    def shape(self):
        """The labels below the root, as in `About(History) News`."""

        def shape(nodes):
            return " ".join(n.label + (f"({shape(n.children)})" if n.children else "") for n in nodes)

        roots = self.directory.roots
        return shape(roots[0].children if self.directory.method == "topics" else roots)

    def pages(self, label):
        return " ".join(map(name_of, node_of(self.directory, label).pages))


def built(output, edits=None, draft=None):
    """Publish a draft as a build does. Without `edits`, the file stays as it is."""
    if edits is not None:
        write_edits(output, edits)
    draft = draft or sample()
    replace_file(output / "state" / "draft.json", msgspec.json.encode(draft))
    applied = publish(draft, output, "build")
    return Result(applied.directory, applied.problems)


def on_disk(output):
    return Result(msgspec.json.decode((output / PUBLISHED).read_bytes(), type=Directory))


def public_text(output):
    return "\n".join((output / name).read_text(encoding="utf-8") for name in PUBLIC_FILES)


class Editor:
    def __init__(self, output, url):
        self.output, self.url, self.port = output, url, urlsplit(url).port

    def ask(self, path, body=None, **headers):
        """The status, and the answer: decoded if it is JSON."""
        headers = {"Content-Type": "application/json"} | {name.replace("_", "-"): v for name, v in headers.items()}
        content = body if body is None or isinstance(body, bytes) else json.dumps(body)
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request("GET" if body is None else "POST", path, content, headers)
            response = connection.getresponse()
            answer = response.read().decode()
        return response.status, json.loads(answer) if "json" in response.headers["Content-Type"] else answer

    def edit(self, *items, **headers):
        return self.ask("/api/change", {"steps": [{"section": "edits", "insert": item} for item in items]}, **headers)

    def published(self):
        """Once all that has been saved is in the published files."""
        self.ask("/api/status")
        self.ask("/published/feed.atom")
        return on_disk(self.output)

    @property
    def text(self):
        return (self.output / FILE_NAME).read_text(encoding="utf-8")


@contextmanager
def running_editor(output):
    """`mokuji edit`, which must stop cleanly at Ctrl+C."""
    with Mokuji(output).start("edit", "--port", "0") as process:
        try:
            greeting = process.stdout.readline()
            assert greeting, process.stderr.read()
            editor = Editor(output, re.search(r"http://\S+", greeting)[0])
            editor.ask("/api/status")
            yield editor
            process.send_signal(signal.SIGTERM)
            complaints = process.communicate(timeout=120)[1]
            assert (complaints, process.returncode) == ("", 0), complaints
        finally:
            process.kill()
