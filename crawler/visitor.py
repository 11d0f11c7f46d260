"""Visit one address: follow its redirects, and decide what its answer means."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from scrapy.http import Response

from crawler.documents import Documents, source_of
from crawler.errorpages import says_maintenance, says_not_found
from crawler.frontier import Stop
from crawler.outage import GRACE_DAYS, SOFT_404
from crawler.reader.page import MAX_NESTING, TooDeep
from crawler.report import days_since, now
from crawler.store.records import Document, Settings, State, Visit
from crawler.store.writer import SiteStore
from crawler.urls import hostname_of, is_file, one_spelling
from crawler.web.fetcher import MAX_REDIRECTS, TOKEN, Disallowed, Fetcher, Unreachable, header, location
from crawler.web.render import Renderer

MISSING_PAGE = "/mokuji-check-for-a-missing-page"
ROBOTS = "disallowed by robots.txt"
UNCHANGED = "unchanged"
_ANSWERS_KEPT = 32


class Found(NamedTuple):
    visit: Visit
    document: Document | None = None


class Visitor:
    def __init__(
        self,
        settings: Settings,
        store: SiteStore,
        documents: Documents,
        fetcher: Fetcher,
        excludes: Callable[[str], bool],
    ) -> None:
        self.settings, self.store, self.documents, self.fetcher = settings, store, documents, fetcher
        self.excludes = excludes
        self._renderer = Renderer(fetcher, settings.scope.host) if settings.options.render else None
        self._answers: dict[str, Response] = {}  # fetched on the way to something else, and not yet visited
        self._missing_page: object = None  # how the site's answer for a made-up address looks
        self._catch_all = ""  # the start page, where that is the answer

    async def visit(self, stop: Stop) -> Found:
        key = stop.key
        resumed = self.store.visit(key, finished=False)
        known = self._known(key)
        try:
            if resumed and resumed.state == "page" and stop.depth > 0 and await self.is_allowed(key):
                return self.kept(resumed)
            return await self._ask(stop, known)
        except Disallowed:
            return Found(Visit(key, "skipped", ROBOTS))
        except Unreachable as error:
            return self._unreachable(key, str(error), known)
        except TooDeep:
            return self._past_limit(key, f"nested deeper than {MAX_NESTING} elements", known)

    async def is_allowed(self, key: str) -> bool:
        url = self.settings.url(key)
        return (await self.fetcher.robots(url)).can_fetch(url, TOKEN)

    def kept(self, visit: Visit) -> Found:
        return Found(visit, self.documents.stored(visit.key, visit.document) if visit.document else None)

    async def look_ahead(self, url: str) -> Response:
        """Fetch an address now, and keep the answer for its visit."""
        response = self._answers[url] = await self._get(url)
        if len(self._answers) > _ANSWERS_KEPT:
            del self._answers[next(iter(self._answers))]
        return response

    async def learn_missing_page(self) -> None:
        """Some sites answer 200 for any address. Ask for one that cannot exist, to know that answer again."""
        with suppress(Disallowed, Unreachable, TooDeep):
            response = await self.fetcher.get(self.settings.url(MISSING_PAGE))
            if not response.flags:
                self._missing_page = self._look(MISSING_PAGE, await self._document(MISSING_PAGE, response, None))

    def _known(self, key: str) -> Visit | None:
        resumed = self.store.visit(key, finished=False)
        return resumed if resumed and resumed.state == "page" else self.store.visit(key, finished=True)

    async def _get(self, url: str) -> Response:
        known = self._known(self._key(url) or "")
        # Scripts change without their page, so a rendered page is never taken as unchanged.
        if not known or not known.document or self._renderer:
            return await self.fetcher.get(url)
        validators = {"If-None-Match": known.etag, "If-Modified-Since": known.modified}
        return await self.fetcher.get(url, {name: value for name, value in validators.items() if value})

    def _key(self, url: str) -> str | None:
        return self.settings.scope.key(one_spelling(url))

    async def _ask(self, stop: Stop, known: Visit | None) -> Found:
        """Temporary redirects are followed here, since they may come back with a cookie or end at an apology."""
        key, url = stop.key, self.settings.url(stop.key)
        asked: list[str] = []
        while len(asked) < MAX_REDIRECTS and asked.count(url) < 2:
            asked.append(url)
            here = self._key(url)
            response = (
                await self.look_ahead(url) if here != key else self._answers.pop(url, None) or await self._get(url)
            )
            if (target := location(response)) is None:
                return await (
                    self._answer(stop, response, known) if here == key else self._moved(stop, response, known)
                )
            there, temporary = self._key(target), response.status not in (301, 308)
            if there is None:
                doubted = temporary and self._doubt(key, "redirects off the site for now", known)
                return doubted or Found(Visit(key, "redirect", one_spelling(target)))
            if there != key and (not temporary or is_file(there) or self.excludes(there)):
                return Found(Visit(key, "redirect", there))
            # A host that the site has moved from is no longer the site's.
            url = (
                target
                if hostname_of(target).removeprefix("www.") == self.settings.scope.host
                else self.settings.url(there)
            )
        return self._doubt(key, "redirect loop", known) or Found(Visit(key, "broken", "redirect loop"))

    async def _moved(self, stop: Stop, response: Response, known: Visit | None) -> Found:
        target = self._key(response.url) or ""
        if known and known.document:
            _, document = await self._answer(stop._replace(key=target), response, self._known(target), doubt=False)
            apology = document and says_maintenance(document.reading)
            if apology and (doubted := self._doubt(stop.key, "maintenance page", known)):
                return doubted
        return Found(Visit(stop.key, "redirect", target))

    async def _answer(self, stop: Stop, response: Response, known: Visit | None, *, doubt: bool = True) -> Found:
        key, status = stop.key, response.status
        if status == 304 and known and known.document:
            return self.kept(Visit(key, "page", UNCHANGED, known.document, known.etag, known.modified))
        if status not in (200, 203):
            # A firewall that turns crawlers away answers 403 too; only 401, 404, 410 and 451 say that a page has gone.
            doubted = status not in (401, 404, 410, 451) and self._doubt(key, f"HTTP {status}", known)
            return doubted or Found(Visit(key, "broken", f"HTTP {status}"))
        if "cut" in response.flags:
            return self._past_limit(key, f"larger than max_megabytes={self.settings.options.max_megabytes:g}", known)
        if "unread" in response.flags or not (header(response, "Content-Type") or b"<" in response.body[:16]):
            return Found(Visit(key, "skipped", "not HTML"))
        document = await self._document(key, response, known and known.document)
        if doubt and (doubted := self._apology(key, document, known)):
            return doubted
        if self._missing_page is not None and self._look(key, document) == self._missing_page:
            if stop.depth > 0:
                state: State = "redirect" if self._catch_all else "broken"
                return Found(Visit(key, state, self._catch_all or SOFT_404))
            self._catch_all = key
        if says_not_found(document.reading):
            return Found(Visit(key, "broken", SOFT_404))
        etag, modified = (header(response, name) for name in ("ETag", "Last-Modified"))
        validators = [
            value if value.isascii() and value.isprintable() and not self._renderer else ""
            for value in (etag, modified)
        ]
        return Found(Visit(key, "page", "", document.id, *validators), document)

    async def _document(self, key: str, response: Response, known: int | None) -> Document:
        source = source_of(response)
        if self._renderer:
            source = await self._renderer.render(source)
        return self.documents.downloaded(key, source, known)

    def _look(self, key: str, document: Document) -> object:
        """What a page shows, apart from an echo of its own address."""
        reading = document.reading
        if not reading.lines:
            return document.digest
        echo = unquote(key)[1:] or "\0"
        return reading.title, [line.replace(key[1:] or echo, "").replace(echo, "") for line in reading.lines]

    def _apology(self, key: str, document: Document, known: Visit | None) -> Found | None:
        if not (document.reading.lines or document.reading.links or document.reading.title):
            return self._doubt(key, "empty page", known)
        if document.id or not says_maintenance(document.reading):
            return None
        if known and known.document:
            said_so_before = says_maintenance(self.store.reading(known.document))
            return None if said_so_before else self._doubt(key, "maintenance page", known)
        if any(link.on_site for link in document.reading.links) or not self._within_grace(known):
            return None
        return self._unreachable(key, "maintenance page", known)

    def _doubt(self, key: str, reason: str, known: Visit | None) -> Found | None:
        """An answer that may be an outage costs no page until it has lasted."""
        doubted = known and known.document and self._within_grace(known)
        return self._unreachable(key, reason, known) if doubted else None

    def _within_grace(self, known: Visit | None) -> bool:
        lasted = known and known.since and days_since(known.since) >= GRACE_DAYS
        return not lasted and not self.settings.options.accept

    def _past_limit(self, key: str, limit: str, known: Visit | None) -> Found:
        return self._unreachable(key, limit, known) if known and known.document else Found(Visit(key, "skipped", limit))

    def _unreachable(self, key: str, reason: str, known: Visit | None) -> Found:
        last = known or Visit(key, "unreachable")
        if last.state == "redirect":  # it keeps leading where it led, or the page behind it would be lost
            return Found(Visit(key, "redirect", last.detail, since=last.since or now()))
        return self.kept(
            Visit(key, "unreachable", reason, last.document, last.etag, last.modified, last.since or now())
        )
