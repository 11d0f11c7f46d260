"""Visit one address, and follow its redirects to an answer."""

from collections.abc import Callable
from contextlib import suppress

from scrapy.http import Response

from crawler.crawl.answers import MAINTENANCE, MISSING_PAGE, Judge
from crawler.crawl.documents import Documents, Found
from crawler.crawl.doubt import LastKnown
from crawler.crawl.outage import SOFT_404
from crawler.crawl.traps import Stop
from crawler.reader.tree import MAX_NESTING, TooDeep
from crawler.store.records import Settings, Visit
from crawler.store.writer import SiteStore
from crawler.urls import hostname_of, is_file, one_spelling
from crawler.web.fetcher import MAX_REDIRECTS, Disallowed, Fetcher, Unreachable, location
from crawler.web.render import Renderer

ROBOTS = "disallowed by robots.txt"
PERMANENT = (301, 308)
_ANSWERS_KEPT = 32


class Visitor:
    def __init__(
        self,
        settings: Settings,
        store: SiteStore,
        documents: Documents,
        fetcher: Fetcher,
        excludes: Callable[[str], bool],
    ) -> None:
        self._settings, self._store, self._documents, self._fetcher = settings, store, documents, fetcher
        self._excludes, self._options = excludes, settings.options
        renderer = Renderer(fetcher, settings.scope.host) if self._options.render else None
        self._judge = Judge(documents, settings, renderer)
        self._answers: dict[str, Response] = {}  # fetched on the way to something else, and not yet visited
        self._missing_leads_to: str | None = None

    async def visit(self, stop: Stop) -> Found:
        last, resumed = self._last_known(stop.key)
        try:
            if resumed and stop.depth > 0 and await self._fetcher.allows(self._settings.url(stop.key)):
                return self._documents.kept(last.visit)
            ended = await self._follow(last)
            if isinstance(ended, Response):
                return await self._judge.judge(ended, last, is_start=stop.depth == 0)
            if stop.depth > 0 and self._leads_where_missing_pages_do(ended):
                ended = Visit(stop.key, "broken", SOFT_404)
        except Disallowed:
            ended = Visit(stop.key, "skipped", ROBOTS)
        except Unreachable as error:
            ended = last.unreachable(str(error))
        except TooDeep:
            ended = last.past_limit(f"nested deeper than {MAX_NESTING} elements")
        return self._documents.kept(ended)

    async def look_ahead(self, url: str) -> Response:
        """Fetch an address now, and keep the answer for its visit."""
        response = self._answers[url] = await self._get(url, self._last_known(self._key(url) or "")[0])
        if len(self._answers) > _ANSWERS_KEPT:
            del self._answers[next(iter(self._answers))]
        return response

    async def learn_missing_page(self) -> None:
        """Some sites answer 200 for any address. Ask for one that cannot exist, to know that answer again."""
        with suppress(Disallowed, Unreachable, TooDeep):
            response = await self._fetcher.get(self._settings.url(MISSING_PAGE))
            self._missing_leads_to = (target := location(response)) and self._key(target)
            await self._judge.learn_missing_page(response)

    def _leads_where_missing_pages_do(self, visit: Visit) -> bool:
        """Unless that is the start page, which old addresses of the home page lead to as well."""
        if visit.state != "redirect" or visit.detail != self._missing_leads_to:
            return False
        target = self._store.visit(visit.detail, finished=False)
        return target is None or target.depth > 0

    def _last_known(self, key: str) -> tuple[LastKnown, bool]:
        """Also whether it is from this very crawl, before an interruption."""
        visit = self._store.visit(key, finished=False)
        resumed = visit is not None and visit.state == "page"
        return LastKnown(
            key, visit if resumed else self._store.visit(key, finished=True), self._options.accept
        ), resumed

    async def _get(self, url: str, last: LastKnown) -> Response:
        return await self._fetcher.get(url, {} if self._options.render else last.validators)

    def _key(self, url: str) -> str | None:
        return self._settings.scope.key(one_spelling(url))

    async def _follow(self, last: LastKnown) -> Response | Visit:
        """Temporary redirects are followed here, since they may come back with a cookie or end at an apology."""
        key = here = last.key
        url = self._settings.url(key)
        asked: list[str] = []
        while len(asked) < MAX_REDIRECTS and asked.count(url) < 2:
            asked.append(url)
            if here != key:
                response = await self.look_ahead(url)
            else:
                response = self._answers.pop(url) if url in self._answers else await self._get(url, last)
            if (target := location(response)) is None:
                return response if here == key else await self._moved_for_now(last, here, response)
            there, temporary = self._key(target), response.status not in PERMANENT
            if there is None:
                if temporary and last.protected:
                    return last.unreachable("redirects off the site for now")
                return Visit(key, "redirect", one_spelling(target))
            if there != key and (not temporary or is_file(there) or self._excludes(there)):
                return Visit(key, "redirect", there)
            # A host that the site has moved from is no longer the site's.
            on_own_host = hostname_of(target).removeprefix("www.") == self._settings.scope.host
            here, url = there, target if on_own_host else self._settings.url(there)
        return last.perhaps_broken("redirect loop")

    async def _moved_for_now(self, last: LastKnown, target: str, response: Response) -> Visit:
        with suppress(TooDeep):
            if last.protected and await self._judge.is_maintenance_page(response, self._last_known(target)[0]):
                return last.unreachable(MAINTENANCE)
        return Visit(last.key, "redirect", target)
