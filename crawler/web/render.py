"""Pages as Chromium leaves them once their scripts have run.

The browser has no network of its own. Mokuji hands it the page and fetches what the scripts need, so the pace,
robots.txt and the bar on private addresses hold here too.
"""

import asyncio
import importlib.util
import shutil
from contextlib import suppress
from html import escape
from typing import TYPE_CHECKING, Any

from scrapy import Request
from scrapy.http import Response
from scrapy.settings import BaseSettings

from crawler.errors import MokujiError
from crawler.store.records import Source
from crawler.urls import absolute, hostname_of
from crawler.web.fetcher import MAX_REDIRECTS, Disallowed, Fetcher, Unreachable, header, location
from crawler.web.pace import HostAsksToWait

if TYPE_CHECKING:
    from playwright.async_api import Page, Route

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
MAX_RESOURCES = 100  # for one page
RESTLESS = 10  # seconds after which a page that keeps asking is read as it is; waits for the site's pace don't count
STUCK = 30  # and after which one that does not respond is given up
QUIET = 0.5  # seconds without a request, after which the scripts are taken to be done
CACHE_BYTES = 32 * 2**20  # of scripts, for one site
_OFFLINE = [
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--proxy-server=http://nowhere.invalid:1",
    "--proxy-bypass-list=<-loopback>",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]


def missing_for_rendering() -> str:
    if importlib.util.find_spec("scrapy_playwright") is None:
        return "rendering needs the render extra: run `pip install '.[render]'` in Mokuji's folder"
    return "" if _browser() else f"rendering needs Chromium on PATH, as one of {', '.join(BROWSERS)}"


def _browser() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None) or shutil.which("chromium", path="/usr/bin:/snap/bin")


def switch_on(settings: BaseSettings) -> None:
    settings.setdict(
        {
            "DOWNLOAD_HANDLERS_BY_NAME": {"browser": "scrapy_playwright.handler.ScrapyPlaywrightDownloadHandler"},
            "PLAYWRIGHT_LAUNCH_OPTIONS": {"executable_path": _browser(), "args": _OFFLINE, "handle_sigint": False},
            "PLAYWRIGHT_MAX_PAGES_PER_CONTEXT": 4,
            "PLAYWRIGHT_DEFAULT_NAVIGATION_TIMEOUT": 0,
        },
        priority="project",
    )


class Renderer:
    """One for each site. Its scripts are downloaded once in a crawl."""

    def __init__(self, fetcher: Fetcher, host: str) -> None:
        if missing := missing_for_rendering():
            raise MokujiError(missing)
        self._fetcher, self._host = fetcher, host
        self._cache: dict[str, Response] = {}
        self._one_at_a_time = asyncio.Lock()

    async def render(self, source: Source) -> Source:
        if b"<script" not in source.body.lower():
            return source
        async with self._one_at_a_time:
            html = await _Tab(self, source).html(self._fetcher)
        return Source(source.url, html.encode(errors="replace"), "text/html; charset=utf-8", source.robots_tag)

    async def resource(self, url: str, kind: str) -> Response | None:
        """Scripts from any public host; data from the site's own. Raises Unreachable if the site fails to give one."""
        first = url
        for _ in range(MAX_REDIRECTS):
            if first in self._cache:
                return self._cache[first]
            own = hostname_of(url).removeprefix("www.") == self._host
            if not own and kind != "script":
                return None
            try:
                response = await (self._fetcher.get(url, pages_only=False) if own else self._fetcher.get_unasked(url))
            except Disallowed:
                return None
            except (Unreachable, HostAsksToWait):
                if own:
                    raise
                response = Response(url, 404)  # a dead advertising host is not the site's outage
            if (target := location(response)) is None:
                if len(response.body) + sum(len(kept.body) for kept in self._cache.values()) < CACHE_BYTES:
                    self._cache[first] = response
                return response
            url = target
        return None


class _Tab:
    def __init__(self, renderer: Renderer, source: Source) -> None:
        self._renderer, self._source = renderer, source
        self._page: Page | None = None
        self._asked = self._waiting = 0
        self._opened = False
        self._failure: Exception | None = None
        self._watchdog: asyncio.Task[None] | None = None
        self._idle = 0.0
        self._html = self._leaves_for = ""

    async def html(self, fetcher: Fetcher) -> str:
        from playwright.async_api import Error
        from scrapy_playwright.page import PageMethod

        meta = {
            "download_handler": "browser",
            "playwright": True,
            "playwright_context_kwargs": {"user_agent": fetcher.user_agent, "service_workers": "block", "locale": "ja"},
            "playwright_page_init_callback": self._prepare,
            "playwright_page_goto_kwargs": {"wait_until": "commit"},
            "playwright_page_methods": [PageMethod(self._read_when_quiet)],
        }
        try:
            await fetcher.download(Request(self._source.url, meta=meta))
        except Error as error:
            self._failure = self._failure or Unreachable("rendering failed: " + str(error).partition("\n")[0])
        finally:
            if self._watchdog:
                self._watchdog.cancel()
        if self._failure:
            raise self._failure
        moved = f'<meta http-equiv="refresh" content="0; url={escape(self._leaves_for)}">' if self._leaves_for else ""
        return self._html + moved

    async def _prepare(self, page: "Page", request: Request) -> None:
        """Called again, with a new page, whenever one closes early."""
        if self._failure:
            return await page.close()
        self._page, self._opened = page, False
        self._watchdog = self._watchdog or asyncio.create_task(self._close_if_stuck())
        await page.route("**", self._serve)
        await page.route_web_socket("**", lambda socket: None)

    async def _close_if_stuck(self) -> None:
        while self._idle < STUCK:
            await asyncio.sleep(QUIET)
            self._idle += 0 if self._waiting else QUIET
        self._failure = Unreachable("rendering failed: its scripts never end")
        if self._page:
            await self._page.close()

    async def _read_when_quiet(self, page: "Page") -> None:
        asked = -1
        while self._waiting or (asked != self._asked and self._idle < RESTLESS):
            asked = self._asked
            await page.evaluate("0")  # a busy tab is not a quiet one
            await asyncio.sleep(QUIET)
        self._html = await page.content()
        # The handler now waits for a load event, which a page that tried to leave never sends.
        await page.goto("about:blank")

    async def _serve(self, route: "Route") -> None:
        from playwright.async_api import Error

        self._waiting += 1
        try:
            answer = await self._answer(route)
        except (Unreachable, HostAsksToWait) as failure:
            self._failure, answer = failure, None
        finally:
            self._waiting -= 1
        with suppress(Error):  # the tab may have closed
            await (route.fulfill(**answer) if answer else route.abort("aborted"))

    async def _answer(self, route: "Route") -> dict[str, Any] | None:
        request = route.request
        if not self._opened:
            self._opened = True
            return {"body": self._source.body, "content_type": self._source.content_type or "text/html"}
        url = absolute(self._source.url, request.url)
        if request.is_navigation_request() and self._page and request.frame is self._page.main_frame:
            self._leaves_for = url or ""
            return {"status": 204}  # the browser stays on the page
        wanted = request.method == "GET" and request.resource_type in ("script", "xhr", "fetch")
        if not url or not wanted or self._asked >= MAX_RESOURCES:
            return None
        self._asked += 1
        if (response := await self._renderer.resource(url, request.resource_type)) is None:
            return None
        headers = {"Content-Type": header(response, "Content-Type"), "Access-Control-Allow-Origin": "*"}
        return {"status": response.status, "body": response.body, "headers": headers}
