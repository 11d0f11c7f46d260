"""What a link's page says of it. A set of circumstances is an integer, one bit for each name."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, pairwise, repeat
from typing import get_args
from urllib.parse import unquote

from crawler.reading import Link, NameSource, Reading, Region
from crawler.roles.memo import Memo
from crawler.roles.verdict import ROLES

NAMES = (
    # The destination
    *("on-site", "off-site", "to the same page", "to the home page", "to a site's front page", "to a part of a page"),
    *("to a document", "to a picture", "to a language folder", "to a tag or category", "to a numbered address"),
    *("text is the address", "text is in the host name", "text is the file name"),
    # The link's markup and place
    *("rel next or prev", "rel home", "hreflang", "in running text", "beside other text"),
    *(f"in {region}" for region in get_args(Region) if region not in ("body", "main")),
    *(f"named by {source}" for source in get_args(NameSource)),
    # The other links of its page
    *(f"among {role} links" for role in ROLES),
    *(f"next to {role}" for role in ROLES),
    "in a numbered run",
    # The whole site
    *("seldom used", "on most pages", "leads to several places", "the site's own name"),
)
BIT = {name: 1 << place for place, name in enumerate(NAMES)}

PROSE = 25  # characters besides the link's own that make a line running text
NEAR = 2  # lines between neighbours that are not in one list
RUN = 3  # texts that differ only in their numbers
_DOCUMENT = re.compile(r"\.(?:pdf|docx?|xlsx?|pptx?|zip|t?gz|txt|csv|bib|ps|epub|mp[34])$", re.IGNORECASE)
_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|svg|webp)$", re.IGNORECASE)
_LANGUAGE = re.compile(r"[-_/.=](?:en|eng|english|e|ja|jp|j|zh|cn|ko)(?:/|/index\.\w+|\.html?)?$")
_TAG = re.compile(r"[/?&#](?:tags?|categor(?:y|ies)|cat|labels?)[/=][^/]", re.IGNORECASE)
_NUMBERED = re.compile(r"\d{3}[^/]*/?$|/\d+/")
_SCHEME = re.compile(r"^(?:https?://)?(?:www\.)?")
_RELS = {
    **dict.fromkeys(("next", "prev", "previous"), "rel next or prev"),
    **dict.fromkeys(("tag", "category"), "to a tag or category"),
    "home": "rel home",
}
_AMONG, _NEXT_TO = ({role: BIT[form.format(role)] for role in ROLES} for form in ("among {} links", "next to {}"))


def names_of(circumstances: int) -> list[str]:
    return [name for name, bit in BIT.items() if circumstances & bit]


def on_page(key: str, reading: Reading, leanings: Sequence[str]) -> list[int]:
    """Each link's circumstances on its page. `leanings` is the role that each link's text alone suggests."""
    links = reading.links
    lengths = dict(enumerate(map(len, reading.lines)))
    numbered = _numbered_runs({link.text for link in links})
    same_page, part, run = BIT["to the same page"], BIT["to a part of a page"], BIT["in a numbered run"]
    running, beside = BIT["in running text"], BIT["beside other text"]
    # One expression for each link: a manual has hundreds on every page.
    return [
        company
        | _markup(link.region, link.named_by, link.rel, link.hreflang)
        | (running if (rest := lengths.get(link.line, 0) - len(link.text)) > PROSE else beside if rest > 2 else 0)
        | (run if link.text in numbered else 0)
        | (
            same_page
            if link.target == key
            else _DESTINATIONS[link.target] | (part if link.fragment else _likeness(link.text, link.target))
        )
        for link, company in zip(links, _company(links, leanings), strict=True)
    ]


def _company(links: Sequence[Link], leanings: Sequence[str]) -> list[int]:
    """The leanings of each link's neighbours, and the one that most other links of its list share."""
    groups = [link.group for link in links]
    sizes, counts = Counter(groups), Counter(zip(groups, leanings, strict=True))
    majority = {group: _AMONG[role] for (group, role), n in counts.items() if n > 2 and n > 0.6 * sizes[group]}
    found, next_to = list(map(majority.get, groups, repeat(0))), list(map(_NEXT_TO.__getitem__, leanings))
    for place, (one, other) in enumerate(pairwise(links)):
        if one.group == other.group or (other.line - one.line <= NEAR and one.region == other.region):
            found[place] |= next_to[place + 1]
            found[place + 1] |= next_to[place]
    return found


def _numbered_runs(texts: set[str]) -> set[str]:
    # A text is one line, so the digits of a whole page can be dropped at once.
    patterns = "\n".join(texts).encode(errors="replace").translate(None, b"0123456789").split(b"\n")
    runs = {pattern for pattern, count in Counter(patterns).items() if count >= RUN}
    return set(compress(texts, map(runs.__contains__, patterns))) if runs else set()


@lru_cache(maxsize=1024)
def _markup(region: str, named_by: str, rel: str, hreflang: str) -> int:
    names = {f"in {region}", f"named by {named_by}", *(_RELS[word] for word in rel.lower().split() if word in _RELS)}
    return sum(BIT.get(name, 0) for name in names) | (BIT["hreflang"] if hreflang else 0)


def _destination(target: str) -> int:
    path = target.partition("?")[0]
    found = BIT["on-site" if target.startswith("/") else "off-site"]
    if path.rstrip("/").count("/") == 2 and not target.startswith("/"):
        return found | BIT["to a site's front page"]
    if _DOCUMENT.search(path):
        return found | BIT["to a document"]
    if _PICTURE.search(path):
        return found | BIT["to a picture"]
    if _TAG.search(target):
        return found | BIT["to a tag or category"]
    kinds = (_NUMBERED, "to a numbered address"), (_LANGUAGE, "to a language folder")
    return found | sum(BIT[name] for pattern, name in kinds if pattern.search(target))


_DESTINATIONS = Memo(_destination, 10_000)


@lru_cache(maxsize=8192)
def _likeness(text: str, target: str) -> int:
    text, address = text.lower(), _SCHEME.sub("", unquote(target).lower())
    if "." in text and (written := _SCHEME.sub("", text).strip("/.…")) and address.lstrip("/").startswith(written):
        return BIT["text is the address"]
    name = text.replace(" ", "")
    if len(name) > 2 and name in address.partition("/")[0]:
        return BIT["text is in the host name"]
    return BIT["text is the file name"] if name and name == address.rpartition("/")[2].rpartition(".")[0] else 0
