"""The pages that a site's sitemaps list."""

import zlib
from contextlib import suppress
from io import BytesIO

from lxml import etree

from crawler.scope import Scope, bare
from crawler.urls import BadHref, origin_of, resolve
from crawler.web.fetcher import Disallowed, Fetcher, Unreachable, location

MAX_SITEMAPS = 200
MAX_SIZE = 50 * 2**20  # the protocol's own limit, unpacked


async def sitemap_keys(fetcher: Fetcher, scope: Scope, most: int) -> tuple[list[str], str]:
    """From the usual places and those that robots.txt names. Also why, if one of them could not be read."""
    named = _on_host(scope.base, list((await fetcher.robots(scope.base)).sitemaps))
    sitemaps = list(dict.fromkeys([*named, scope.url("/sitemap.xml"), origin_of(scope.base) + "/sitemap.xml"]))
    keys: dict[str, None] = {}
    trouble = ""
    for number, url in enumerate(sitemaps):
        if number == MAX_SITEMAPS or len(keys) > most:
            break
        try:
            pages, others = await _read(fetcher, url)
        except Disallowed:
            continue
        except Unreachable as error:
            trouble = str(error)
            continue
        keys |= {key: None for page in _absolute(url, pages) if (key := scope.key(page))}
        sitemaps += [other for other in _on_host(url, others[:MAX_SITEMAPS]) if other not in sitemaps]
    return list(keys), trouble


async def _read(fetcher: Fetcher, url: str) -> tuple[list[str], list[str]]:
    response = await fetcher.get(url, limit=MAX_SIZE, pages_only=False)
    if target := location(response):
        return [], [target]
    pages, sitemaps = parse_sitemap(response.body)
    if not (pages or sitemaps or response.status in (404, 410) or b"<urlset" in response.body[:1000]):
        raise Unreachable("not a sitemap" if response.status == 200 else f"HTTP {response.status}")
    return pages, sitemaps


def parse_sitemap(body: bytes) -> tuple[list[str], list[str]]:
    """The pages and the further sitemaps that it lists, as far as it can be read."""
    pages: list[str] = []
    sitemaps: list[str] = []
    with suppress(etree.XMLSyntaxError, zlib.error):
        if body.startswith(b"\x1f\x8b"):
            body = zlib.decompressobj(31).decompress(body, MAX_SIZE)
        if body.startswith(b"http"):
            return body.decode(errors="replace").split(), []
        entries = ("{*}url", "{*}sitemap")
        for _, entry in etree.iterparse(BytesIO(body.lstrip()), tag=entries, resolve_entities=False, recover=True):
            if address := entry.findtext("{*}loc"):
                (pages if str(entry.tag).endswith("url") else sitemaps).append(address.strip())
            entry.clear()
    return pages, sitemaps


def _absolute(base: str, addresses: list[str]) -> list[str]:
    urls = []
    for address in addresses:
        with suppress(BadHref):
            urls.append(resolve(base, address))
    return [url for url in urls if url]


def _on_host(base: str, addresses: list[str]) -> list[str]:
    return [url for url in _absolute(base, addresses) if bare(origin_of(url)) == bare(origin_of(base))]
