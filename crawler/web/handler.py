"""Scrapy's download handler for http and https.

Scrapy's own resolves host names where they cannot be checked, and downloads bodies before their type is known.
"""

import ipaddress
import re
import zlib
from contextlib import suppress
from functools import lru_cache
from typing import Self
from urllib.request import getproxies, proxy_bypass

import aiohttp
from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response
from yarl import URL

from crawler.urls import hostname_of, origin_of
from crawler.web.addresses import Resolver

TIMEOUT = aiohttp.ClientTimeout(total=45, sock_connect=15, sock_read=20)
LONGEST_HEADER = 65536
_HEADERS_READ = set(b"content-type date etag last-modified location refresh retry-after x-robots-tag".split())
_MAYBE_HTML = re.compile(r"\s*(?:text/html|application/xhtml\+xml|$)", re.I)


class Refused(Exception):
    """Mokuji will not send this request."""


class HttpHandler:
    """Reads from a request's meta:

    limit        bytes of unpacked body; a longer one is cut there and flagged "cut"
    pages_only   leave any body that is not HTML unread, and flag it "unread"
    site_host    the site that the request is made for; unless that is private, private addresses are refused
    """

    lazy = False

    def __init__(self) -> None:
        self.resolver = Resolver()
        self._session: aiohttp.ClientSession | None = None

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls()

    async def download_request(self, request: Request) -> Response:
        meta = request.meta
        await self._keep_public_sites_out_of_private_networks(hostname_of(request.url), meta["site_host"])
        self._session = self._session or self._open_session()
        async with self._session.get(
            URL(request.url, encoded=True),
            headers={name.decode(): values[0].decode("latin-1") for name, values in request.headers.items()},
            proxy=_proxy_for(origin_of(request.url)),
            allow_redirects=False,
        ) as answer:
            body, flags = b"", ["unread"]
            if answer.status not in (200, 203):
                with suppress(aiohttp.ClientError):
                    await _read(answer, 65536)  # only so that the connection can be used again
            elif not meta["pages_only"] or _MAYBE_HTML.match(answer.headers.get("Content-Type", "")):
                body = await _read(answer, meta["limit"])
                if answer.headers.get("Content-Encoding") == "x-gzip":  # RFC 9110, section 8.4.1.3
                    with suppress(zlib.error):
                        body = zlib.decompressobj(31).decompress(body, meta["limit"] + 1)
                body, flags = body[: meta["limit"]], ["cut"] * (len(body) > meta["limit"])
            headers = [header for header in answer.raw_headers if header[0].lower() in _HEADERS_READ]
            return Response(request.url, answer.status, headers, body, flags)

    async def _keep_public_sites_out_of_private_networks(self, host: str, site_host: str) -> None:
        resolver = self.resolver
        if host != site_host and not await resolver.is_public(host) and not await resolver.is_private(site_host):
            raise Refused(f"{host} is a private address")

    def _open_session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(resolver=self.resolver, limit=0),
            cookie_jar=aiohttp.CookieJar(unsafe=True, quote_cookie=False),  # "unsafe": also from numeric hosts
            timeout=TIMEOUT,
            max_line_size=LONGEST_HEADER,
            max_field_size=LONGEST_HEADER,
        )

    async def close(self) -> None:
        if self._session:
            await self._session.close()


async def _read(answer: aiohttp.ClientResponse, limit: int) -> bytes:
    """The unpacked body, or a little over `limit` bytes of it."""
    chunks, size = [], 0
    while size <= limit and (chunk := await answer.content.readany()):
        chunks.append(chunk)
        size += len(chunk)
    return b"".join(chunks)


@lru_cache(maxsize=4096)
def _proxy_for(origin: str) -> str | None:
    """The proxy that the environment names. aiohttp's own reading of it would also send ~/.netrc's passwords."""
    host = hostname_of(origin + "/")
    with suppress(ValueError):
        if ipaddress.ip_address(host).is_loopback:
            return None
    proxy = None if host == "localhost" or proxy_bypass(host) else getproxies().get(origin.partition(":")[0])
    return proxy and (proxy if "://" in proxy else f"http://{proxy}")
