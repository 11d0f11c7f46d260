"""One pass over a parsed page, collecting its lines, headings and links with their places."""

import re
from collections.abc import Callable

from lxml import etree
from msgspec import Struct

from crawler.reader.breadcrumbs import trail_steps
from crawler.reader.names import BLOCKS, UNSEEN, Element, name_of, tidy
from crawler.reader.regions import REGION_TAGS, region_of
from crawler.reading import Heading, Link, Reading, Region

__all__ = ["Element", "Walk"]

MAX_IMAGES = 30
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_ITEMS = {"li", "dt", "dd", "tr", "td", "th", "tbody", *_HEADINGS}  # these stay in their container's group of links
_LISTS = {"ul", "ol", "dl", "menu"}
_METADATA = {"title", "meta", "link", "script", "input", "time"}
_CONTAINERS = BLOCKS - {"br", "hr"}
_NOTABLE = UNSEEN | _METADATA | {"br", "hr", "area", "img", "frame", "iframe"}
_PAGE_ADDRESS = re.compile(r"[\w./:~%-]{1,500}\.(?:s?html?|php)(?:[?#][^\s'\"]*)?")
_OPENS_PAGE = re.compile(rf"[(=]\s*['\"]({_PAGE_ADDRESS.pattern})['\"]\s*(?![\s+])")


class _Place(Struct, gc=False):
    element: Element | None = None
    tag: str = ""
    region: Region = "body"
    group: int = 0
    parent: int = -1
    menu: str = ""
    in_article: bool = False
    first_line: int = 0
    first_link: int = 0


