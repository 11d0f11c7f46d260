"""The editor's own categories: a starting tree that takes in the topics and pages that answer to it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from analysis.directory import Entry
from analysis.edits.catalogue import Catalogue, PageId
from analysis.edits.model import Category
from analysis.edits.names import steps
from analysis.edits.tree import Topic, Tree, made_id
from analysis.topics.lexicon import Lexicon
from analysis.topics.reasons import Reason
from crawler.words import fold

_TITLE_PARTS = re.compile(r"[|｜]|\s[-–—:/]+\s")


@dataclass(eq=False)
class Slot:
    """A category, and what it takes from one draft. Topics are positions in the draft's `walk`."""

    category: Category
    parent: "Slot | None"
    position: int
    id: str
    becomes: int | None = None
    subtopics: list[int] = field(default_factory=list)
    pages: list[PageId] = field(default_factory=list)  # that were unfiled
    also: list[PageId] = field(default_factory=list)  # that stay in their topics too

    @property
    def depth(self) -> int:
        return self.parent.depth + 1 if self.parent else 0


def match_categories(categories: list[Category], catalogue: Catalogue, lexicon: Lexicon) -> list[Slot]:
    """Parents first. A topic is taken by its label, else a synonym, the category's words, or a kindred name."""
    slots = list(_slots(categories, None))
    tree = Tree(catalogue.draft)
    free = {n: topic for n, topic in enumerate(tree.drafted) if topic.kind == "topic" and topic is not tree.top}
    labelled, meaning, kindred = defaultdict(list), defaultdict(list), defaultdict(list)
    for number, topic in free.items():
        labelled[_label(topic.label)].append(number)
        for concept in {topic.concept, *_concepts(topic.label, lexicon)}:
            meaning[concept].append(number)
        for match in lexicon.lookup(topic.label):
            kindred[match.section.id].append(number)

    def claim(slot: Slot, names: list[str], index: dict[str, list[int]]) -> None:
        found = [number for name in names for number in index[name] if number in free]
        if found and slot.becomes is None and not slot.subtopics:
            slot.becomes = min(found, key=lambda number: _distance(slot, tree, number))
            del free[slot.becomes]

    for slot in slots:
        claim(slot, [_label(slot.category.label)], labelled)
    for slot in slots:
        claim(slot, _concepts(slot.category.label, lexicon), meaning)
    vocabulary = _Vocabulary(slots, lexicon)
    for number, topic in list(free.items()):
        if taker := vocabulary.by_words(topic.label, topic.concept):
            taker.subtopics.append(number)
            del free[number]
    for slot in slots:
        if slot.becomes is None and len(slot.subtopics) == 1:
            slot.becomes = slot.subtopics.pop()
        # One of the two names may mean what the other does mean.
        claim(slot, [match.section.id for match in lexicon.lookup_within(slot.category.label)], meaning)
        claim(slot, _concepts(slot.category.label, lexicon), kindred)
    _take_pages(slots, catalogue, vocabulary)
    return slots


def _take_pages(slots: list[Slot], catalogue: Catalogue, vocabulary: "_Vocabulary") -> None:
    """A category for which the build has no topic also looks for its own label in titles."""
    cues = [(slot.category.label, slot) for slot in slots if slot.becomes is None and len(slot.category.label) > 1]
    in_title = _Words([*((word, slot) for slot in slots for word in slot.category.words), *cues])
    for page, entry in catalogue.unfiled.items():
        for name in _page_names(entry, catalogue):
            if taker := vocabulary.by_label(name) or vocabulary.by_words(name) or in_title.find(name):
                taker.pages.append(page)
                break
    for page in catalogue.homes if in_title.slots else ():
        entry = catalogue.entries[page]
        for taker in in_title.find_all(entry.title) if not entry.reason.startswith(Reason.HOME) else ():
            taker.also.append(page)


