"""What is kept of a page when its answer may be an outage."""

from crawler.crawl.outage import GRACE_DAYS
from crawler.report import days_since, now
from crawler.store.records import Visit


class LastKnown:
    """An address, and what the crawl before found there."""

    def __init__(self, key: str, visit: Visit | None, accept: bool) -> None:
        self.key, self.visit = key, visit or Visit(key, "unreachable")
        self.document = self.visit.document
        lasted = bool(self.visit.since) and days_since(self.visit.since) >= GRACE_DAYS
        self.within_grace = not lasted and not accept

    @property
    def validators(self) -> dict[str, str]:
        headers = {"If-None-Match": self.visit.etag, "If-Modified-Since": self.visit.modified}
        return {name: value for name, value in headers.items() if value and self.document}

    @property
    def protected(self) -> bool:
        """A doubtful answer costs no page until it has lasted."""
        return self.document is not None and self.within_grace

    def unchanged(self, detail: str) -> Visit:
        return Visit(self.key, "page", detail, self.document, self.visit.etag, self.visit.modified)

    def unreachable(self, reason: str) -> Visit:
        last, since = self.visit, self.visit.since or now()
        if last.state == "redirect":  # it keeps leading where it led, or the page behind it would be lost
            return Visit(self.key, "redirect", last.detail, since=since)
        return Visit(self.key, "unreachable", reason, self.document, last.etag, last.modified, since)

    def perhaps_broken(self, reason: str) -> Visit:
        return self.unreachable(reason) if self.protected else Visit(self.key, "broken", reason)

    def past_limit(self, limit: str) -> Visit:
        return self.unreachable(limit) if self.document else Visit(self.key, "skipped", limit)
