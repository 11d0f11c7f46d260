"""A link's text as a reader sees it."""

import re
from functools import lru_cache
from typing import TypeAlias

from lxml import etree

from crawler.reading import NameSource

Element: TypeAlias = etree._Element

MAX_NAME_LENGTH = 1000  # an unclosed <a> can swallow a whole page

BLOCKS = frozenset(
    "address article aside blockquote body br caption center dd details dialog div dl dt fieldset figcaption figure "
    "footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main map menu nav ol p pre section summary table tbody "
    "td th tr ul".split()
)
UNSEEN = frozenset("script style template title rt rp rtc select textarea svg iframe noframes noembed".split())

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u202a-\u202e\u2060\u2066-\u2069\ue000-\uf8ff\ufeff]")
ASSISTIVE_CLASS = re.compile(r"sr-only|visually-?hidden|screen-reader|material-(?:icons|symbols)|assistive-text", re.I)
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_ICON_CLASS = re.compile(r"(?:^|\s)(?:fa|bi|ai|la|ri|ti|mdi|ion|icon|ico|glyphicon|dashicons|icon-fa|social)[-_]+(\S+)")
_ICON_STYLE = re.compile(r"\d.*|fw|lg|xs|sm|xl|solid|regular|light|brands|inverse|spin|stack.*|icons?|link|item|box")
_ICON_TRIM = re.compile(r"^(?:logo|social|md|ios)-|-(?:square|circle|fill|line|outline|alt|official|sign|[of]|in)\b")


def tidy(text: str) -> str:
    if text.isprintable() and "  " not in text:
        return text.strip()
    text = " ".join(text.split())
    return text if text.isprintable() else " ".join(_INVISIBLE.sub("", text).split())


def name_of(anchor: Element) -> tuple[str, NameSource]:
    """Its visible words; failing those, its images' alt text, its label, its icon's name, or its bare symbols."""
    if len(anchor) == 0 and (text := tidy(anchor.text or "")):
        return text[:MAX_NAME_LENGTH], "text"
    content = _content(anchor)
    text, assistive = _visible_text(content)
    if any(map(str.isalnum, text)):
        return text, "text"
    alts = (image.get("alt", "") for image in content.iter("img", "area", "input"))
    if alt := tidy(" ".join(dict.fromkeys(alts))):
        return alt[:MAX_NAME_LENGTH], "alt"
    if text:
        return text, "text"
    if label := _label(anchor, assistive):
        return label[:MAX_NAME_LENGTH], "label"
    if icon := _icon(anchor):
        return icon, "icon"
    return "", "none"


def _content(anchor: Element) -> Element:
    """libxml2 ends an <a> where a table starts in it; browsers don't."""
    following = anchor.getnext()
    if following is not None and following.tag in ("table", "fieldset") and anchor.tag == "a" and len(anchor) == 0:
        return anchor if anchor.tail or (anchor.text or "").strip() else following
    return anchor


def _visible_text(content: Element) -> tuple[str, str]:
    """The text on the screen, and the text meant for screen readers alone."""
    pieces, assistive = [content.text or ""], ""
    walker = etree.iterwalk(content, events=("start", "end", "comment", "pi"))
    next(walker)
    for event, element in walker:
        tag = element.tag
        if element is content or len(pieces) > MAX_NAME_LENGTH:
            break
        if event != "start":
            pieces.append((" " if tag in BLOCKS else "") + (element.tail or ""))
        elif tag == "a" or (tag == "li" and element.getparent() is content and "".join(pieces).strip()):
            break  # the link was left unclosed, and a browser ends it here
        elif tag in UNSEEN:
            walker.skip_subtree()
        elif _is_hidden(tuple(element.items())):
            assistive += " " + "".join(element.itertext())
            walker.skip_subtree()
        else:
            pieces.append((" " if tag in BLOCKS else "") + (element.text or ""))
    return tidy("".join(pieces))[:MAX_NAME_LENGTH], assistive


@lru_cache(maxsize=4096)
def _is_hidden(attributes: tuple[tuple[str, str], ...]) -> bool:
    found = dict(attributes)
    return "hidden" in found or bool(
        ASSISTIVE_CLASS.search(found.get("class", "")) or _HIDING_STYLE.search(found.get("style", ""))
    )


def _label(anchor: Element, assistive: str) -> str:
    def candidates() -> list[str]:
        found = [anchor.get("aria-label", ""), *_labelled_by(anchor), assistive]
        for part in anchor.iter(etree.Element):
            found += [part.get("aria-label", ""), part.get("title", "")]
            if part.tag == "title":
                found.append(part.text or "")
            elif part.tag == "input":
                found.append(part.get("value", ""))
        return found

    return next(filter(None, map(tidy, candidates())), "")


def _labelled_by(anchor: Element) -> list[str]:
    identifiers = filter(str.isprintable, anchor.get("aria-labelledby", "").split()[:1])
    return ["".join(e.itertext()) for i in identifiers for e in anchor.xpath("id($i)", i=i)]


def _icon(anchor: Element) -> str:
    for part in anchor.iter(etree.Element):
        symbol = (part.get("href") or part.get("xlink:href") or "").partition("#")[2] if part.tag == "use" else ""
        for name in [*_ICON_CLASS.findall(part.get("class", "").lower()), symbol.removeprefix("icon-")]:
            if name and not _ICON_STYLE.fullmatch(name):
                return tidy(re.sub("[-_]", " ", _ICON_TRIM.sub("", name)))[:MAX_NAME_LENGTH]
    return ""