def plant(slots: list[Slot], tree: Tree) -> dict[Slot, Topic]:
    """Put the categories first in the tree, as they were written."""
    topics: dict[Slot, Topic] = {}
    for slot in slots:
        parent = topics[slot.parent] if slot.parent else tree.top
        if slot.becomes is None:
            topic = tree.add(slot.category.label, parent, slot.id)
        else:
            topic = tree.by_id[slot.id] = tree.drafted[slot.becomes]
        topic.label, topic.made = slot.category.label, True
        tree.move(topic, parent, next(iter(parent.children[slot.position :]), None))
        topics[slot] = topic
    for slot in slots:
        for topic in (tree.drafted[number] for number in slot.subtopics):
            if topics[slot] not in topic.lineage():
                tree.move(topic, topics[slot])
    return topics


def _slots(categories: list[Category], parent: Slot | None) -> Iterator[Slot]:
    for position, category in enumerate(categories):
        slot = Slot(category, parent, position, made_id(parent.id if parent else "", category.label))
        yield slot
        yield from _slots(category.children, slot)


def _distance(slot: Slot, tree: Tree, number: int) -> tuple[bool, int]:
    """Of namesakes, the one inside the parent category is meant, and else the one nearest the top."""
    lineage = list(tree.drafted[number].lineage())
    parent = slot.parent.becomes if slot.parent else None
    return parent is None or tree.drafted[parent] not in lineage, len(lineage)


def _label(text: str) -> str:
    return "=" + ("/".join(steps(text)) or text)  # so that it cannot be taken for a concept


def _concepts(name: str, lexicon: Lexicon) -> list[str]:
    return [match.section.id for match in lexicon.lookup(name) if match.core]


def _page_names(entry: Entry, catalogue: Catalogue) -> list[str]:
    """Nothing for a translation, duplicate or the like, which the build left out on purpose."""
    if entry.reason and Reason.UNSHARED not in entry.reason:
        return []
    site = catalogue.sites.get(entry.site_id)
    return [part for part in map(str.strip, _TITLE_PARTS.split(entry.title)) if not site or part != site.label]


class _Words:
    """Finds the category whose word a name contains. Of several, the longest word counts, then the first given."""

    def __init__(self, words: list[tuple[str, Slot]]) -> None:
        self.slots = {fold(word): slot for word, slot in reversed(words)}
        longest_first = sorted(self.slots, key=len, reverse=True)
        self._word = re.compile("|".join(map(_as_a_word, longest_first)) or "(?!)")

    def find(self, name: str) -> Slot | None:
        return next(iter(self.find_all(name)), None)

    def find_all(self, name: str) -> list[Slot]:
        found = sorted(self._word.findall(fold(name)), key=len, reverse=True)
        return list(dict.fromkeys(self.slots[word] for word in found))


class _Vocabulary:
    def __init__(self, slots: list[Slot], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._words = _Words([(word, slot) for slot in slots for word in slot.category.words])
        self._labels: dict[str, Slot] = {}
        self._concepts: dict[str, Slot] = {}
        for slot in reversed(slots):
            label = slot.category.label
            self._labels |= dict.fromkeys([_label(label), *_concepts(label, lexicon)], slot)
            for word in slot.category.words:
                self._concepts |= dict.fromkeys(_concepts(word, lexicon), slot)

    def by_label(self, name: str) -> Slot | None:
        names = [_label(name), *_concepts(name, self._lexicon)]
        return next((self._labels[each] for each in names if each in self._labels), None)

    def by_words(self, name: str, concept: str = "") -> Slot | None:
        if slot := self._words.find(name):
            return slot
        concepts = [concept, *_concepts(name, self._lexicon)] if self._concepts else []
        return next((self._concepts[each] for each in concepts if each in self._concepts), None)


def _as_a_word(word: str) -> str:
    """IR is in IR情報 but not in Director."""
    before, after = (letter.isascii() and letter.isalpha() for letter in (word[:1], word[-1:]))
    return "(?<![a-z])" * before + re.escape(word) + "(?=s?(?![a-z]))" * after
