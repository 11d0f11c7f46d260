"""Tell a site that is out of order from one that has really shrunk."""

from crawler.errors import MokujiError
from crawler.identity import Identities
from crawler.reading import Reading
from crawler.report import days_since, now
from crawler.site import SiteInfo
from crawler.store.records import Held
from crawler.store.writer import SiteStore

GRACE_DAYS = 14  # a doubtful change that lasts this long is real
GRACE_CRAWLS = 3
SOFT_404 = "soft 404"


def refuse_a_collapse(store: SiteStore, identities: Identities, home: str) -> None:
    """Set the running crawl aside if it would lose most of the site, unless that has lasted."""
    last = store.get("info", SiteInfo)
    if last is None or not _looks_like_an_outage(store, last, len(identities.pages), home):
        return
    held = store.get("held", Held) or Held(now(), 0)
    held.crawls += 1
    if held.crawls < GRACE_CRAWLS or days_since(held.since) < GRACE_DAYS:
        store.set("held", held)
        store.abandon()
        raise MokujiError(
            f"it now has {len(identities.pages)} of its {last.pages} pages, which looks like an outage; "
            "if the change is real, crawl it once with --accept"
        )


def _looks_like_an_outage(store: SiteStore, last: SiteInfo, pages: int, home: str) -> bool:
    if pages > last.pages / 2:
        return False
    if last.pages >= 10 and pages < last.pages / 5:
        return True
    soft_404s = [v.key for v in store.visits(finished=False) if v.state == "broken" and v.detail == SOFT_404]
    if sum(bool((was := store.visit(key, finished=True)) and was.document) for key in soft_404s) > 1:
        return True
    before, after = store.visit(last.home, finished=True), store.visit(home, finished=False)
    if not (before and before.document and after and after.document):
        return True
    return not _resembles(store.reading(after.document), store.reading(before.document))


def _resembles(new: Reading, old: Reading) -> bool:
    if new.title != old.title:
        return False
    still_linked = {link.target for link in old.links if link.on_site} & {link.target for link in new.links} - {"/"}
    return bool(still_linked) or set(new.lines) <= set(old.lines)
