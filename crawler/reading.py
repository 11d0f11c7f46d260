"""What Mokuji reads from one HTML document.

Addresses inside the site are *keys*: the percent-encoded path and query below the site's folder, starting with "/".
"/" is the folder itself. Any other address is an absolute http(s) URL.
"""

from typing import Literal

from msgspec import Struct

Region = Literal["body", "main", "header", "nav", "breadcrumb", "pager", "aside", "footer"]
LinkKind = Literal["anchor", "frame", "refresh", "script"]  # "script": a jump menu or a pop-up window
NameSource = Literal["text", "alt", "label", "icon", "none"]


class Link(Struct, array_like=True, gc=False):
    """One occurrence of a link. Only those of kind "anchor" (<a>, <area>) are anchors."""

    target: str
    fragment: str = ""
    text: str = ""
    kind: LinkKind = "anchor"
    named_by: NameSource = "text"  # "label" is aria-label or title; "icon" is an icon font's class
    region: Region = "body"
    line: int = 0  # index in Reading.lines of the line where it starts; past the end if no text follows
    group: int = 0  # links that share a list, table or paragraph share a number
    parent: int = -1  # index in Reading.links of the link that heads its nested menu
    menu: str = ""  # the text that heads its nested menu, link or not
    rel: str = ""
    hreflang: str = ""

    @property
    def on_site(self) -> bool:
        return self.target.startswith("/")


class Heading(Struct, array_like=True, gc=False):
    level: int
    text: str
    line: int  # index in Reading.lines; its section runs to the next heading of this level or above
    fragment: str = ""  # an id or name that leads to it, if it has one
    region: Region = "body"


class Reading(Struct):
    title: str = ""
    lines: list[str] = []  # the visible text, one block or <br> line each
    regions: list[Region] = []  # of each line
    headings: list[Heading] = []
    links: list[Link] = []
    images: list[str] = []  # the file names of the first few pictures in its content
    breadcrumb: list[str] = []  # the trail's steps, linked or not
    language: str = ""  # <html lang>, as declared
    site_name: str = ""  # og:site_name
    description: str = ""
    published: str = ""  # a machine-readable date (meta tag, or the first <time>), as written
    canonical: str = ""
    redirect: str = ""  # where a quick <meta> refresh leads
    translations: dict[str, str] = {}  # hreflang -> address
    noindex: bool = False
    nofollow: bool = False
    has_password: bool = False
    has_scripts: bool = False
    bad_links: int = 0  # hrefs that no browser could follow

    @property
    def text(self) -> str:
        return "\n".join(self.lines)
