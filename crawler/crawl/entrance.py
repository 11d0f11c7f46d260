"""Follow the start URL to where the site now is."""

from contextlib import suppress

from scrapy.http import Response

from crawler.crawl.documents import read_source, source_of
from crawler.crawl.visitor import Visitor
from crawler.errors import MokujiError
from crawler.reader.tree import TooDeep
from crawler.scope import Scope
from crawler.store.records import Settings
from crawler.urls import one_spelling, origin_of, path_of
from crawler.web.fetcher import MAX_REDIRECTS, NoConnection, location


class SiteMoved(MokujiError):
    def __init__(self, url: str) -> None:
        super().__init__(f"it has moved to {url}; crawl that address instead")
        self.url = url


async def enter(settings: Settings, visitor: Visitor) -> None:
    """Bring `settings` up to date. The site may move to https, to or from www, or to its language folder."""
    try:
        await _follow_start(settings, visitor)
    except NoConnection as first:
        if not settings.scheme_guessed:
            raise
        over_https = settings.scope
        settings.scope = Scope("http" + over_https.base.removeprefix("https"))
        try:
            await _follow_start(settings, visitor)
        except NoConnection:
            settings.scope = over_https
            raise first from None
    settings.scheme_guessed = False


async def _follow_start(settings: Settings, visitor: Visitor) -> None:
    url = settings.url(settings.start)
    asked: set[str] = set()
    while url not in asked and len(asked) < MAX_REDIRECTS:
        asked.add(url)
        response = await visitor.look_ahead(url)
        if response.status in (403, 404) and url == settings.scope.base != origin_of(url) + "/":
            response = await visitor.look_ahead(url[:-1])
            settings.slashless = response.status == 200
        if (target := location(response) or _refresh_out_of(settings.scope, response)) is None:
            return
        moved = settings.scope.following(one_spelling(target))
        if moved is None:
            raise SiteMoved(one_spelling(target))
        if _folder(moved) != _folder(settings.scope):
            settings.start = moved.key(one_spelling(target)) or "/"
        settings.scope, url = moved, target
        settings.slashless &= path_of(target) != moved.base


def _refresh_out_of(scope: Scope, response: Response) -> str | None:
    with suppress(TooDeep):
        if b"refresh" in response.body.lower() and (target := read_source(source_of(response), scope).redirect):
            return None if target.startswith("/") else target
    return None


def _folder(scope: Scope) -> str:
    return scope.base.removeprefix(origin_of(scope.base))
