"""Read one HTML document."""

import re
from functools import lru_cache

from crawler.reader.breadcrumbs import mark_plain_trail
from crawler.reader.names import tidy
from crawler.reader.tree import parse
from crawler.reader.walk import Element, Walk
from crawler.reading import Link, Reading
from crawler.scope import Scope
from crawler.urls import BadHref, folder_of, origin_of, resolve, split_fragment

VERSION = 1  # raise it when a reading would change, and stored pages are read again
REDIRECTING_REFRESH = 5  # seconds; a page that stays longer is there to be read
ROBOTS_NAMES = ("robots", "mokuji")

_REFRESH = re.compile(r"\s*(\d{1,9})[\d.]*\s*[;,\s]\s*(?:url\s*=\s*)?['\"]?([^'\"]+)", re.I)
_DATE_NAMES = {"article:published_time", "datepublished", "date", "dc.date", "dcterms.created", "dcterms.issued"}


def read_page(html: str, url: str, scope: Scope, encoding: str = "utf-8") -> Reading:
    roots = parse(html)
    addresses = _Addresses(_base(roots, url, encoding), url, scope, encoding)
    reading = Reading()
    walk = Walk(reading, addresses.locate)
    for root in roots:
        walk.read(root)
    for element in walk.metadata:
        _read_metadata(element, reading, addresses)
    mark_plain_trail(reading)
    reading.language = tidy(roots[0].get("lang") or roots[0].get("xml:lang") or "")
    reading.bad_links = addresses.bad
    return reading


def obey_robots_directives(reading: Reading, directives: str) -> None:
    words = set(re.split(r"[\s,;]+", directives.lower()))
    reading.noindex |= bool(words & {"noindex", "none"})
    reading.nofollow |= bool(words & {"nofollow", "none"})


def _base(roots: list[Element], url: str, encoding: str) -> str:
    href = next((href for root in roots for base in root.iter("base") if (href := base.get("href")) is not None), "")
    try:
        return (href and resolve(url, href, encoding)) or url
    except BadHref:
        return url


class _Addresses:
    def __init__(self, base: str, url: str, scope: Scope, encoding: str) -> None:
        self.base, self.folder, self.scope, self.encoding = base, folder_of(base), scope, encoding
        self.root = origin_of(base) + "/"
        self.own = scope.key(url) or url
        self.bad = 0
        self._known: dict[str, str | None] = {}

    def locate(self, href: str) -> tuple[str | None, str]:
        """The key or URL that an href leads to, if it is http(s), and its fragment."""
        address, fragment = split_fragment(href)
        if address not in self._known:
            try:
                self._known[address] = _target(self._base_for(address), address, self.scope, self.encoding)
            except BadHref:
                self._known[address] = None
                self.bad += 1
        return self._known[address], fragment

    def _base_for(self, address: str) -> str:
        """Most hrefs mean the same throughout a folder or a host, so pages can share the work."""
        if address.startswith(("/", "http://", "https://")):
            return self.root
        return self.base if address[:1] in "?" or address.lower().startswith(("http:", "https:")) else self.folder


@lru_cache(maxsize=1 << 15)
def _target(base: str, href: str, scope: Scope, encoding: str) -> str | None:
    url = resolve(base, href, encoding)
    return url and (scope.key(url) or url)


def _read_metadata(element: Element, reading: Reading, addresses: _Addresses) -> None:
    match element.tag:
        case "title":
            reading.title = reading.title or tidy(element.text or "")
        case "time":
            reading.published = reading.published or tidy(element.get("datetime", ""))
        case "input":
            reading.has_password |= element.get("type", "").lower() == "password"
        case "script":
            reading.has_scripts |= "json" not in element.get("type", "")
        case "link":
            _read_link_tag(element, reading, addresses)
        case "meta":
            _read_meta_tag(element, reading, addresses)


def _read_link_tag(element: Element, reading: Reading, addresses: _Addresses) -> None:
    rel, href, language = element.get("rel", "").lower().split(), element.get("href"), element.get("hreflang")
    if href and "canonical" in rel:
        reading.canonical = reading.canonical or addresses.locate(href)[0] or ""
    elif href and language and "alternate" in rel and (target := addresses.locate(href)[0]):
        reading.translations[tidy(language).lower()] = target


def _read_meta_tag(element: Element, reading: Reading, addresses: _Addresses) -> None:
    name = (element.get("name") or element.get("property") or element.get("itemprop") or "").strip().lower()
    content = element.get("content", "")
    if name in ROBOTS_NAMES:
        obey_robots_directives(reading, content)
    elif name == "description":
        reading.description = tidy(content)
    elif name == "og:site_name":
        reading.site_name = tidy(content)
    elif name in _DATE_NAMES:
        reading.published = reading.published or tidy(content)
    elif element.get("http-equiv", "").lower() == "refresh" and (refresh := _REFRESH.match(content)):
        target = addresses.locate(refresh[2])[0]
        # Inside <noscript> it sends visitors without JavaScript to an apology; the page has not moved.
        if target and target != addresses.own and next(element.iterancestors("noscript"), None) is None:
            reading.links.append(Link(target, kind="refresh", named_by="none"))
            if int(refresh[1]) <= REDIRECTING_REFRESH:
                reading.redirect = reading.redirect or target
