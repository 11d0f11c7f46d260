"""What changed in the published directory from one build or edit to the next."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from analysis.directory import Directory, Entry, EntryKind, walk

Action = Literal["added", "removed", "moved", "retitled"]
Cause = Literal["build", "edit"]


class Step(Struct, frozen=True):
    """One topic on the way down from the root."""

    id: str
    label: str


class Change(Struct, kw_only=True):
    subject: Literal["page", "topic"]  # sections and documents count as pages
    action: Action
    title: str  # a page's title, or a topic's label
    id: str = ""  # of a topic
    kind: EntryKind | None = None  # of a page, as are the next four
    url: str = ""
    site: str = ""
    site_id: str = ""
    key: str = ""
    path: list[Step] = []  # the topics above it, where it is or last was; empty for an unfiled page
    old_title: str = ""  # if retitled
    old_path: list[Step] = []  # if moved
    old_url: str = ""  # if a page moved on its site, as is the next
    old_key: str = ""

    @property
    def page(self) -> tuple[str, str]:
        return self.site_id, self.key


class Update(Struct, kw_only=True):
    """The changes of one build, or of one sitting's edits. Lists of updates run newest first."""

    number: int  # counts up, and is never used again
    time: str  # ISO 8601 in UTC
    cause: Cause = "build"
    changes: list[Change]
    omitted: int = 0  # changes past the history's limit


class PageState(Struct, array_like=True, gc=False):
    site_id: str
    key: str
    title: str
    url: str
    site: str
    topics: list[str]  # ids; none for an unfiled page
    kind: EntryKind = "page"


class Snapshot(Struct):
    """As much of a directory as it takes to tell what changed."""

    paths: dict[str, list[Step]]  # by topic id, from the root down to the topic itself
    pages: list[PageState]

    def by_identity(self) -> dict[tuple[str, str], PageState]:
        return {(page.site_id, page.key): page for page in self.pages}

    def path(self, topics: list[str]) -> list[Step]:
        return self.paths[topics[0]] if topics else []


def snapshot(directory: Directory) -> Snapshot:
    paths = {}
    pages: dict[tuple[str, str], PageState] = {}

    def state(entry: Entry) -> PageState:
        if (identity := (entry.site_id, entry.key)) not in pages:
            pages[identity] = PageState(entry.site_id, entry.key, entry.title, entry.url, entry.site, [], entry.kind)
        return pages[identity]

    for node, above in walk(directory.roots):
        paths[node.id] = [Step(topic.id, topic.label) for topic in (*above, node)]
        for entry in node.pages:
            state(entry).topics.append(node.id)
    for entries in directory.unfiled.values():
        for entry in entries:
            state(entry)
    return Snapshot(paths, list(pages.values()))


def compare(before: Snapshot, after: Snapshot) -> list[Change]:
    """Topics first, then pages. What merely goes along with a topic that moves or is retitled has not changed."""
    return [*_topic_changes(before.paths, after.paths), *_page_changes(before, after)]


def join_new_addresses(changes: list[Change]) -> list[Change]:
    """A page has moved if it went and just one came to its site under the same title."""
    namesakes = defaultdict(list)
    for change in changes:
        if change.subject == "page" and change.action in ("added", "removed"):
            namesakes[change.site_id, change.title, change.action].append(change)
    joined = []
    for change in changes:
        came, went = (namesakes.get((change.site_id, change.title, action), []) for action in ("added", "removed"))
        if not len(came) == len(went) == 1 or change not in (*came, *went):
            joined.append(change)
        elif change.action == "added":
            (old,) = went
            joined.append(replace(change, action="moved", old_path=old.path, old_url=old.url, old_key=old.key))
    return joined


def combine(earlier: list[Change], later: list[Change]) -> list[Change]:
    """The net effect of two runs of changes: two moves are one, and what was undone is none."""
    stories = defaultdict(list)
    for change in (*earlier, *later):
        stories[change.id, change.page].append(change)
    return [change for story in stories.values() for change in _net(story)]


def _net(story: list[Change]) -> Iterator[Change]:
    first, last = story[0], replace(story[-1], old_title="", old_path=[])
    old_title = next((c.old_title or c.title for c in story if c.action in ("retitled", "removed")), last.title)
    old_path = next(
        (c.old_path if c.action == "moved" else c.path for c in story if c.action in ("moved", "removed")), last.path
    )
    if first.action == "added":
        if last.action != "removed":
            yield replace(last, action="added")
    elif last.action == "removed":
        yield replace(last, title=old_title, path=old_path)
    else:
        if _ids(old_path[-1:]) != _ids(last.path[-1:]):
            yield replace(last, action="moved", old_path=old_path)
        if old_title != last.title:
            yield replace(last, action="retitled", old_title=old_title)


def _ids(path: list[Step]) -> list[str]:
    return [step.id for step in path]


def _topic_changes(before: dict[str, list[Step]], after: dict[str, list[Step]]) -> Iterator[Change]:
    for id_, path in after.items():
        if (old := before.get(id_)) is None:
            yield _of_topic("added", path)
            continue
        if _ids(old[-2:]) != _ids(path[-2:]):
            yield replace(_of_topic("moved", path), old_path=old[:-1])
        if old[-1].label != path[-1].label:
            yield replace(_of_topic("retitled", path), old_title=old[-1].label)
    yield from (_of_topic("removed", path) for id_, path in before.items() if id_ not in after)


def _page_changes(before: Snapshot, after: Snapshot) -> Iterator[Change]:
    unseen = before.by_identity()
    for page in after.pages:
        if (old := unseen.pop((page.site_id, page.key), None)) is None:
            yield _of_page("added", page, after.path(page.topics))
            continue
        if set(old.topics) != set(page.topics):
            entered = [topic for topic in page.topics if topic not in old.topics] or page.topics
            left = [topic for topic in old.topics if topic not in page.topics] or old.topics
            yield replace(_of_page("moved", page, after.path(entered)), old_path=before.path(left))
        if old.title != page.title:
            yield replace(_of_page("retitled", page, after.path(page.topics)), old_title=old.title)
    yield from (_of_page("removed", page, before.path(page.topics)) for page in unseen.values())


def _of_topic(action: Action, path: list[Step]) -> Change:
    return Change(subject="topic", action=action, title=path[-1].label, id=path[-1].id, path=path[:-1])


def _of_page(action: Action, page: PageState, path: list[Step]) -> Change:
    return Change(
        subject="page",
        action=action,
        title=page.title,
        kind=page.kind,
        url=page.url,
        site=page.site,
        site_id=page.site_id,
        key=page.key,
        path=path,
    )
