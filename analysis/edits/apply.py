"""From a draft and the edits file to the directory that is published."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from analysis.directory import Directory, Entry, Node
from analysis.edits.arrange import Arrangement
from analysis.edits.catalogue import Catalogue, Listing, PageId
from analysis.edits.categories import Slot, match_categories
from analysis.edits.layout import Layout
from analysis.edits.memory import Memory, load_memory
from analysis.edits.model import Category, Edits
from analysis.edits.read import FILE_NAME, read_edits
from analysis.edits.tree import Topic
from analysis.topics.lexicon import load_lexicon

_QUOTE = re.compile("“(.*?)…?”")


@dataclass
class Applied:
    directory: Directory  # without anything hidden or held
    problems: list[str]  # a line for each edit that no longer applies
    hidden_topics: set[str]  # ids, whether or not the draft still has them
    merged: dict[str, str]  # the ids of merged topics, with the id of the topic that took each
    conceals: Callable[[PageId], bool]  # answers for pages that have left their sites too
    memory: Memory  # for `save_memory`, once this is published


def apply_edits(draft: Directory, output: Path) -> Applied:
    """Changes neither the draft nor any file. Raises MokujiError if the edits file cannot be understood."""
    layout = Editable(draft, output).lay_out(read_edits(output))
    return Applied(
        directory=published(layout),
        problems=[f"{FILE_NAME}, {problem}" for problem in layout.arrangement.problems],
        hidden_topics=layout.hidden_ids(),
        merged=layout.tree.successors(),
        conceals=layout.conceals,
        memory=layout.memory(),
    )


class Editable:
    """A draft, with the work that needs doing only once however often the edits change."""

    def __init__(self, draft: Directory, output: Path) -> None:
        self.output = output
        self.catalogue = Catalogue(draft, output)
        self._categories: list[Category] = []
        self._slots: list[Slot] = []

    def lay_out(self, edits: Edits) -> Layout:
        if edits.categories != self._categories:
            self._slots = match_categories(edits.categories, self.catalogue, load_lexicon(self.output))
            self._categories = edits.categories
        return Layout(Arrangement(self.catalogue, edits, self._slots), load_memory(self.output))


def published(layout: Layout) -> Directory:
    draft, withheld = layout.catalogue.draft, layout.withheld
    discreet = _discreet_reasons(layout)
    sites_seen: set[str] = set()

    def entries(listing: Listing) -> list[Entry]:
        kept = [discreet(layout.entry(page, entry)) for page, entry in listing.items() if page not in withheld]
        sites_seen.update(entry.site_id for entry in kept)
        return kept

    def nodes(parent: Topic) -> list[Node]:
        found = []
        for topic in (child for child in parent.children if child not in layout.concealed):
            pages, children = entries(layout.listings[topic]), nodes(topic)
            if pages or children or topic.made:
                found.append(
                    Node(
                        id=topic.id,
                        label=topic.label,
                        kind=topic.kind,
                        concept=topic.concept,
                        pages=pages,
                        children=children,
                    )
                )
        return found

    roots = nodes(layout.tree.forest)
    unfiled: dict[str, list[Entry]] = {}
    for entry in entries(layout.listings[None]):
        unfiled.setdefault(entry.site_id, []).append(entry)
    wholly_hidden = {page[0] for page, why in withheld.items() if why != "held"} - sites_seen
    return replace(draft, roots=roots, unfiled=unfiled, sites=[s for s in draft.sites if s.id not in wholly_hidden])


def _discreet_reasons(layout: Layout) -> Callable[[Entry], Entry]:
    """A reason may quote another page's title, which must go if that page is withheld or retitled."""
    titles = defaultdict(list)
    for page in (*layout.withheld, *layout.arrangement.titles):
        if entry := layout.catalogue.entries.get(page):
            titles[page[0]].append(re.sub("[“”]", '"', entry.title).replace("; ", ", "))
    secrets = {site: "\n".join(found) for site, found in titles.items()}

    @cache
    def tells(site: str, clause: str) -> bool:
        return any(quote in secrets[site] for quote in _QUOTE.findall(clause))

    def discreet(entry: Entry) -> Entry:
        if entry.site_id in secrets and "“" in entry.reason:
            clauses = [clause for clause in entry.reason.split("; ") if not tells(entry.site_id, clause)]
            entry = replace(entry, reason="; ".join(clauses))
        return replace(entry, held="") if entry.held else entry

    return discreet
