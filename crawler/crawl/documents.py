"""From a download to a document, reading it only if the store has not already."""

import hashlib
import re
from typing import NamedTuple

from scrapy.http import HtmlResponse, Response

from crawler.identity import signature
from crawler.reader import page
from crawler.reading import Reading
from crawler.scope import Scope
from crawler.store.records import Document, Settings, Source, Visit
from crawler.store.writer import SiteStore

_FOR_ONE_CRAWLER = re.compile(r"\s*(?!max-|unavailable_after)([\w-]+)\s*:(.*)", re.S)


class Found(NamedTuple):
    visit: Visit
    document: Document | None = None


def source_of(response: Response) -> Source:
    content_type = (response.headers.get("Content-Type") or b"").decode("latin-1")
    return Source(response.url, response.body, content_type, _robots_tag(response))


def _robots_tag(response: Response) -> str:
    """The X-Robots-Tag directives for all crawlers, or for this one."""
    directives = []
    for value in response.headers.getlist("X-Robots-Tag"):
        text = value.decode("latin-1").lower()
        named = _FOR_ONE_CRAWLER.match(text)
        if not named or named[1] in page.ROBOTS_NAMES:
            directives.append(named[2] if named else text)
    return ",".join(directives)


def read_source(source: Source, scope: Scope) -> Reading:
    response = HtmlResponse(source.url, headers={"Content-Type": source.content_type}, body=source.body)
    reading = page.read_page(response.text, source.url, scope, response.encoding)
    page.obey_robots_directives(reading, source.robots_tag)
    return reading


class Documents:
    def __init__(self, store: SiteStore, settings: Settings, role_version: str) -> None:
        self._store, self._settings, self._role_version = store, settings, role_version

    @property
    def versions(self) -> str:
        scope = self._settings.scope
        return f"reader {page.VERSION}, roles {self._role_version}, scope {scope.base} {' '.join(scope.former)}"

    def stored(self, key: str, identifier: int) -> Document:
        """A stored document; read again from its stored source if an older reader or role model made it."""
        document = self._store.document(identifier)
        return document if document.versions == self.versions else self.read(key, self._store.source(identifier))

    def kept(self, visit: Visit) -> Found:
        return Found(visit, self.stored(visit.key, visit.document) if visit.document else None)

    def downloaded(self, key: str, source: Source, known: int | None) -> Document:
        if known is not None and self._store.digest(known) == _digest(source):
            return self.stored(key, known)
        return self.read(key, source)

    def read(self, key: str, source: Source) -> Document:
        reading = read_source(source, self._settings.scope)
        return Document(reading, _digest(source), self.versions, signature(key, reading), source=source)


def _digest(source: Source) -> bytes:
    return hashlib.sha256(f"{source.content_type}\n{source.robots_tag}\n".encode() + source.body).digest()[:16]
