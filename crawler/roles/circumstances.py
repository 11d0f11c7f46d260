"""What a link's page and site say of it. A set of circumstances is an integer, one bit for each name."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import get_args
from urllib.parse import unquote

from crawler.reading import Link, NameSource, Reading, Region
from crawler.roles.verdict import ROLES

NAMES = (
    *("on-site", "off-site", "to the same page", "to the home page", "to a site's front page", "to a document"),
    *("to a picture", "to a language folder", "text is the address", "text is in the host name"),
    *("rel next or prev", "rel tag", "rel home", "hreflang", "in running text", "beside other text"),
    *(f"in {region}" for region in get_args(Region)),
    *(f"named by {source}" for source in get_args(NameSource)),
    *(f"{count} {role} link{plural}" for role in ROLES for count, plural in (("next to a", ""), ("between", "s"))),
    *("on one page only", "on most pages", "leads to several places", "the site's own name"),
)
BIT = {name: 1 << place for place, name in enumerate(NAMES)}

PROSE = 25  # characters besides the link's own that make a line running text
NEAR = 2  # lines between neighbours that are not in one list
_DOCUMENT = re.compile(r"\.(?:pdf|docx?|xlsx?|pptx?|zip|t?gz|txt|csv|bib|ps|epub|mp[34])$", re.IGNORECASE)
_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|svg|webp)$", re.IGNORECASE)
_LANGUAGE = re.compile(r"[-_/.=](?:en|eng|english|e|ja|jp|j|zh|cn|ko)(?:/|/index\.\w+|\.html?)?$")
_SCHEME = re.compile(r"^(?:https?://)?(?:www\.)?")
_RELS = {"next": "rel next or prev", "prev": "rel next or prev", "tag": "rel tag", "category": "rel tag"}
_RELS |= {"previous": "rel next or prev", "home": "rel home"}
_TITLE_PARTS = re.compile(r" [-–—·:] |[|｜]")


def names_of(circumstances: int) -> list[str]:
    return [name for name, bit in BIT.items() if circumstances & bit]


def on_page(key: str, reading: Reading, leanings: Sequence[str]) -> list[int]:
    """Each link's circumstances on its page. `leanings` is the role that each link's text alone suggests."""
    links, lengths = reading.links, [*map(len, reading.lines), 0]
    before = [""] * (len(links) + 1)  # the leaning of the link before each link, where the two are neighbours
    after = before.copy()
    for place, (one, other) in enumerate(zip(links, links[1:], strict=False)):
        if one.group == other.group or (other.line - one.line <= NEAR and one.region == other.region):
            after[place], before[place + 1] = leanings[place + 1], leanings[place]
    found = []
    for link, earlier, later in zip(links, before, after, strict=False):
        rest = lengths[link.line] - len(link.text) if link.line < len(lengths) else 0
        place = _place(
            link.region, link.named_by, link.rel, bool(link.hreflang), rest > 2, rest > PROSE, earlier, later
        )
        found.append(place | (BIT["to the same page"] if link.target == key else _destination(link.target)))
        if not link.target.startswith("/"):
            found[-1] |= _likeness(link.text, link.target)
    return found


@lru_cache(maxsize=8192)
def _place(
    region: str, named_by: str, rel: str, hreflang: bool, beside: bool, prose: bool, earlier: str, later: str
) -> int:
    names = [f"in {region}", f"named by {named_by}", *(_RELS[word] for word in rel.lower().split() if word in _RELS)]
    if hreflang:
        names.append("hreflang")
    if beside:
        names.append("in running text" if prose else "beside other text")
    if earlier and earlier == later:
        names.append(f"between {earlier} links")
    else:
        names += [f"next to a {role} link" for role in (earlier, later) if role]
    return sum({BIT[name] for name in names})


@lru_cache(maxsize=8192)
def _destination(target: str) -> int:
    path = target.partition("?")[0]
    found = BIT["on-site" if target.startswith("/") else "off-site"]
    if path.rstrip("/").count("/") == 2 and not target.startswith("/"):
        return found | BIT["to a site's front page"]
    if _DOCUMENT.search(path):
        return found | BIT["to a document"]
    if _PICTURE.search(path):
        return found | BIT["to a picture"]
    return found | (BIT["to a language folder"] if _LANGUAGE.search(target) else 0)


@lru_cache(maxsize=8192)
def _likeness(text: str, url: str) -> int:
    text, address = text.lower(), unquote(url).lower().partition("://")[2]
    if "." in text and _SCHEME.sub("", address).startswith(_SCHEME.sub("", text).rstrip("/.…")):
        return BIT["text is the address"]
    name = text.replace(" ", "")
    return BIT["text is in the host name"] if len(name) > 2 and name in address.partition("/")[0] else 0


class SiteUsage:
    """How a site as a whole uses each text: on how many pages, and whether always for the same place."""

    def __init__(self, pages: Iterable[tuple[str, Reading]]) -> None:
        counts: Counter[str] = Counter()
        first_targets: dict[str, str] = {}
        varied: set[str] = set()
        titles: Counter[str] = Counter()
        total = 0
        for _, reading in pages:
            total += 1
            uses = {(link.text, link.target) for link in reading.links}
            counts.update({text for text, _ in uses})
            varied.update([text for text, target in uses if first_targets.setdefault(text, target) != target])
            titles.update({part.strip() for part in (reading.site_name, *_TITLE_PARTS.split(reading.title))})
        most = max(2, total / 2)
        self.of_text = {
            text: BIT["on one page only"] if count == 1 else BIT["on most pages"] if count >= most else 0
            for text, count in counts.items()
        }
        for text in varied:
            self.of_text[text] |= BIT["leads to several places"]
        for text, count in titles.items():
            if text and count >= most and text in counts:
                self.of_text[text] |= BIT["the site's own name"]

    def complete(self, links: Iterable[Link], drafted: Iterable[int]) -> list[int]:
        """A page's circumstances with the site's added."""
        of_text, home = self.of_text, BIT["to the home page"]
        return [
            found | of_text[link.text] | (home if link.target == "/" else 0)
            for link, found in zip(links, drafted, strict=True)
        ]
