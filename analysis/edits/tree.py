"""The topics while they are being rearranged.

No operation touches a page: a merged topic only points to the topic that took it, so the cost of an edit does not
depend on how many pages it moves, and pages that a later build adds follow the same pointer.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from analysis.directory import Directory, walk
from analysis.edits.model import NotApplicable
from analysis.edits.names import TOP, split_id, steps

MAX_DEPTH = 100


@dataclass(eq=False, slots=True)
class Topic:
    id: str
    label: str
    kind: Literal["topic", "items"] = "topic"
    concept: str = ""
    parent: "Topic | None" = None
    children: list["Topic"] = field(default_factory=list)
    merged_into: "Topic | None" = None
    hidden: bool = False
    made: bool = False  # by the editor, so it is published even while empty

    def current(self) -> "Topic":
        """Itself, or the topic that it has been merged into."""
        last = self
        while last.merged_into:
            last = last.merged_into
        if last is not self:
            self.merged_into = last
        return last

    def lineage(self) -> Iterator["Topic"]:
        """Itself, then its ancestors."""
        topic: Topic | None = self
        while topic:
            yield topic
            topic = topic.parent

    def subtree(self) -> Iterator["Topic"]:
        waiting = [self]
        while waiting:
            yield (topic := waiting.pop())
            waiting.extend(reversed(topic.children))

    def is_concealed(self) -> bool:
        return any(topic.hidden for topic in self.lineage())


def made_id(*parts: str) -> str:
    return "e" + hashlib.sha256("\n".join(parts).encode()).hexdigest()[:9]


class Tree:
    def __init__(self, draft: Directory) -> None:
        self.forest = Topic("", "")
        self.drafted: list[Topic] = []  # in the order of `walk`
        self.by_id: dict[str, Topic] = {}
        self._by_path: dict[tuple[str, ...], list[Topic]] = defaultdict(list)  # every path that a topic has had
        self._by_label: dict[tuple[str, ...], list[Topic]] = defaultdict(list)  # and every label
        self._by_step: dict[str, list[Topic]] = defaultdict(list)  # and each label's last step
        topics: dict[int, Topic] = {}
        for number, (node, above) in enumerate(walk(draft.roots)):
            topic = topics[id(node)] = Topic(node.id or made_id(str(number)), node.label, node.kind, node.concept)
            self._attach(topic, topics[id(above[-1])] if above else self.forest)
            self.drafted.append(topic)
        # The paper's method gives subgraphs side by side, even when there is only one.
        one_tree = len(draft.roots) == 1 and draft.method != "paper"
        self.top = self.forest.children[0] if one_tree else self.forest
        for topic in self.drafted:
            self._register(topic)

    def path(self, topic: Topic) -> list[str]:
        """Its labels from the top down, the root's aside."""
        labels = [above.label for above in topic.lineage() if above not in (self.top, self.forest)]
        return labels[::-1] or [topic.label]

    def successors(self) -> dict[str, str]:
        """For each id that is no longer a topic's own, the id of the topic that it leads to."""
        return {old: topic.current().id for old, topic in self.by_id.items() if topic.current().id != old}

    def find(self, name: str) -> Topic:
        found = self.find_all(name)
        if len(found) != 1:
            raise NotApplicable("ambiguous" if found else "no_topic", split_id(name)[0])
        return found[0]

    def find_all(self, name: str) -> list[Topic]:
        """By id; else by the whole path; else by its end; else by a path or label that the topic had earlier."""
        path, identifier = split_id(name)
        if identifier in self.by_id:
            return [self.by_id[identifier].current()]
        wanted = steps(path)
        if not wanted:
            return [self.top] if path == TOP else []
        named = _current(self._by_step.get(wanted[-1], []))
        paths = [(topic, self._steps(topic)) for topic in named]
        ending = [topic for topic, has in paths if (*steps(self.top.label), *has)[-len(wanted) :] == wanted]
        ending = [topic for topic in ending if len(steps(topic.label)) <= len(wanted)]
        whole = [topic for topic, has in paths if has == wanted]
        earlier = _current(self._by_path.get(wanted, []))
        if identifier:  # then it is a whole path, and a namesake elsewhere in the tree is another topic
            return whole or earlier
        return whole or ending or earlier or _current(self._by_label.get(wanted, []))

    def create(self, label: str, parent: Topic, identifier: str) -> Topic:
        """A new topic, or the one of that name that the parent already has."""
        wanted = steps(label)
        named = (topic for topic in self._by_step.get(wanted[-1] if wanted else "", []) if not topic.merged_into)
        topic = next((t for t in named if t.parent is parent and not t.hidden and steps(t.label) == wanted), None)
        topic = topic or self.add(label, parent, identifier)
        self.by_id.setdefault(identifier, topic)
        topic.made = True
        return topic

    def add(self, label: str, parent: Topic, identifier: str) -> Topic:
        while identifier in self.by_id:
            identifier = made_id(identifier)
        topic = Topic(identifier, label, made=True)
        self._check_depth(topic, parent)
        self._attach(topic, parent)
        self._register(topic)
        return topic

    def rename(self, topic: Topic, label: str) -> None:
        if topic is self.forest:
            raise NotApplicable("no_topic", TOP)
        topic.label = label
        self._register(topic)

    def move(self, topic: Topic, parent: Topic, beside: Topic | None = None, after: bool = False) -> None:
        """Make it the parent's last child, or put it before or after one of the parent's children."""
        self._check_movable(topic)
        if topic in parent.lineage():
            raise NotApplicable("inside_itself", topic.label)
        if topic.parent is not parent:
            self._check_depth(topic, parent)
        if beside is not topic:
            self._detach(topic)
            self._attach(topic, parent, parent.children.index(beside) + after if beside else None)
        self._register(topic)

    def merge(self, topic: Topic, into: Topic) -> None:
        if topic is into:
            return
        self._check_movable(topic)
        if into is self.forest:
            raise NotApplicable("no_topic", TOP)
        if topic.hidden and not into.is_concealed():
            raise NotApplicable("hidden", topic.label)
        if topic.parent and topic in into.lineage():
            self.move(into, topic.parent, topic)
        self._check_depth(topic, into.parent or into)
        self._absorb(topic, into)

    def graft(self, topic: Topic, onto: Topic) -> None:
        """Hang a subgraph on a topic, joining the branches that both have."""
        twins = (other for other in (onto, *onto.children) if other not in (topic, self.forest))
        twin = next((other for other in twins if _likeness(other) == _likeness(topic)), None)
        self.move(topic, onto)
        if twin:
            self._absorb(topic, twin)

    def _absorb(self, topic: Topic, into: Topic) -> None:
        self._detach(topic)
        topic.merged_into = into
        into.made |= topic.made
        twins = {_likeness(child): child for child in reversed(into.children)} if topic.children else {}
        for child in list(topic.children):
            if twin := twins.get(_likeness(child)):
                self._absorb(child, twin)
            else:
                self._attach(child, into)
        topic.children = []

    def _check_movable(self, topic: Topic) -> None:
        if topic in (self.top, self.forest):
            raise NotApplicable("root", topic.label or TOP)

    def _check_depth(self, topic: Topic, parent: Topic) -> None:
        depth, level = sum(1 for _ in parent.lineage()), [topic]
        while level := [child for above in level for child in above.children]:
            depth += 1
        if depth > MAX_DEPTH:
            raise NotApplicable("too_deep", topic.label)

    def _steps(self, topic: Topic) -> tuple[str, ...]:
        return tuple(step for label in self.path(topic) for step in steps(label))

    def _register(self, topic: Topic) -> None:
        self.by_id[topic.id] = topic
        if label := steps(topic.label):
            self._by_step[label[-1]].append(topic)
            self._by_label[label].append(topic)
            self._by_path[self._steps(topic)].append(topic)

    @staticmethod
    def _attach(topic: Topic, parent: Topic, position: int | None = None) -> None:
        topic.parent = parent
        parent.children.insert(len(parent.children) if position is None else position, topic)

    @staticmethod
    def _detach(topic: Topic) -> None:
        if topic.parent:
            topic.parent.children.remove(topic)
        topic.parent = None


def _current(topics: list[Topic]) -> list[Topic]:
    return list(dict.fromkeys(topic.current() for topic in topics))


def _likeness(topic: Topic) -> tuple[object, ...]:
    """Siblings that agree in this are one topic. A hidden topic is never joined to a published one."""
    return topic.hidden, topic.kind, steps(topic.label) or topic.label
