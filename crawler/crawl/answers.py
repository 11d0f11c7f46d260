"""What an answer that is no redirect means: a page, a page that has gone, or an apology."""

from urllib.parse import unquote

from scrapy.http import Response

from crawler.crawl.documents import Documents, Found, source_of
from crawler.crawl.doubt import LastKnown
from crawler.crawl.outage import SOFT_404
from crawler.errorpages import says_maintenance, says_not_found
from crawler.identity import CLOCK
from crawler.reading import Reading
from crawler.store.records import Document, Settings, Visit
from crawler.urls import path_of
from crawler.web.fetcher import header
from crawler.web.render import Renderer

MISSING_PAGE = "/mokuji-check-for-a-missing-page"
UNCHANGED = "unchanged"
MAINTENANCE = "maintenance page"
GONE = (401, 404, 410, 451)  # not 403, which is also how a firewall turns crawlers away


class Judge:
    def __init__(self, documents: Documents, settings: Settings, renderer: Renderer | None) -> None:
        self._documents, self._settings, self._renderer = documents, settings, renderer
        self._had_soft_404s = settings.soft_404s
        self._missing_page: Document | None = None  # the site's answer for a made-up address
        self._catch_all = ""  # the start page, where that is the answer

    async def learn_missing_page(self, response: Response) -> None:
        self._settings.soft_404s = not response.flags
        if not response.flags:
            self._missing_page = await self._read(MISSING_PAGE, response, None)

    async def judge(self, response: Response, last: LastKnown, is_start: bool) -> Found:
        if visit := self._without_reading(response, last):
            return self._documents.kept(visit)
        key = last.key
        document = await self._read(key, response, last.document)
        if apology := self._apology(document, last, is_start):
            return self._documents.kept(last.unreachable(apology))
        if says_not_found(document.reading):
            return Found(Visit(key, "broken", SOFT_404))
        if self._missing_page and _is_same_answer(self._missing_page, key, document):
            if not is_start:
                return self._documents.kept(self._missing(last))
            self._catch_all = key
        etag, modified = self._validator(response, "ETag"), self._validator(response, "Last-Modified")
        return Found(Visit(key, "page", "", document.id, etag, modified), document)

    async def is_maintenance_page(self, response: Response, last: LastKnown) -> bool:
        if visit := self._without_reading(response, last):
            document = self._documents.kept(visit).document if visit.state == "page" else None
        else:
            document = await self._read(last.key, response, last.document)
        return document is not None and says_maintenance(document.reading)

    def _missing(self, last: LastKnown) -> Visit:
        """A site that has only now begun to give one answer for any address may be down."""
        if self._catch_all:
            return Visit(last.key, "redirect", self._catch_all)
        is_usual = self._had_soft_404s and not last.visit.since
        return Visit(last.key, "broken", SOFT_404) if is_usual else last.perhaps_broken(SOFT_404)

    def _without_reading(self, response: Response, last: LastKnown) -> Visit | None:
        status = response.status
        if status == 304 and last.document:
            return last.unchanged(UNCHANGED)
        if status in GONE:
            return Visit(last.key, "broken", f"HTTP {status}")
        if status not in (200, 203):
            return last.perhaps_broken(f"HTTP {status}")
        if "cut" in response.flags:
            return last.past_limit(f"larger than max_megabytes={self._settings.options.max_megabytes:g}")
        if "unread" in response.flags or not (header(response, "Content-Type") or b"<" in response.body[:16]):
            return last.unreachable("not HTML") if last.protected else Visit(last.key, "skipped", "not HTML")
        return None

    async def _read(self, key: str, response: Response, known: int | None) -> Document:
        source = source_of(response)
        if self._renderer:
            source = await self._renderer.render(source)
        return self._documents.downloaded(key, source, known)

    def _apology(self, document: Document, last: LastKnown, is_start: bool) -> str:
        reading = document.reading
        if document.id or not last.within_grace:
            return ""
        if last.document:
            before = self._documents.stored(last.key, last.document).reading
            return "" if _apology_in(before, None) else _apology_in(reading, before)
        stands_alone = is_start and not any(link.on_site for link in reading.links)
        return MAINTENANCE if stands_alone and says_maintenance(reading) else ""

    def _validator(self, response: Response, name: str) -> str:
        """Scripts change without their page, so a rendered page is never taken as unchanged."""
        value = header(response, name)
        return value if value.isascii() and value.isprintable() and not self._renderer else ""


def _apology_in(reading: Reading, before: Reading | None) -> str:
    if not (reading.lines or reading.links or reading.title):
        return "empty page"
    return MAINTENANCE if says_maintenance(reading, before) else ""


def _is_same_answer(missing: Document, key: str, document: Document) -> bool:
    """Apart from a clock, and an echo of the address that was asked for."""
    expected, shown = ([page.reading.title, *page.reading.lines] for page in (missing, document))
    if len(expected) != len(shown) or not missing.reading.lines:
        return missing.digest == document.digest
    echoes = {key, unquote(key), unquote(path_of(key))}
    template, text = "\n".join(expected), CLOCK.sub("0", "\n".join(shown))
    return any(CLOCK.sub("0", template.replace(MISSING_PAGE[1:], echo[1:])) == text for echo in echoes)
