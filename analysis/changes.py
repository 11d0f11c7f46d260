"""What changed in the published directory from one build or edit to the next."""

from typing import Literal

from msgspec import Struct

Action = Literal["added", "removed", "moved", "retitled"]


class Step(Struct, frozen=True):
    """One topic on the way down from the root."""

    id: str
    label: str


class Change(Struct, kw_only=True):
    subject: Literal["page", "topic"]  # sections and documents count as pages
    action: Action
    title: str  # a page's title, or a topic's label
    id: str = ""  # of a topic
    url: str = ""  # of a page, as are the next three
    site: str = ""
    site_id: str = ""
    key: str = ""
    path: list[Step] = []  # the topics above it, where it is or last was; empty for an unfiled page
    old_title: str = ""  # if retitled
    old_path: list[Step] = []  # if moved


class Update(Struct, kw_only=True):
    """The changes of one build or edit. Lists of updates run newest first."""

    number: int  # counts up, and is never used again
    time: str  # ISO 8601 in UTC
    changes: list[Change]
    omitted: int = 0  # changes past the history's limit
