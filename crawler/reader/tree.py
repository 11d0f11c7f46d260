"""From HTML to trees that are quick to walk."""

import re

from lxml import etree
from parsel import Selector

from crawler.reader.names import ASSISTIVE_CLASS, Element

MAX_NESTING = 2048  # libxml2's

# Most elements of a long page only style a few words. Dropping them here costs far less than walking past them.
_STYLING = "code tt kbd samp var acronym abbr sub sup".split()
_SHOWN = rf'\w{{1,6}}+"|(?![^"]*(?i:{ASSISTIVE_CLASS.pattern}))[^"<>]*+"'  # the first is only a short cut
_STYLED_WORDS = re.compile(rf'<span(?: class="(?:{_SHOWN}))?+>([^<]++)</span>')
_FORMATTING_TAG = re.compile(r"</?(?:font|b|i|u|s|tt|big|small|strong|em|span|center|nobr)(?:\s[^<>]*)?>", re.I)


class TooDeep(Exception):
    """The markup nests deeper than MAX_NESTING."""


def parse(html: str) -> list[Element]:
    """libxml2 puts what follows </html> beside the root, and stops where unclosed tags pile up too high."""
    html = html.replace("<rb>", "</rt></rp><rb>")  # browsers end a ruby reading here, and libxml2 does not
    root = _whole("".join(_STYLED_WORDS.split(html)))
    if root is None and (root := _whole(_FORMATTING_TAG.sub("", html))) is None:
        raise TooDeep
    etree.strip_tags(root, *_STYLING)
    return [root, *root.itersiblings(etree.Element)]


def _whole(html: str) -> Element | None:
    root: Element = Selector(text=html, type="html").root
    parser = root.getroottree().parser
    assert parser is not None
    parser.set_element_class_lookup()  # lxml.html's element classes are slow to look up, and unused
    return None if any("Excessive depth" in error.message for error in parser.error_log) else root
