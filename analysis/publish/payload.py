"""The data inside the page, in the shape that assets/data.js reads.

Entries are most of it, so each is a short list: addresses are relative to their site, and reasons are numbered.
"""

from collections.abc import Mapping

import msgspec

from analysis.changes import Change, Step, Update
from analysis.directory import Directory, Entry, Site, walk
from analysis.publish.compare import STALE_YEARS, Coverage, coverage, listed_sites, site_labels
from analysis.publish.inert import inert_text, web_url
from analysis.publish.wording import LANGUAGES, given_title, wording
from analysis.topics.reasons import JAPANESE
from crawler.roles.verdict import ROLES

NO_SITE = -1


def payload(directory: Directory, updates: list[Update], merged: Mapping[str, str]) -> str:
    """JSON that can stand inside a <script> element: it has no "<" to end the element with."""
    sites, nodes = listed_sites(directory), {node.id: node for node, _ in walk(directory.roots)}
    packer = _Packer(sites)
    content = {
        "title": given_title(directory),
        "method": directory.method,
        "pages": len({entry.url for node in nodes.values() for entry in node.pages}),
        "language": directory.language,
        "built": directory.built,
        "staleYears": STALE_YEARS,
        "roles": ROLES,
        "wording": {language: wording(language) for language in LANGUAGES},
        "reasonWording": {"ja": {str(english): japanese for english, japanese in JAPANESE.items()}},
        "sites": [packer.site(site, directory.unfiled.get(site.id, [])) for site in sites],
        "roots": [packer.topic(root) for root in coverage(directory)],
        "merged": {old: new for old, new in merged.items() if new in nodes},
        "updates": [packer.update(update) for update in updates],
        "reasons": [inert_text(reason) for reason in packer.reasons],
    }
    return msgspec.json.encode(content).decode().replace("<", "\\u003c")


class _Packer:
    def __init__(self, sites: list[Site]) -> None:
        self.numbers = {site.id: number for number, site in enumerate(sites)}
        self.bases = {site.id: web_url(site.url).rpartition("/")[0] for site in sites}
        self.labels = site_labels(sites)
        self.reasons: dict[str, int] = {}

    def site(self, site: Site, unfiled: list[Entry]) -> dict[str, object]:
        return {
            "id": site.id,
            "label": inert_text(self.labels[site.id]),
            "url": web_url(site.url),
            "base": self.bases[site.id],
            "crawled": site.crawled,
            "pages": site.pages,
            "roles": [site.roles.get(role, 0) for role in ROLES],
            "unfiled": [self.entry(entry) for entry in unfiled],
        }

    def topic(self, covered: Coverage) -> dict[str, object]:
        return {
            "id": covered.node.id,
            "label": inert_text(covered.node.label),
            "kind": covered.node.kind,
            "count": covered.pages,
            "cells": {self.numbers[site]: cell for site, cell in covered.cells.items()},
            "entries": [self.entry(entry) for entry in covered.node.pages],
            "children": [self.topic(child) for child in covered.children],
        }

    def entry(self, entry: Entry) -> tuple[object, ...]:
        url, base = web_url(entry.url), self.bases.get(entry.site_id, "")
        return (
            self.numbers.get(entry.site_id, NO_SITE),
            url.removeprefix(base) if url.startswith(base + "/") else url,
            inert_text(entry.title),
            "" if entry.kind == "page" else entry.kind,
            inert_text(entry.date),
            round(entry.confidence * 100),
            self.reasons.setdefault(entry.reason, len(self.reasons)),
        )

    def update(self, update: Update) -> dict[str, object]:
        return {"time": update.time, "omitted": update.omitted, "changes": [self.change(c) for c in update.changes]}

    def change(self, change: Change) -> dict[str, object]:
        return {
            "subject": change.subject,
            "action": change.action,
            "id": change.id,
            "kind": change.kind or change.subject,
            "title": inert_text(change.title),
            "oldTitle": inert_text(change.old_title),
            "url": web_url(change.url),
            "oldUrl": web_url(change.old_url),
            "site": inert_text(self.labels.get(change.site_id, change.site)),
            "path": _steps(change.path),
            "oldPath": _steps(change.old_path),
        }


def _steps(path: list[Step]) -> list[dict[str, str]]:
    return [{"id": step.id, "label": inert_text(step.label)} for step in path]
