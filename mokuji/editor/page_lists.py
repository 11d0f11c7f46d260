"""The lists of pages that the editor shows: a topic's, a search's, and those that want attention."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from analysis.edits import rules
from analysis.edits.catalogue import Catalogue, PageId, readable_url
from analysis.edits.model import Edit, NotApplicable
from analysis.publish.inert import inert_text, web_url
from analysis.topics.reasons import Reason, in_japanese
from crawler.words import fold
from mokuji.editor.workspace import Snapshot

UNCERTAIN = 0.7  # a filing with less confidence is offered for review


def pages(snapshot: Snapshot, kind: str, of: str, site: str) -> list[PageId]:
    """`of` is the topic, query or pattern, for a kind that needs one."""
    if kind == "pattern":
        listed = covered(snapshot, of, site)
    else:
        listed = LISTS[kind](snapshot) if kind in LISTS else (in_topic if kind == "topic" else found)(snapshot, of)
    listed = [page for page in listed if page[0] == site] if site else listed
    return sorted(listed) if kind in ("hidden", "held") else listed


def unfiled(snapshot: Snapshot) -> list[PageId]:
    """Those that may want a topic come before the translations, archives and copies, which the build left out."""
    layout, aside = snapshot.layout, _set_aside(snapshot.layout.catalogue)
    return sorted((p for p in layout.listings[None] if p not in layout.withheld), key=lambda p: (aside.get(p, ""), p))


@lru_cache(maxsize=1)
def _set_aside(catalogue: Catalogue) -> dict[PageId, str]:
    starts = {"archive": Reason.ARCHIVE, "copy": Reason.DUPLICATE.partition("{")[0], "translation": Reason.TRANSLATION}
    entries = catalogue.unfiled.items()
    return {page: name for name, start in starts.items() for page, entry in entries if entry.reason.startswith(start)}


def hidden(snapshot: Snapshot) -> list[PageId]:
    return [page for page, why in snapshot.layout.withheld.items() if why != "held"]


def held(snapshot: Snapshot) -> list[PageId]:
    return [page for page, why in snapshot.layout.withheld.items() if why == "held"]


def uncertain(snapshot: Snapshot) -> list[PageId]:
    """Least certain first. A page that the editor has placed, or confirmed, is settled."""
    layout = snapshot.layout
    return [p for p in _doubtful(layout.catalogue) if p not in layout.withheld and p not in layout.arrangement.places]


LISTS: dict[str, Callable[[Snapshot], list[PageId]]] = {
    "unfiled": unfiled,
    "hidden": hidden,
    "held": held,
    "uncertain": uncertain,
}


@lru_cache(maxsize=1)
def _doubtful(catalogue: Catalogue) -> list[PageId]:
    """Equally doubtful filings of one site under one topic stand together, to be settled together."""
    filings = [
        (entry.confidence, page[0], number, page)
        for number, listing in enumerate(catalogue.listed)
        for page, entry in listing.items()
        if entry.confidence < UNCERTAIN
    ]
    return list(dict.fromkeys(page for *_, page in sorted(filings)))


def in_topic(snapshot: Snapshot, identifier: str) -> list[PageId]:
    """Site by site."""
    layout = snapshot.layout
    topic = layout.tree.by_id.get(identifier)
    order = {site: number for number, site in enumerate(layout.catalogue.sites)}
    return sorted(layout.listings[topic.current()] if topic else [], key=lambda page: order.get(page[0], len(order)))


def covered(snapshot: Snapshot, pattern: str, site: str) -> list[PageId]:
    """What a rule with this pattern would cover."""
    catalogue = snapshot.layout.catalogue
    rule = Edit(section="rules", index=0, line=0, verb="hide", subject=pattern, site=site)
    try:
        return rules.pages_in(rules.reach(rule, catalogue), catalogue) if pattern else []
    except NotApplicable:
        return []


def found(snapshot: Snapshot, query: str) -> list[PageId]:
    edits, terms = snapshot.layout.arrangement, fold(query).split()
    edited = {
        page: _searchable(edits.titles.get(page, ""), edits.entry(page).url) for page in (*edits.added, *edits.titles)
    }
    texts = _search_texts(edits.catalogue) | edited
    for term in terms:
        texts = {page: text for page, text in texts.items() if term in text}
    return list(texts)


@lru_cache(maxsize=1)
def _search_texts(catalogue: Catalogue) -> dict[PageId, str]:
    return {page: _searchable(entry.title, entry.url) for page, entry in catalogue.entries.items()}


def _searchable(title: str, url: str) -> str:
    return fold(f"{title} {unquote(url)}")


def row(snapshot: Snapshot, page: PageId, japanese: bool) -> dict[str, Any]:
    layout = snapshot.layout
    entry = layout.entry(page, layout.arrangement.entry(page))
    site = layout.catalogue.sites.get(entry.site_id)
    reason, held = entry.reason, layout.catalogue.held.get(page, "")
    return {
        "key": " ".join(page),
        "name": readable_url(entry.url),
        "url": web_url(entry.url),
        "path": inert_text(unquote(page[1].partition("#:~:")[0])),
        "title": inert_text(entry.title),
        "site": inert_text(site.label if site else entry.site),
        "siteId": entry.site_id,
        "kind": entry.kind,
        "date": entry.date,
        "reason": inert_text(in_japanese(reason) if japanese else reason),
        "held": in_japanese(held) if japanese else held,
        "uncertain": entry.confidence < UNCERTAIN and page in layout.catalogue.homes,
        "aside": _set_aside(layout.catalogue).get(page, ""),
        "withheld": layout.withheld.get(page, ""),
        "topics": [topic.id for topic in layout.arrangement.topics_of(page)],
    }
