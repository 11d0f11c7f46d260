"""What each topic lists after the edits, and which entries are withheld from publication."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal

from msgspec.structs import replace

from analysis.directory import Entry
from analysis.edits import rules
from analysis.edits.arrange import Arrangement
from analysis.edits.catalogue import Listing, PageId, loose, whole_page
from analysis.edits.memory import Memory, Remembered
from analysis.edits.model import Edit
from analysis.edits.names import split_id
from analysis.edits.tree import Topic

# Hidden by an edit, by a rule, with its topic, with a topic that it used to be in, with its page,
# or as a copy of a hidden page; or held.
Why = Literal["hidden", "rule", "topic", "former_topic", "page", "copy", "held"]


class Layout:
    def __init__(self, arrangement: Arrangement, memory: Memory) -> None:
        self.arrangement = arrangement
        self.catalogue = arrangement.catalogue
        self.tree = arrangement.tree
        self.listings = self._list()  # under None, the unfiled pages
        self.concealed: set[Topic] = set()
        for topic in self.tree.forest.subtree():
            if topic.hidden or topic.parent in self.concealed:
                self.concealed.add(topic)
        # The edits that still hide a topic, and those whose topic is gone.
        self._hides = [
            (edit, topics)
            for edit, topics in arrangement.topic_hides
            if not topics or any(topic.current() in self.concealed for topic in topics)
        ]
        self._strays = {edit.subject: self._strayed(edit, topics, memory) for edit, topics in self._hides}
        self.withheld = self._withhold()

    def entry(self, page: PageId, drafted: Entry) -> Entry:
        """With the editor's title and reason."""
        edits = self.arrangement
        if page in edits.reasons:
            drafted = replace(drafted, reason=edits.reasons[page], confidence=1.0)
        return replace(drafted, title=edits.titles[page]) if page in edits.titles else drafted

    def conceals(self, page: PageId) -> bool:
        """Also for a page that has left its site, and is only in the record of changes."""
        if page in self.catalogue.entries or page in self.arrangement.added:
            return page in self.withheld
        for each in {page, whole_page(page)}:
            if each in self.withheld or loose(self.catalogue.url_of(each)) in self.arrangement.hidden_addresses:
                return True
        return self._rules_hide(page)

    def hidden_ids(self) -> set[str]:
        named = {split_id(edit.subject)[1] for edit, topics in self._hides if not topics} - {""}
        return named | {name for name, topic in self.tree.by_id.items() if topic.current() in self.concealed}

    def memory(self) -> Memory:
        hidden = {}
        for edit, topics in self._hides:
            inside = self._listed_in(below for topic in topics for below in topic.current().subtree())
            inside.intersection_update(self.withheld)
            remembered = dict(self._strays[edit.subject])
            for origin, pages in self.arrangement.origins.items():
                if not pages.isdisjoint(inside):
                    remembered[origin] = {*remembered.get(origin, ()), *(pages & inside)}
            hidden[edit.subject] = remembered
        moves = self.catalogue.moves
        return Memory(known_as=self.catalogue.known_as, moved=moves.found, seen=moves.sightings(), hidden=hidden)

    def _list(self) -> dict[Topic | None, Listing]:
        listings: dict[Topic | None, Listing] = defaultdict(dict, {None: dict(self.catalogue.unfiled)})
        for merged in (False, True):  # a topic's own pages come before those that were merged into it
            for topic, listing in zip(self.tree.drafted, self.catalogue.listed, strict=True):
                if bool(topic.merged_into) == merged:
                    listings[topic.current()].update(listing)
        for page in self.arrangement.places:
            wanted: list[Topic | None] = [*self.arrangement.topics_of(page)] or [None]
            homes = [self.tree.drafted[number].current() for number in self.catalogue.homes.get(page, ())]
            for home in (None, *homes):
                if home not in wanted:
                    listings[home].pop(page, None)
            for place in wanted:
                listings[place].setdefault(page, self.arrangement.entry(page))
        return listings

    def _listed_in(self, topics: Iterable[Topic]) -> set[PageId]:
        return set().union(*(self.listings[topic] for topic in topics))

    def _strayed(self, edit: Edit, topics: list[Topic], memory: Memory) -> Remembered:
        """The pages that this edit hid, and that a build has since taken out of its reach."""
        origins = self.arrangement.origins if topics else {}
        remembered = memory.hidden.get(edit.subject, {}).items()
        return {origin: gone for origin, pages in remembered if (gone := pages.difference(origins.get(origin, ())))}

    def _withhold(self) -> dict[PageId, Why]:
        """Later reasons replace earlier ones, so that each page has the one that the editor must lift first."""
        edits = self.arrangement
        withheld: dict[PageId, Why] = {}
        for page in self.catalogue.held:
            if not any(each in edits.admitted or each in edits.shown for each in (page, whole_page(page))):
                withheld[page] = "held"
        for edit, _ in self._hides:
            for page in chain.from_iterable(self._strays[edit.subject].values()):
                if page not in edits.shown and edits.placed_at.get(page, -1) < edit.index:
                    withheld[page] = "former_topic"
        if inside := self._listed_in(self.concealed):
            inside.difference_update(*(pages for topic, pages in self.listings.items() if topic not in self.concealed))
            withheld |= dict.fromkeys(inside, "topic")
        for page in (*edits.hidden_by_rule, *filter(self._rules_hide, edits.added)):
            if page not in edits.shown and whole_page(page) not in edits.shown:
                withheld[page] = "rule"
        withheld |= dict.fromkeys(edits.hidden, "hidden")
        withheld |= dict.fromkeys(self._copies_of(withheld), "copy")
        return withheld | dict.fromkeys(self._sections_of(withheld), "page")

    def _copies_of(self, withheld: dict[PageId, Why]) -> Iterator[PageId]:
        edits = self.arrangement
        for page in self.catalogue.copies.keys() & withheld.keys() if withheld else ():
            for copy in self.catalogue.copies[page] if withheld[page] != "held" else ():
                if copy not in withheld and copy not in edits.shown and copy not in edits.placed_at:
                    yield copy

    def _sections_of(self, withheld: dict[PageId, Why]) -> Iterator[PageId]:
        edits = self.arrangement
        for page in self.catalogue.sections.keys() & withheld.keys() if withheld else ():
            why = withheld[page]
            for section in self.catalogue.sections[page]:
                wanted = section in edits.shown or (why == "topic" and section in edits.placed_at)
                if why == "hidden" or (section not in withheld and not wanted):
                    yield section
        yield from (page for page in edits.added if page != whole_page(page) and whole_page(page) in edits.hidden)

    def _rules_hide(self, page: PageId) -> bool:
        verbs = (rule.verb for rule, reach in reversed(self.arrangement.visibility_rules) if rules.covers(reach, page))
        return next(verbs, "") == "hide"
