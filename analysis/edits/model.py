"""What an edits file says."""

from typing import Literal

from msgspec import Struct

FORMAT = 1
MAX_CATEGORIES = 5000
MAX_CATEGORY_DEPTH = 20

Section = Literal["categories", "rules", "edits"]
SECTIONS: tuple[Section, ...] = ("categories", "rules", "edits")

Plain = str | list["Plain"] | dict[str, "Plain"]  # YAML in which every scalar is text


class Edit(Struct, frozen=True, kw_only=True):
    """One edit or rule about one subject. An item that lists several subjects gives one of these for each."""

    section: Section
    index: int  # of its item in the section
    line: int
    verb: str
    subject: str
    target: str = ""  # what follows `to`, `under`, `into` or `onto`
    source: str = ""  # what follows `from`
    before: str = ""
    after: str = ""
    title: str = ""
    site: str = ""


class Category(Struct, kw_only=True):
    label: str
    words: list[str] = []
    children: list["Category"] = []


class Edits(Struct, kw_only=True):
    categories: list[Category] = []
    rules: list[Edit] = []
    edits: list[Edit] = []
    items: dict[Section, list[Plain]] = {}  # as written


OBSTACLES = {
    "no_topic": "there is no topic {name}",
    "ambiguous": "several topics are called {name}; give its path, as in Parent / {name}",
    "hid_several": "several topics are called {name}, and all are hidden; give its path, as in Parent / {name}",
    "no_page": "the directory has no page {name}",
    "no_site": "there is no site {name}",
    "not_listed": "the page is not listed under {name}",
    "inside_itself": "{name} cannot go inside itself",
    "root": "{name} is the top of the directory, and stays there",
    "hidden": "{name} is hidden, and joining it to another topic would publish its pages; show it first",
    "no_order": "pages are listed by site and have no order; name a topic with to",
    "not_a_pattern": '{name} is a topic, and a rule takes a path; hide a topic under "edits:"',
    "too_deep": "{name} would be nested too deeply",
}


class NotApplicable(Exception):
    """The directory, as it now is, has no room for this edit."""

    def __init__(self, obstacle: str, name: str) -> None:
        super().__init__(OBSTACLES[obstacle].format(name=name))
        self.obstacle = obstacle
        self.name = name


class Problem(Struct, frozen=True):
    edit: Edit
    obstacle: str
    name: str

    def __str__(self) -> str:
        why = OBSTACLES[self.obstacle].format(name=self.name)
        return f'line {self.edit.line}: "{self.edit.verb}: {self.edit.subject}" is kept, but {why}'
