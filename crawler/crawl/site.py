"""One site's crawl, from its start URL to its finished store."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from crawler.crawl.advice import advise, moved_to
from crawler.crawl.documents import Documents, Found
from crawler.crawl.doubt import LastKnown
from crawler.crawl.entrance import SiteMoved, enter
from crawler.crawl.frontier import SITEMAP, Frontier
from crawler.crawl.outage import refuse_a_collapse
from crawler.crawl.settling import ArrivedSite
from crawler.crawl.tally import Tally
from crawler.crawl.traps import Stop
from crawler.crawl.visitor import ROBOTS, Visitor
from crawler.errors import MokujiError
from crawler.identity import identify
from crawler.items import Item, PageItem, SiteItem
from crawler.reader.tree import TooDeep
from crawler.report import Report
from crawler.roles.verdict import Classifier
from crawler.store.records import Settings, Visit
from crawler.store.writer import SiteStore
from crawler.web.fetcher import Disallowed, Download, Fetcher, Unreachable
from crawler.web.pace import HostAsksToWait, Pace
from crawler.web.sitemaps import sitemap_keys

PARALLEL_REQUESTS = 8  # only where the pace is lifted
FAILURES_BEFORE_CHECK = 10  # in a row; then the start page is asked whether the whole site is down
ALIKE_PAGES = 3  # that turn into one page at once; more likely an apology than a change


@dataclass
class Services:
    """What Scrapy, and the process, provide to every site."""

    download: Download
    pipe: Callable[[Item], Awaitable[object]]
    pace: Pace


class CutShort(Exception):
    pass


class SiteCrawl:
    def __init__(
        self, settings: Settings, store: SiteStore, classifier: Classifier, services: Services, report: Report
    ) -> None:
        self.settings, self.store, self.classifier, self.report = settings, store, classifier, report
        self._pipe, self._options = services.pipe, settings.options
        self._fetcher = Fetcher(services.download, services.pace, settings.scope.base, self._options, report)
        self._documents = Documents(store, settings, classifier.version)
        self._frontier = Frontier(settings, report)
        self._visitor = Visitor(settings, store, self._documents, self._fetcher, self._frontier.excludes)
        self._deadline = time.monotonic() + self._options.max_minutes * 60
        self._visited: set[str] = set()
        self._deepest = self._failures_in_a_row = 0
        self._tally = Tally(settings, report)

    async def run(self, *, guarded: bool) -> None:
        """Raises MokujiError if nothing new could be had."""
        await self._open()
        try:
            await self._drain()
            await self._doubt_pages_that_became_alike()
            await self._offer_sitemap()
            await self._drain()
            if self._frontier.limits_met:
                raise CutShort("it reached " + " and ".join(sorted(self._frontier.limits_met)))
        except (CutShort, HostAsksToWait) as reason:
            self._home()
            await self._keep_the_unvisited(str(reason))
        await self._settle(guarded)

    async def _open(self) -> None:
        try:
            await enter(self.settings, self._visitor)
            await self._visitor.learn_missing_page()
        except Disallowed:
            raise MokujiError(f"its start page is {ROBOTS}") from None
        except (Unreachable, HostAsksToWait) as error:
            raise MokujiError(str(error)) from None
        self._frontier.admit(Stop(self.settings.start, 0, ""))

    async def _drain(self) -> None:
        """Fetch a few addresses ahead, but take their answers in order."""
        queue, width = self._frontier.queue, 1 if self._fetcher.gap else PARALLEL_REQUESTS
        ahead: deque[tuple[Stop, asyncio.Task[Found]]] = deque()
        try:
            while queue or ahead:
                if time.monotonic() > self._deadline and self._visited:
                    raise CutShort(f"it reached max_minutes={self._options.max_minutes:g}")
                while queue and len(ahead) < width:
                    stop = queue.popleft()
                    ahead.append((stop, asyncio.create_task(self._visitor.visit(stop))))
                found = await ahead[0][1]
                await self._take(ahead.popleft()[0], found)
                await self._stop_if_the_site_is_down(found.visit)
        finally:
            for _, task in ahead:
                task.cancel()
            await asyncio.gather(*(task for _, task in ahead), return_exceptions=True)

    async def _take(self, stop: Stop, found: Found) -> None:
        visit, document = found
        visit.depth, visit.referrer = stop.depth, stop.referrer
        self._deepest = max(self._deepest, stop.depth)
        await self._save(found)
        self._tally.count(visit)
        self.report.waiting = len(self._frontier.queue)
        if stop.key == self.settings.start and visit.state != "redirect":
            self._home()
        if document:
            self._frontier.expand(stop, document.reading, document.signature)
            if document.reading.bad_links:
                self.report.skip("malformed link", self.settings.url(stop.key), document.reading.bad_links)
        elif visit.state == "redirect" and visit.detail.startswith("/"):
            self._frontier.follow_redirect(stop, visit.detail)

    async def _save(self, found: Found) -> None:
        visit, document = found
        self._visited.add(visit.key)
        self.report.pages += document is not None
        if document and document.source:
            await self._pipe(PageItem(self.store, self.classifier, visit, document, document.source))
        else:
            self.store.record(visit)

    async def _stop_if_the_site_is_down(self, visit: Visit) -> None:
        self._failures_in_a_row = self._failures_in_a_row + 1 if visit.state == "unreachable" else 0
        if self._failures_in_a_row >= FAILURES_BEFORE_CHECK:
            self._failures_in_a_row = 0
            start, _ = await self._visitor.visit(Stop(self._home(), 0, ""))
            if start.state != "page":
                raise CutShort(f"it stopped answering ({start.detail})")

    async def _doubt_pages_that_became_alike(self) -> None:
        """An apology in any words. What was behind those pages is crawled as before."""
        home = self._home()
        for key in self.store.newly_alike(ALIKE_PAGES):
            now = self.store.visit(key, finished=False)
            last = LastKnown(key, self.store.visit(key, finished=True), self._options.accept)
            if now and key != home and key in self._visited and last.protected:
                with suppress(TooDeep):
                    kept = self._documents.kept(last.unreachable("several pages now show the same"))
                    await self._take(Stop(key, now.depth, now.referrer), kept)
        await self._drain()

    async def _offer_sitemap(self) -> None:
        """After the links, so that listed pages keep their real depth and never crowd out linked ones."""
        keys, trouble = await sitemap_keys(self._fetcher, self.settings.scope, self._options.max_pages)
        if trouble:
            listed = [visit.key for visit in self.store.visits(finished=True) if visit.referrer == SITEMAP]
            if keys or listed:
                self.report.skip(f"sitemap unreadable: {trouble}", self.settings.scope.base)
            keys += listed
        depth = self._deepest + 1
        for key in keys:
            stop = Stop(key, depth if self._frontier.limits_met else min(depth, self._options.max_depth), SITEMAP)
            self._frontier.offer(stop)

    async def _keep_the_unvisited(self, reason: str) -> None:
        kept = 0
        for visit in self.store.visits(finished=True):
            wanted = visit.key not in self._visited and not self._frontier.excludes(visit.key)
            leads_to_a_page = visit.document or visit.state == "redirect"
            if wanted and leads_to_a_page and await self._fetcher.allows(self.settings.url(visit.key)):
                with suppress(TooDeep):
                    await self._save(self._documents.kept(visit))
                    kept += visit.document is not None
        for key in sorted(self._frontier.admitted - self._visited):
            self.report.skip("not reached before the crawl was cut short", self.settings.url(key))
        self.report.fall_short(
            f"cut short: {reason}" + (f"; the last good data stands for {kept} of its pages" if kept else "")
        )

    def _home(self) -> str:
        """The address at which the start URL ends. Raises if no page answered there."""
        key, passed = self.settings.start, set()
        while (visit := self.store.visit(key, finished=False)) and visit.state == "redirect" and key not in passed:
            passed.add(key)
            key = visit.detail
        if not key.startswith("/"):
            raise SiteMoved(key)
        if visit is None or visit.state != "page" or key not in self._visited:
            cause = (
                visit.detail if visit and visit.state not in ("redirect", "page") else "its redirects lead to no page"
            )
            raise MokujiError(f"no start page at {self.settings.url(key)} ({cause})")
        return key

    async def _settle(self, guarded: bool) -> None:
        store, report = self.store, self.report
        store.forget_visits([visit.key for visit in store.visits(finished=False) if visit.key not in self._visited])
        self._frontier.count_refusals()
        identities = identify(store.candidates(), store.redirects(), store.reading)
        home = identities.aliases.get(start := self._home(), start)
        for candidate in store.candidates():
            if candidate.key == home and (url := moved_to(store.reading(candidate.document))):
                raise SiteMoved(url)
            if candidate.key not in identities.pages:
                reason = "noindex" if candidate.noindex else "another address of a page"
                report.skip(reason, self.settings.url(candidate.key))
        if guarded:
            refuse_a_collapse(store, identities, home)
        if not identities.pages and not self._options.accept:
            raise MokujiError("it asks crawlers not to index any of its pages (noindex)")
        site = ArrivedSite(store, self.settings, identities, home, self._documents.versions)
        report.pages = len(site.pages)
        report.notes += advise(self.settings, site.reading(home))
        self._tally.tell_of_the_unreachable()
        await self._pipe(SiteItem(site, self.classifier))
