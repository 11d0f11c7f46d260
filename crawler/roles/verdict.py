"""The eight anchor roles, and what the crawl asks of a classifier."""

from collections.abc import Collection, Iterable, Iterator
from typing import Protocol

from msgspec import Struct

from crawler.reading import Reading

ROLES = ("content", "function", "relation", "top", "navigation", "index", "url", "other")


class Verdict(Struct, array_like=True, frozen=True, gc=False):
    roles: tuple[str, ...]  # in the order of ROLES; empty for a link that is no anchor
    confidence: float = 1.0
    reason: str = ""


class FetchedSite(Protocol):
    """A site whose crawl has ended, read from its store. Link targets are resolved to the pages' own keys."""

    @property
    def pages(self) -> Collection[str]:
        """Its pages' keys."""

    def reading(self, key: str) -> Reading | None:
        """The page with this key, if the site has it."""

    def drafts(self) -> Iterator[tuple[str, Reading, bytes]]:
        """Every page's key, reading and role draft, in order of key. May be called more than once."""


class Classifier(Protocol):
    @property
    def version(self) -> str:
        """Changes whenever the verdicts would, so that stored pages are judged again."""

    def draft(self, key: str, url: str, reading: Reading) -> bytes:
        """What one page alone says of its links' roles. Called as the page arrives, and stored."""

    def settle(self, site: FetchedSite) -> Iterable[tuple[str, list[Verdict]]]:
        """Every page's key with one verdict for each of its links, now that the whole site is known."""
