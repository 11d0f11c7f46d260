"""What the editor's page shows of the whole directory: the tree, the review queue and the edits file."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from analysis.edits.catalogue import Catalogue
from analysis.edits.categories import Slot
from analysis.edits.layout import Layout
from analysis.edits.model import Edit, NotApplicable, Problem
from analysis.edits.names import topic_name
from analysis.edits.outline import outline_of
from analysis.edits.suggestions import Merge, likely_merges
from analysis.edits.tree import Topic
from analysis.topics.lexicon import load_lexicon
from mokuji.editor.page_lists import LISTS
from mokuji.editor.workspace import Snapshot

Json = dict[str, Any]

RECENT_EDITS = 300
SAMPLE_TITLES = 5


@lru_cache(maxsize=1)
def overview(snapshot: Snapshot, output: Path) -> Json:
    layout, edits = snapshot.layout, snapshot.edits
    catalogue, arrangement = layout.catalogue, layout.arrangement
    history = _history(snapshot)
    shown = [*(each["edit"] for each in history), *(problem.edit for problem in arrangement.problems)]
    return {
        "topics": _topics(snapshot),
        "top": layout.tree.top.id,
        "merged": layout.tree.successors(),
        "sites": [{"id": s.id, "label": s.label, "url": catalogue.bases[s.id]} for s in catalogue.draft.sites],
        "counts": {name: len(pages(snapshot)) for name, pages in LISTS.items()},
        "merges": [_merge(layout, merge) for merge in likely_merges(layout, load_lexicon(output))],
        "problems": [problem_json(problem) | _edit(snapshot, problem.edit) for problem in arrangement.problems],
        "rules": [_rule(snapshot, rule) for rule in edits.rules],
        "outline": outline_of(edits.categories),
        "outlined": {"categories": edits.categories, "items": edits.items["categories"]},
        "categoryTopics": [_category(catalogue, slot, topic) for slot, topic in arrangement.categories.items()],
        "history": history,
        "edits": len(edits.items["edits"]),
        # Apart from the edits, since an item that lists many subjects would be repeated for each.
        "items": {
            "rules": edits.items["rules"],
            "edits": {n: edits.items["edits"][n] for n in sorted({e.index for e in shown if e.section == "edits"})},
        },
    }


def problem_json(problem: Problem) -> Json:
    return {"obstacle": problem.obstacle, "name": problem.name, "edit": problem.edit}


def _edit(snapshot: Snapshot, edit: Edit) -> Json:
    """With the title of a page that it is about."""
    catalogue = snapshot.layout.catalogue
    pages = catalogue.pages_at(edit.subject) if edit.section == "edits" and "://" in edit.subject else []
    title = catalogue.entries[pages[0]].title if pages else ""
    return {"edit": edit, "title": title}


def _history(snapshot: Snapshot) -> list[Json]:
    """The last items of the file, newest first, each by its first subject and the number of others."""
    first = len(snapshot.edits.items["edits"]) - RECENT_EDITS
    recent = (edit for edit in snapshot.edits.edits if edit.index >= first)
    items = [list(subjects) for _, subjects in groupby(recent, lambda edit: edit.index)]
    return [_edit(snapshot, edits[0]) | {"whole": True, "others": len(edits) - 1} for edits in reversed(items)]


def _rule(snapshot: Snapshot, rule: Edit) -> Json:
    pages, topic = snapshot.layout.arrangement.followed.get(rule, (0, None))
    sites: list[str] = []
    with suppress(NotApplicable):
        sites = snapshot.layout.catalogue.sites_named(rule.site) if rule.site else []
    site = sites[0] if len(sites) == 1 else None
    return _edit(snapshot, rule) | {"pages": pages, "topic": topic and topic.id, "siteId": site}


def _merge(layout: Layout, merge: Merge) -> Json:
    samples = [islice(layout.listings[topic].values(), SAMPLE_TITLES) for topic in (merge.topic, merge.into)]
    titles = [list(dict.fromkeys(entry.title for entry in sample)) for sample in samples]
    return {"topic": merge.topic.id, "into": merge.into.id, "clue": merge.clue, "titles": titles}


def _category(catalogue: Catalogue, slot: Slot, topic: Topic) -> Json:
    """With the labels of the build's topics that it took."""
    took = [catalogue.nodes[number].label for number in (slot.becomes, *slot.subtopics) if number is not None]
    return {"id": topic.current().id, "label": slot.category.label, "depth": slot.depth, "took": took}


def _topics(snapshot: Snapshot) -> list[Json]:
    """Parents first. Counts are of what is published, or for a hidden topic of what would be."""
    layout, tree = snapshot.layout, snapshot.layout.tree
    topics = list(tree.forest.subtree())[1:]
    own = {topic: len(layout.listings[topic]) for topic in topics}
    for topic in own.keys() - layout.concealed:
        own[topic] -= len(layout.listings[topic].keys() & layout.withheld.keys())
    total: Counter[Topic] = Counter(own)
    for topic in reversed(topics):
        if topic.parent and (not topic.hidden or topic.parent in layout.concealed):
            total[topic.parent] += total[topic]
    return [
        {
            "id": topic.id,
            "name": topic_name(tree.path(topic), topic.id),
            "label": topic.label,
            "parent": topic.parent.id if topic.parent else "",
            "kind": topic.kind,
            "hidden": topic.hidden,
            "concealed": topic in layout.concealed,
            "total": total[topic],
        }
        for topic in topics
    ]
