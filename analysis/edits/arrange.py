"""Carrying out the edits: the starting tree, then edits to topics in order, then the rules, then edits to pages."""

from collections.abc import Iterator, Set
from contextlib import contextmanager, suppress
from urllib.parse import unquote

from analysis.directory import Entry
from analysis.edits import rules
from analysis.edits.catalogue import Catalogue, PageId, loose, normal_url
from analysis.edits.categories import Slot, plant
from analysis.edits.model import Edit, Edits, NotApplicable, Problem
from analysis.edits.names import is_url, split_id, steps
from analysis.edits.topic_edits import reshape, rule_topic
from analysis.edits.tree import Topic, Tree
from analysis.topics.reasons import Reason
from crawler.scope import bare

PAGE_VERBS = ("list", "unlist", "keep", "retitle", "add", "admit")


class Arrangement:
    """The tree after the edits, and what they say of single pages. A page that none mentions is not here."""

    def __init__(self, catalogue: Catalogue, edits: Edits, slots: list[Slot]) -> None:
        self.catalogue = catalogue
        self.tree = Tree(catalogue.draft)
        self.problems: list[Problem] = []
        self.places: dict[PageId, list[Topic]] = {}  # no topic means unfiled
        self.reasons: dict[PageId, str] = {}
        self.placed_at: dict[PageId, int] = {}  # the index of the last edit that placed it
        self.titles: dict[PageId, str] = {}
        self.added: dict[PageId, Entry] = {}
        self.hidden: set[PageId] = set()
        self.hidden_addresses: set[str] = set()  # whether or not the directory has them
        self.shown: set[PageId] = set()  # as exceptions to whatever else would keep them out
        self.admitted: set[PageId] = set()
        self.hidden_by_rule: set[PageId] = set()
        self.visibility_rules: list[tuple[Edit, rules.Reach]] = []
        self.followed: dict[Edit, tuple[int, Topic | None]] = {}  # how many entries a rule covers, and its topic
        self.topic_hides: list[tuple[Edit, list[Topic]]] = []
        self.separate: list[tuple[Topic, Topic]] = []
        self._added_at: dict[str, PageId] = {}

        self.categories = plant(slots, self.tree)
        for slot, topic in self.categories.items():
            for page in slot.pages:
                self._place(page, [topic], Reason.BY_CATEGORY)
        self.origins = self._origins()
        self._make_rule_topics(edits)
        page_edits = list(self._edit_topics(edits.edits))
        self._list_in_categories()
        for rule in edits.rules:
            with self._reporting(rule):
                self._follow(rule)
        for edit, target, source in page_edits:
            with self._reporting(edit):
                self._edit_pages(edit, target and target.current(), source and source.current())
        self.problems.sort(key=lambda problem: problem.edit.line)

    def entry(self, page: PageId) -> Entry:
        return self.added.get(page) or self.catalogue.entries[page]

    def topics_of(self, page: PageId) -> list[Topic]:
        if page in self.places:
            topics = self.places[page]
        else:
            topics = [self.tree.drafted[number] for number in self.catalogue.homes.get(page, ())]
        return list(dict.fromkeys(topic.current() for topic in topics))

    def _origins(self) -> dict[str, Set[PageId]]:
        """The pages by where the build and the categories put them, which is given as ids from the top down."""

        def trail(topic: Topic) -> str:
            return "/".join(above.id for above in reversed([*topic.lineage()]))

        drafted = zip(self.tree.drafted, self.catalogue.listed, strict=True)
        origins: dict[str, Set[PageId]] = {trail(topic): listing.keys() for topic, listing in drafted}
        origins |= {f"{trail(topic)}/unfiled": set(slot.pages) for slot, topic in self.categories.items()}
        return origins | {"unfiled": self.catalogue.unfiled.keys() - self.places.keys(), "added": self.added.keys()}

    def _list_in_categories(self) -> None:
        """After the edits to topics, so that a word in its title never brings a page out of a hidden topic."""
        for slot, planted in self.categories.items():
            category = planted.current()
            inside = set(category.subtree()) if slot.also else set()
            for page in slot.also:
                topics = self.topics_of(page)
                if inside.isdisjoint(topics) and not all(topic.is_concealed() for topic in topics):
                    self.places[page] = [*topics, category]

    @contextmanager
    def _reporting(self, edit: Edit) -> Iterator[None]:
        try:
            yield
        except NotApplicable as failure:
            self.problems.append(Problem(edit, failure.obstacle, failure.name))

    def _edit_topics(self, edits: list[Edit]) -> Iterator[tuple[Edit, Topic | None, Topic | None]]:
        """Yields the edits to pages, with the topics that their names meant at that point."""
        for edit in edits:
            with self._reporting(edit):
                if not self._is_about_a_page(edit):
                    self._edit_topic(edit)
                    continue
                placed = edit.verb in ("move", "list", "keep", "add")
                if placed and not edit.target:
                    raise NotApplicable("no_order", edit.subject)
                target = self.tree.find(edit.target) if placed else None
                if target is self.tree.forest:
                    raise NotApplicable("no_topic", edit.target)
                sources = self.tree.find_all(edit.source) if edit.source else []
                yield edit, target, self.tree.find(edit.source) if edit.verb == "unlist" else next(iter(sources), None)

    def _is_about_a_page(self, edit: Edit) -> bool:
        if edit.verb not in ("move", "rename", "hide", "show"):
            return edit.verb in PAGE_VERBS
        if is_url(edit.subject):
            return True
        could_be = "." in edit.subject and not self.tree.find_all(edit.subject)
        return could_be and any(self.catalogue.keys_of(edit.subject))

    def _edit_topic(self, edit: Edit) -> None:
        if edit.verb == "hide":
            self._hide_topic(edit)
        elif edit.verb == "separate":
            with suppress(NotApplicable):  # it only answers a suggestion, which is gone with either topic
                self.separate.append((self.tree.find(edit.subject), self.tree.find(edit.source)))
        else:
            reshape(self.tree, edit)

    def _hide_topic(self, edit: Edit) -> None:
        topics = self.tree.find_all(edit.subject)
        self.topic_hides.append((edit, topics))
        for topic in topics:
            topic.hidden = True
        if len(topics) != 1:
            raise NotApplicable("hid_several" if topics else "no_topic", split_id(edit.subject)[0])

    def _make_rule_topics(self, edits: Edits) -> None:
        """Before the edits, so that these can rename or move them; but not a topic that the edits will bring."""
        labels = [e.target if e.verb == "rename" else e.subject for e in edits.edits if e.verb in ("rename", "create")]
        coming = {step for label in labels for step in steps(split_id(label)[0])}
        for rule in edits.rules:
            if rule.verb == "file" and coming.isdisjoint(steps(rule.target)):
                with suppress(NotApplicable):  # reported when the rule is followed
                    rule_topic(self.tree, rule)

    def _follow(self, rule: Edit) -> None:
        reach = rules.reach(rule, self.catalogue)
        pages = rules.pages_in(reach, self.catalogue)
        topic = rule_topic(self.tree, rule) if rule.verb == "file" else None
        self.followed[rule] = len(pages), topic
        if topic:
            self._file(pages, topic)
            return
        if rule.verb == "hide":
            self.hidden_by_rule.update(pages)
        else:
            self.admitted.update(pages)
        if rule.verb == "show":
            self.hidden_by_rule.difference_update(pages)
        if rule.verb != "admit":
            self.visibility_rules.append((rule, reach))
        if rule.verb == "hide" and not pages and rule.subject[0] not in "/*" and self.tree.find_all(rule.subject):
            raise NotApplicable("not_a_pattern", rule.subject)

    def _file(self, pages: list[PageId], topic: Topic) -> None:
        """A page that is already somewhere inside the topic keeps that finer place, and a section keeps its own."""
        inside = {topic} if topic is self.tree.top else set(topic.subtree())
        for page in pages:
            if self.entry(page).kind != "section" and inside.isdisjoint(self.topics_of(page)):
                self._place(page, [topic], Reason.BY_RULE)

    def _edit_pages(self, edit: Edit, target: Topic | None, source: Topic | None) -> None:
        address = loose(normal_url(edit.subject))
        pages = self.catalogue.pages_at(edit.subject) or (
            [self._added_at[address]] if address in self._added_at else []
        )
        if edit.verb in ("hide", "show"):
            self._hide_or_show(edit, pages)
            return
        if edit.verb == "admit" and self.catalogue.has_moved(edit.subject):
            pages = []  # next year's roster has this year's title, and the editor has not seen it
        if edit.verb == "add" and not pages:
            pages = [self._added_at.setdefault(address, self._add(edit))]
        if not pages:
            raise NotApplicable("no_page", edit.subject)
        for page in pages:
            if edit.verb in ("retitle", "rename") or edit.title:
                self.titles[page] = edit.title or edit.target
            if edit.verb == "admit":
                self.admitted.add(page)
            if target or source:
                self._place(page, _relisted(edit, self.topics_of(page), target, source), Reason.BY_EDITOR)
                self.placed_at[page] = edit.index

    def _hide_or_show(self, edit: Edit, pages: list[PageId]) -> None:
        addresses = set(self.catalogue.spellings(edit.subject))
        # A page may be in the directory by its sections alone.
        pages = pages or [page for page in self.catalogue.keys_now(edit.subject) if page in self.catalogue.sections]
        if edit.verb == "hide":
            self.hidden.update(pages)
            self.hidden_addresses |= addresses
        else:
            self.shown.update(page for page in pages if page not in self.hidden)  # else it only takes back the hiding
            self.hidden.difference_update(pages)
            self.hidden_addresses -= addresses
        if not pages:
            raise NotApplicable("no_page", edit.subject)

    def _add(self, edit: Edit) -> PageId:
        url = normal_url(edit.subject)
        page = next(self.catalogue.keys_of(url), ("", url))
        site, url = self.catalogue.sites.get(page[0]), self.catalogue.url_of(page)
        name = site.name if site else bare(url).partition("/")[0]
        self.added[page] = Entry(url=url, site=name, title=unquote(bare(url)), site_id=page[0], key=page[1])
        return page

    def _place(self, page: PageId, topics: list[Topic], reason: str) -> None:
        self.places[page] = topics
        self.reasons[page] = reason if topics else ""


def _relisted(edit: Edit, now: list[Topic], target: Topic | None, source: Topic | None) -> list[Topic]:
    if target is None:
        if source not in now:
            raise NotApplicable("not_listed", split_id(edit.source)[0])
        return [topic for topic in now if topic is not source]
    if edit.verb in ("list", "add") or (edit.verb == "keep" and target in now):
        return [*now, target]
    return [*(topic for topic in now if topic is not source), target] if edit.source else [target]
