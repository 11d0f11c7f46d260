"""What the method keeps of one site. It depends on that site's store alone."""

from typing import Literal

from msgspec import Struct

Terms = tuple[str, ...]
# An "article" is dated and belongs to a run. A page that is set "aside" repeats another.
# "absent" stands in for a home page that the store lacks.
Kind = Literal["home", "absent", "page", "article", "aside"]


class Name(Struct, array_like=True, frozen=True, gc=False):
    text: str
    terms: Terms
    weight: float = 1.0


class Part(Struct, array_like=True, gc=False):
    """A headed section of a page, or a document that it links to."""

    kind: Literal["section", "document"]
    key: str
    title: str
    names: list[Name]
    date: str = ""
    prominent: bool = False  # the site offers it as it would a page: in a menu, or as a part of its only page


class Described(Struct, array_like=True, gc=False):
    key: str
    title: str
    kind: Kind = "page"
    note: str = ""  # why it is set aside
    held: str = ""
    parent: int = -1  # index in Description.pages
    rank: float = 1.0
    in_menu: bool = False
    run: int = 1  # how many pages under its parent are of its like
    date: str = ""
    edition: int = 0  # as in 第63回
    lists_dates: bool = False  # its rows start with days, as a news list's do
    names: list[Name] = []  # best first
    slug: Name | None = None
    context: list[Name] = []  # what it stands under, page or not: a menu's heading, a breadcrumb step, a folder
    words: dict[str, float] = {}
    parts: list[Part] = []


class Description(Struct):
    language: str
    pages: list[Described]  # parents before their children
