"""Which addresses a crawl visits, breadth first, and why it leaves the others."""

from collections import deque
from urllib.parse import unquote

from crawler.crawl.novelty import Novelty
from crawler.crawl.traps import Stop, TrapGuard
from crawler.patterns import compile_patterns
from crawler.reading import Reading
from crawler.report import Report
from crawler.store.records import Settings
from crawler.urls import MAX_URL_LENGTH, is_action, is_file, origin_of, path_of

MAX_HOPS = 10
SITEMAP = "sitemap"  # the referrer of pages that only the sitemap lists


class Frontier:
    """Pages are expanded in the order in which they were queued, so every decision is the same on every run."""

    def __init__(self, settings: Settings, report: Report) -> None:
        self.settings, self.options, self.report = settings, settings.options, report
        self.queue: deque[Stop] = deque()
        self.admitted: set[str] = set()
        self.limits_met: set[str] = set()
        self._refused: dict[str, str] = {}  # key -> reason; a later link may still admit it
        self._hops: dict[str, int] = {}  # redirects that led to a key
        self._traps, self._novelty = TrapGuard(), Novelty()
        self._expanded: set[int] = set()
        self._include, self._exclude = map(compile_patterns, (self.options.include, self.options.exclude))

    def expand(self, stop: Stop, reading: Reading, signature: bytes) -> None:
        # A copy under another query has nothing to add, though its links may carry a new session id.
        if (copy := hash((path_of(stop.key), signature))) in self._expanded:
            return
        self._expanded.add(copy)
        targets = dict.fromkeys([reading.canonical, *(link.target for link in reading.links)])
        new = [key for key in targets if key.startswith("/") and key not in self.admitted]
        if not new and stop.key not in self._traps.on_credit:
            return
        barren_run = stop.barren_run + 1 if self._novelty.is_barren(stop.key, reading) else 0
        if not barren_run:
            for waiting in self._traps.reward(stop):
                self.offer(waiting)
        frames = {link.target for link in reading.links if link.kind in ("frame", "refresh")}
        for key in new:
            if reading.nofollow and key not in frames:
                self._refused.setdefault(key, "linked only from nofollow pages")
            else:
                self.offer(Stop(key, stop.depth + (key not in frames), stop.key, barren_run))

    def offer(self, stop: Stop) -> None:
        if stop.key in self.admitted:
            return
        if reason := self._objection(stop):
            self._refused[stop.key] = reason
        else:
            self.admit(stop)

    def follow_redirect(self, stop: Stop, key: str) -> None:
        """The target stands in its source's place."""
        hops = self._hops.pop(stop.key, 0) + 1
        if key in self.admitted:
            return
        if hops > MAX_HOPS:
            self._refused[key] = "too many redirects"
        elif stop.depth == 0 and not is_file(key):  # the start page is crawled whatever the patterns say
            self.admit(stop._replace(key=key))
        else:
            self.offer(stop._replace(key=key, barren_run=0))
        self._hops[key] = hops

    def admit(self, stop: Stop) -> None:
        self._refused.pop(stop.key, None)
        self.admitted.add(stop.key)
        self.queue.append(stop)

    def _objection(self, stop: Stop) -> str:
        if is_file(stop.key):
            return "linked file, not downloaded"
        if is_action(stop.key):
            return "an action, such as editing a wiki page"
        if self.excludes(stop.key):
            return "excluded by pattern"
        if len(stop.key) > MAX_URL_LENGTH:
            return "address too long"
        if not self._traps.admits(stop):
            return "trap"
        if stop.depth > self.options.max_depth:
            return self._limit(f"max_depth={self.options.max_depth}")
        if len(self.admitted) >= self.options.max_pages:
            return self._limit(f"max_pages={self.options.max_pages}")
        return ""

    def _limit(self, limit: str) -> str:
        self.limits_met.add(limit)
        return f"past {limit}"

    def excludes(self, key: str) -> bool:
        """Patterns may be written from the site's folder, from the host's root, or as whole URLs."""
        if not self.options.include and not self.options.exclude:
            return False
        url = self.settings.url(key)
        spellings = [unquote(spelling) for spelling in (key, url[len(origin_of(url)) :], url)]
        included = not self.options.include or any(map(self._include.match, spellings))
        return not included or any(map(self._exclude.match, spellings))

    def count_refusals(self) -> None:
        for key, reason in self._refused.items():
            self.report.skip(reason, self.settings.url(key))
