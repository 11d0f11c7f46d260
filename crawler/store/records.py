"""What a store holds besides the finished pages."""

from typing import Any, Literal

from msgspec import Struct, structs

from crawler.options import Options
from crawler.reading import Reading
from crawler.scope import Scope

State = Literal["page", "redirect", "broken", "skipped", "unreachable"]


class Settings(Struct, kw_only=True):
    """All that is needed to crawl a site again."""

    id: str
    scope: Scope
    start: str  # a key
    options: Options
    scheme_guessed: bool = False  # typed without one, and not reached yet
    slashless: bool = False  # the server answers `/lab`, not `/lab/`
    soft_404s: bool = False  # it answers 200 for an address that cannot exist

    @property
    def name(self) -> str:
        return self.options.name or self.scope.name

    def label(self, own_name: str | None) -> str:
        return self.options.name or own_name or self.scope.name

    @property
    def coverage(self) -> str:
        """When the user changes this, a smaller site is what they asked for."""
        return repr((self.options.include, self.options.exclude, self.options.render))

    def changed(self, **fields: Any) -> "Settings":
        return structs.replace(self, **fields)

    def remembered(self) -> "Settings":
        return self.changed(options=self.options.with_given({"accept": False}))

    def url(self, key: str) -> str:
        url = self.scope.url(key)
        return url[:-1] if self.slashless and key == "/" else url


class Visit(Struct):
    """What one crawl found at one address. An unreachable one keeps its last good document."""

    key: str
    state: State
    detail: str = ""  # a redirect's target, or the reason why there is no page
    document: int | None = None
    etag: str = ""
    modified: str = ""
    since: str = ""  # when it first failed, in an unbroken run of failures
    depth: int = 0
    referrer: str = ""


class Source(Struct):
    """A document as it was downloaded."""

    url: str
    body: bytes
    content_type: str = ""
    robots_tag: str = ""


class Document(Struct):
    """A document as it was read. Rows never change, so a crawl cannot disturb the last finished one."""

    reading: Reading
    digest: bytes  # of its source
    versions: str  # of the reader and role model that made it
    signature: bytes
    id: int | None = None  # None until it is stored
    source: Source | None = None  # only until it is stored


class Held(Struct):
    """A run of crawls that were set aside because the site looked like an outage."""

    since: str
    crawls: int
