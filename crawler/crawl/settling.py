"""A site whose pages have all arrived, and how it becomes the store's finished crawl."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

import msgspec

from crawler.identity import Identities, resolve_links
from crawler.naming import own_name
from crawler.pairs import PairDraft
from crawler.rank import link_weight, page_ranks
from crawler.reading import Reading
from crawler.report import now
from crawler.roles.verdict import ROLES, Verdict
from crawler.site import Pair, SiteInfo
from crawler.store.records import Settings
from crawler.store.writer import SiteStore

VERSION = 1  # raise it when identities, pairs or ranks would change, and unchanged sites are settled again


class ArrivedSite:
    """Reads from the store and in order of key, so neither memory nor the order of arrival matters."""

    def __init__(self, store: SiteStore, settings: Settings, identities: Identities, home: str, versions: str) -> None:
        self.store, self.settings, self.home = store, settings, home
        self.pages, self.aliases = identities.pages, identities.aliases
        self.reading = lru_cache(maxsize=16)(self._read)
        contents = [(key, page.content, page.depth) for key, page in self.pages.items()]
        described = VERSION, versions, home, settings.slashless, contents, sorted(self.aliases.items())
        self.fingerprint = hashlib.sha256(msgspec.msgpack.encode(described)).hexdigest()[:32]
        self._last = store.get("info", SiteInfo)
        self.unchanged = self._last is not None and self._last.fingerprint == self.fingerprint

    def _read(self, key: str) -> Reading | None:
        page = self.pages.get(key)
        return resolve_links(self.store.reading(page.document), self.aliases) if page else None

    def drafts(self) -> Iterator[tuple[str, Reading, bytes]]:
        for key, page in self.pages.items():
            yield key, self.reading(key) or Reading(), self.store.role_draft(page.document)

    def pair_draft(self, key: str) -> PairDraft:
        return self.store.pair_draft(self.pages[key].document)

    def finish(self, verdicts: Iterable[tuple[str, list[Verdict]]], pairs: Iterable[Pair]) -> None:
        """One transaction: a reader sees the last crawl or this one."""
        store, settings = self.store, self.settings
        store.commit()
        if self._last and self.unchanged:
            roles = self._last.roles
        else:
            store.replace_pairs(pairs)
            roles = self._write_pages(verdicts)
            store.set(
                "own_name", own_name(self.reading(self.home) or Reading(), (p.title for p in self.pages.values()))
            )
        store.set("settings", settings.remembered())
        store.set("coverage", settings.coverage)
        info = SiteInfo(
            id=settings.id,
            name=settings.name,
            label=settings.label(store.get("own_name", str)),
            base=settings.scope.base,
            slashless=settings.slashless,
            home=self.home,
            crawled=now(),
            fingerprint=self.fingerprint,
            pages=len(self.pages),
            roles=roles,
        )
        store.finish(info)

    def _write_pages(self, verdicts: Iterable[tuple[str, list[Verdict]]]) -> dict[str, int]:
        """Store each page's verdicts while its links stream into the PageRank. Returns the anchors per role."""
        counts: Counter[tuple[str, ...]] = Counter()

        def weighted_links() -> Iterator[tuple[str, dict[str, float]]]:
            for key, judged in verdicts:
                self.store.add_page(key, self.pages[key].depth, judged)
                roles = [verdict.roles for verdict in judged]
                counts.update(roles)
                weights: defaultdict[str, float] = defaultdict(float)
                for link, its_roles in zip((self.reading(key) or Reading()).links, roles, strict=True):
                    weights[link.target] += _weight(its_roles)
                yield key, weights

        self.store.clear_pages(self.aliases)
        self.store.set_ranks(page_ranks(list(self.pages), weighted_links()))
        return {role: sum(n for roles, n in counts.items() if role in roles) for role in ROLES}


_weight = lru_cache(maxsize=None)(link_weight)
