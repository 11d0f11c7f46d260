"""Every request of one site's crawl: paced, retried, and asked of robots.txt first."""

import asyncio
import math
import re
import socket
from collections.abc import Awaitable, Callable, Mapping
from importlib.metadata import version
from urllib.parse import quote

import aiohttp
from protego import Protego
from scrapy import Request
from scrapy.http import Response

from crawler.options import Options
from crawler.report import Report
from crawler.urls import BadHref, absolute, hostname_of, origin_of
from crawler.web.handler import Refused
from crawler.web.pace import LONGEST_PAUSE, Pace, retry_after

TOKEN = "Mokuji"
AGENT = f"{TOKEN}/{version('mokuji')}"
ATTEMPTS = 3
BACKOFF = 0.5  # seconds before the second attempt; twice that before the third
MAX_REDIRECTS = 10
ROBOTS_SIZE = 512 * 1024  # RFC 9309, section 2.5
REDIRECTS = (301, 302, 303, 307, 308)
_TOKEN_WITH_VERSION = re.compile(rf"(?<=[:\s]){TOKEN}/\S*", re.I)  # as copied from a server's log
_AT_ONCE = re.compile(rb"0\s*[;,]\s*url\s*=\s*['\"]?([^'\"]+)", re.I)  # a Refresh header that stands for a redirect

Download = Callable[[Request], Awaitable[Response]]


class Unreachable(Exception):
    """No usable answer, which says nothing about whether the page exists."""


class NoConnection(Unreachable):
    pass


class Disallowed(Exception):
    pass


class Fetcher:
    def __init__(self, download: Download, pace: Pace, start: str, options: Options, report: Report) -> None:
        self.download, self._pace, self._options, self._report = download, pace, options, report
        self._site_host = hostname_of(start)
        self._robots: dict[str, Protego] = {}
        self._robots_lock = asyncio.Lock()
        self._crawl_delay = 0.0
        self.user_agent = AGENT + (f" (+{options.contact})" if options.contact else "")

    @property
    def gap(self) -> float:
        return max(self._options.delay, self._crawl_delay)

    async def get(
        self, url: str, headers: Mapping[str, str] = {}, *, limit: int = 0, pages_only: bool = True
    ) -> Response:
        """One address of the site's host. Redirects are the caller's to follow."""
        if not await self.allows(url):
            raise Disallowed
        return await self.get_unasked(url, headers, limit=limit, pages_only=pages_only)

    async def get_unasked(
        self, url: str, headers: Mapping[str, str] = {}, *, limit: int = 0, pages_only: bool = False
    ) -> Response:
        """Without a look at robots.txt: for that file itself, and for scripts on other hosts."""
        limit = limit or int(self._options.max_megabytes * 2**20)
        meta = {"verbatim_url": True, "limit": limit, "pages_only": pages_only, "site_host": self._site_host}
        accept = "text/html,application/xhtml+xml,*/*;q=0.5" if pages_only else "*/*"
        sent = {"User-Agent": self.user_agent, "Accept": accept, "Accept-Language": "ja,en;q=0.8", **headers}
        host, attempt = hostname_of(url).removeprefix("www."), 0
        while True:
            attempt += 1
            await self._pace.take_turn(host, self.gap)
            self._report.requests += 1
            try:
                response = await self.download(Request(url, headers=sent, meta=meta))
            except Refused as refusal:
                raise Unreachable(str(refusal)) from None
            except (aiohttp.ClientError, OSError, ValueError) as error:
                if attempt >= _attempts_for(error):
                    raise _explain(error) from None
            else:
                if not self._is_busy(host, response):
                    return response
                if attempt >= ATTEMPTS:
                    raise Unreachable(f"HTTP {response.status}")
            await asyncio.sleep(BACKOFF * attempt)

    def _is_busy(self, host: str, response: Response) -> bool:
        """Also keep the host's wishes for the next request, whoever makes it."""
        busy = response.status >= 500 or response.status in (408, 429)
        asked = retry_after(header(response, "Retry-After"), header(response, "Date")) if busy else None
        if asked is None and response.status == 429:
            asked = 2 * max(self.gap, 1)
        if pause := max(asked or 0, self._crawl_delay):
            self._pace.pause(host, pause)
        return busy

    async def allows(self, url: str) -> bool:
        return (await self.robots(url)).can_fetch(url, TOKEN)

    async def robots(self, url: str) -> Protego:
        origin = origin_of(url)
        if origin not in self._robots:
            async with self._robots_lock:
                if origin not in self._robots:
                    self._robots[origin] = rules = Protego.parse(await self._robots_text(origin + "/robots.txt"))
                    if (delay := rules.crawl_delay(TOKEN)) and not math.isnan(delay) and delay > self._crawl_delay:
                        self._crawl_delay = min(delay, LONGEST_PAUSE)
                        self._pace.pause(hostname_of(url).removeprefix("www."), self._crawl_delay)
        return self._robots[origin]

    async def _robots_text(self, url: str) -> str:
        """RFC 9309, section 2.3.1: a missing file allows all, and an unreachable one forbids all."""
        for _ in range(MAX_REDIRECTS):
            try:
                response = await self.get_unasked(url, limit=ROBOTS_SIZE)
            except NoConnection:
                raise
            except Unreachable as error:
                raise Unreachable(f"robots.txt cannot be read ({error}), which forbids crawling") from None
            if (target := location(response)) is None:
                body = response.body.rpartition(b"\n")[0] if "cut" in response.flags else response.body
                return _TOKEN_WITH_VERSION.sub(TOKEN, body.decode("utf-8-sig", "replace"))
            url = target
        return ""


def header(response: Response, name: str) -> str:
    return (response.headers.get(name) or b"").decode("latin-1")


def location(response: Response) -> str | None:
    """Where a redirect leads, if to an http(s) URL. Raw bytes in the header are sent back as they came."""
    target = response.headers.get("Location") if response.status in REDIRECTS else None
    if response.status == 200 and (refresh := _AT_ONCE.match(response.headers.get("Refresh") or b"")):
        target = refresh[1]
    try:
        return absolute(response.url, quote(target, safe=bytes(range(0x21, 0x7F)))) if target else None
    except BadHref:
        return None


def _attempts_for(error: Exception) -> int:
    if isinstance(error, aiohttp.ClientSSLError | ValueError):
        return 1
    return 2 if isinstance(error, TimeoutError) else ATTEMPTS


def _explain(error: Exception) -> Unreachable:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        reason = getattr(error.certificate_error, "verify_message", "") or error.certificate_error
        return NoConnection(f"its certificate cannot be verified: {reason}")
    if isinstance(error, aiohttp.ClientSSLError):
        return NoConnection("the TLS handshake failed")
    if isinstance(error, aiohttp.ClientConnectorDNSError | socket.gaierror):
        return NoConnection("the host name was not found")
    if isinstance(error, aiohttp.ClientConnectorError):
        return NoConnection("connection refused" if isinstance(error.os_error, ConnectionRefusedError) else str(error))
    if isinstance(error, TimeoutError):
        return NoConnection("timed out")
    return Unreachable("broken answer: " + (str(error).partition("\n")[0][:100] or type(error).__name__))
