"""Find labelled anchors in finished crawls, so that they are learned and judged with their pages."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from crawler.reading import Link, Reading
from crawler.roles.labels import Label
from crawler.roles.verdict import Classifier
from crawler.store.database import pack, unpack
from crawler.stored import StoredSite
from crawler.words import fold

_SPELLING = re.compile(r"^https?://|(?:(?:^|/)index)?\.html?$")


class Place(NamedTuple):
    site: StoredSite
    key: str
    number: int  # among the page's links
    text: str  # as crawled


class Redrafted:
    """A stored site as a classifier other than the crawl's would have drafted it."""

    def __init__(self, site: StoredSite, classifier: Classifier) -> None:
        self._site, self._classifier = site, classifier
        self.pages = {page.key: pack(page.reading) for page in site.pages()}

    def reading(self, key: str) -> Reading:
        return unpack(self.pages[key], Reading)

    def drafts(self) -> Iterator[tuple[str, Reading, bytes]]:
        for key in self.pages:
            reading = self.reading(key)
            yield key, reading, self._classifier.draft(key, self._site.info.url(key), reading)


def locate(labels: Sequence[Label], sites: Sequence[StoredSite]) -> dict[StoredSite, dict[str, dict[int, Place]]]:
    """Site -> page key -> a label's position -> its place. A source is a URL, or a path from its site or its host."""
    wanted: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for position, label in enumerate(labels):
        if label.source:
            wanted[_plain_address(label.source)][_plain_text(label.text)].append(position)
    candidates: dict[int, list[Place]] = defaultdict(list)
    for site in sites if wanted else ():
        for position, place in _search(site, wanted, labels):
            candidates[position].append(place)
    # Many sites have "Home" on index.html: a row belongs where most rows of its site were found.
    votes = Counter((labels[position].site, place.site) for position, places in candidates.items() for place in places)
    found: dict[StoredSite, dict[str, dict[int, Place]]] = defaultdict(lambda: defaultdict(dict))
    for position, places in candidates.items():
        place = max(places, key=lambda place: votes[labels[position].site, place.site])
        found[place.site][place.key][position] = place
    return found


def _search(
    site: StoredSite, wanted: dict[str, dict[str, list[int]]], labels: Sequence[Label]
) -> Iterator[tuple[int, Place]]:
    addresses = defaultdict(list)
    for alias, key in site.aliases().items():
        addresses[key].append(alias)

    def spellings(key: str) -> set[str]:
        forms = [key, *addresses.get(key, ())]
        if key.startswith("/"):
            forms += [prefix + form[1:] for form in forms for prefix in (site.info.base, urlsplit(site.info.base).path)]
        return set(map(_plain_address, forms))

    for page in site.pages():
        for source in sorted(spellings(page.key) & wanted.keys()):
            anchors: dict[str, list[tuple[int, Link]]] = defaultdict(list)
            for number, link in enumerate(page.reading.links):
                if link.kind == "anchor":
                    anchors[_plain_text(link.text)].append((number, link))
            for text in wanted[source].keys() & anchors.keys():
                first_to = {to: found for found in reversed(anchors[text]) for to in spellings(found[1].target)}
                for position in wanted[source][text]:
                    number, link = first_to.get(_plain_address(labels[position].target), anchors[text][0])
                    yield position, Place(site, page.key, number, link.text)


def _plain_address(address: str) -> str:
    return _SPELLING.sub("", unquote(address.partition("#")[0])).strip("/")


def _plain_text(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text))) or text
