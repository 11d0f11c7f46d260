"""What the spider hands to the pipelines."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from crawler.crawl.settling import ArrivedSite
from crawler.pairs import PairDraft
from crawler.roles.verdict import Classifier, Verdict
from crawler.site import Pair
from crawler.store.records import Document, Source, Visit
from crawler.store.writer import SiteStore


@dataclass(slots=True)
class PageItem:
    """A page that is new, changed or newly read."""

    store: SiteStore
    classifier: Classifier
    visit: Visit
    document: Document
    source: Source
    role_draft: bytes = b""
    pair_draft: PairDraft = field(default_factory=lambda: PairDraft({}, []))


@dataclass(slots=True)
class SiteItem:
    """Follows a site's last page, for all that had to wait."""

    site: ArrivedSite
    classifier: Classifier
    verdicts: Iterable[tuple[str, list[Verdict]]] = ()
    pairs: Iterable[Pair] = ()


Item = PageItem | SiteItem