class Walk:
    def __init__(self, reading: Reading, locate: Callable[[str], tuple[str | None, str]]) -> None:
        self.reading, self.locate = reading, locate
        self.metadata: list[Element] = []
        self._places = [_Place()]
        self._pieces: list[str] = []  # of the line being read
        self._groups = 0
        self._term = _Place()  # the last <dt>, which heads the links in its <dd>
        self._fragment = ("", -1)  # the last id passed, and the line that it leads to

    def read(self, root: Element) -> None:
        pieces, places = self._pieces, self._places
        walker = etree.iterwalk(root, events=("start", "end", "comment", "pi"))
        for event, element in walker:
            if event == "start":
                tag: str = element.tag  # type: ignore[assignment]  # only comments have another type
                if tag in _CONTAINERS:
                    self._enter_block(element, tag)
                elif tag == "a":
                    self._anchor(element)
                elif tag in _NOTABLE:
                    self._note(element, tag)
                    if tag in UNSEEN:
                        walker.skip_subtree()
                        continue
                if (text := element.text) and (pieces or not text.isspace()):
                    pieces.append(text)
            else:
                if element is places[-1].element:
                    self._leave_block(element)
                if (tail := element.tail) and (pieces or not tail.isspace()):
                    pieces.append(tail)
        self._end_line()

    def _note(self, element: Element, tag: str) -> None:
        if tag == "area":
            self._anchor(element)
        elif tag == "br" or tag == "hr":
            self._end_line()
        elif tag == "img":
            self._image(element)
        elif tag in _METADATA:
            self.metadata.append(element)
        elif tag == "frame" or tag == "iframe":
            self._frame(element)
        elif tag == "select":
            for option in element.iter("option"):
                if _PAGE_ADDRESS.fullmatch(value := option.get("value", "")):
                    self._scripted(value, tidy(option.text or ""))
        elif tag == "svg":
            for anchor in element.iter("a"):
                self._anchor(anchor)

    def _end_line(self) -> None:
        if line := tidy("".join(self._pieces)):
            self.reading.lines.append(line)
            self.reading.regions.append(self._places[-1].region)
        self._pieces.clear()

    def _enter_block(self, element: Element, tag: str) -> None:
        if self._pieces:
            self._end_line()
        reading, outer = self.reading, self._places[-1]
        group, parent, menu, in_article = outer.group, outer.parent, outer.menu, outer.in_article
        region, attributes = outer.region, element.items()
        if attributes or tag in REGION_TAGS:
            region = region_of(tag, region, in_article, *attributes)
            for name, value in attributes:
                if name == "id" and value:
                    self._fragment = value, len(reading.lines)
        if tag not in _ITEMS:
            self._groups = group = self._groups + 1
        if tag in _LISTS:
            parent, menu = self._heads(self._enclosing_item()) or (parent, menu)
        elif tag == "dd":
            parent, menu = self._heads(self._term) or (parent, menu)
        in_article = in_article or tag == "article" or tag == "section"
        place = _Place(element, tag, region, group, parent, menu, in_article, len(reading.lines), len(reading.links))
        self._places.append(place)

    def _enclosing_item(self) -> _Place | None:
        """The list item around a nested list, which may be wrapped in a few boxes."""
        for place in self._places[:-5:-1]:
            if place.tag in _LISTS:
                break
            if place.tag == "li":
                return place
        return None

    def _heads(self, item: _Place | None) -> tuple[int, str] | None:
        """The link (or -1) and the text with which an item starts."""
        lines, links = self.reading.lines, self.reading.links
        if item is None or item.element is None or item.first_line >= len(lines):
            return None
        linked = item.first_link < len(links) and links[item.first_link].line == item.first_line
        return (item.first_link, links[item.first_link].text) if linked else (-1, lines[item.first_line][:80])

    def _leave_block(self, element: Element) -> None:
        if self._pieces:
            self._end_line()
        reading, place = self.reading, self._places.pop()
        if (tag := place.tag) in _HEADINGS:
            self._heading(element, place, _HEADINGS[tag])
        elif tag == "dt":
            self._term = place
        elif tag == "dl":
            self._term = self._places[0]
        if place.region == "breadcrumb" and self._places[-1].region != "breadcrumb" and not reading.breadcrumb:
            reading.breadcrumb = trail_steps(element)

    def _heading(self, element: Element, place: _Place, level: int) -> None:
        # An unclosed heading swallows the page; a real one has a line or two.
        text = " ".join(self.reading.lines[place.first_line : place.first_line + 3]).rstrip("¶#🔗 ")
        if text:
            near, line = self._fragment
            inner = next((i for part in element.iter(etree.Element) if (i := part.get("id") or part.get("name"))), "")
            fragment = inner or (near if line == place.first_line else "")
            self.reading.headings.append(Heading(level, text, place.first_line, fragment, place.region))

    def _image(self, element: Element) -> None:
        """Alt text is a line's text where it stands for words: in a heading or a link."""
        images, alt = self.reading.images, element.get("alt")
        if len(images) < MAX_IMAGES and self._places[-1].region in ("body", "main"):
            source = element.get("data-src") or element.get("src", "")
            if not source.startswith("data:"):
                images.append(source.partition("?")[0].rpartition("/")[2][-100:])
        if alt and (holder := next(element.iterancestors("a", *_HEADINGS), None)) is not None:
            name, source = name_of(holder)
            if source == "alt" and tidy(alt) in name and f" {alt} " not in self._pieces:
                self._pieces.append(f" {alt} ")

    def _anchor(self, element: Element) -> None:
        reading, attributes = self.reading, dict(element.items())
        if (href := attributes.get("href")) is None:
            if name := attributes.get("name") or attributes.get("id"):
                self._fragment = name, len(reading.lines)
            if (href := attributes.get("xlink:href")) is None:
                return
        target, fragment = self.locate(href)
        if (target is None or href == "#") and (opened := _OPENS_PAGE.search(href + attributes.get("onclick", ""))):
            self._scripted(opened[1], name_of(element)[0])
        if target:
            place = self._places[-1]
            region, group, parent, menu = place.region, place.group, place.parent, place.menu
            text, source = name_of(element)
            line, rel, language = len(reading.lines), attributes.get("rel", ""), attributes.get("hreflang", "")
            link = Link(target, fragment, text, "anchor", source, region, line, group, parent, menu, rel, language)
            reading.links.append(link)

    def _scripted(self, href: str, text: str) -> None:
        """No anchor, but on older sites often the only way to a page."""
        if target := self.locate(href)[0]:
            region, line = self._places[-1].region, len(self.reading.lines)
            self.reading.links.append(Link(target, "", text, "script", "text", region, line))

    def _frame(self, element: Element) -> None:
        source = element.get("src", "").strip()
        if source and (target := self.locate(source)[0]):
            name, place = tidy(element.get("title") or element.get("name") or ""), self._places[-1]
            self.reading.links.append(Link(target, "", name, "frame", "label", place.region, len(self.reading.lines)))
