"""One page, one identity: which addresses lead to the same page, and which of them is its own."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import islice

from msgspec import Struct

from crawler.reading import Reading
from crawler.urls import DEFAULT_DOCUMENT, PAGE_EXTENSION, path_of

ENOUGH_TEXT = 200  # characters; shorter pages ("under construction") can be equal by chance
ALIKE = 0.9
_TOKEN = re.compile(r"=(?=[A-Za-z]*\d)[0-9A-Za-z]{20,}")
_ANY_INDEX = re.compile(r"/index[^/]*$")
CLOCK = re.compile(r"\d+:\d[\d:.]*|\d{5,}[\d.]*")


class Candidate(Struct):
    key: str
    document: int
    depth: int
    signature: bytes
    content: bytes
    title: str
    canonical: str
    redirect: str
    noindex: bool
    own_text: int


class Identities(Struct):
    pages: dict[str, Candidate]  # by their own keys, in order
    aliases: dict[str, str]  # any other address -> the page's own key


def signature(key: str, reading: Reading) -> bytes:
    """Equal for documents that show the same and lead to the same places, apart from tokens in their links."""
    targets = dict.fromkeys(link.target for link in reading.links)
    for own in (key, path_of(key)):
        targets.pop(own, None)
    shown = [reading.title, *reading.lines, *reading.images, _TOKEN.sub("=", "\n".join(targets))]
    return hashlib.sha256("\n".join(shown).encode()).digest()[:16]


def own_lines(reading: Reading) -> Iterator[str]:
    """The lines that are neither furniture nor links."""
    linked = {link.line for link in reading.links}
    for number, region in enumerate(reading.regions):
        if region in ("body", "main") and number not in linked:
            yield reading.lines[number]


def own_text_length(reading: Reading) -> int:
    return sum(map(len, islice(own_lines(reading), ENOUGH_TEXT)))


def resolve_links(reading: Reading, aliases: Mapping[str, str]) -> Reading:
    if aliases:
        for link in reading.links:
            if link.target in aliases:
                link.target = aliases[link.target]
        reading.translations = {language: aliases.get(to, to) for language, to in reading.translations.items()}
    return reading


def identify(found: Iterable[Candidate], redirects: Mapping[str, str], read: Callable[[int], Reading]) -> Identities:
    """Join the addresses of each page. `found` is in order of key, so the order of arrival plays no part."""
    candidates = {candidate.key: candidate for candidate in found}
    moves = {**redirects, **{c.key: c.redirect for c in candidates.values() if c.redirect}}
    ends = {key: _end_of(key, moves) for key in moves}
    # A refresh that leads nowhere in the site leaves a reader with nothing but the page itself.
    pages = {
        key: candidate
        for key, candidate in candidates.items()
        if not candidate.noindex and (key not in ends or _is_stranded(ends[key], candidates, moves))
    }
    for page in pages.values():
        page.canonical = ends.get(page.canonical) or page.canonical
    own_key = _own_keys(pages, _same_pages(pages, read))
    aliases = {key: own for key, own in own_key.items() if key != own}
    aliases |= {key: own_key[end] for key, end in ends.items() if end in own_key and key not in pages}
    for address, key in aliases.items():
        if address in candidates:
            pages[key].depth = min(pages[key].depth, candidates[address].depth)
    return Identities({key: page for key, page in pages.items() if key not in aliases}, aliases)


def _end_of(key: str, moves: Mapping[str, str]) -> str:
    passed = set()
    while key in moves and key not in passed:
        passed.add(key)
        key = moves[key]
    return key


def _is_stranded(end: str, candidates: Mapping[str, Candidate], moves: Mapping[str, str]) -> bool:
    return end.startswith("/") and (end not in candidates or end in moves)


def _same_pages(pages: Mapping[str, Candidate], read: Callable[[int], Reading]) -> Iterator[tuple[str, str]]:
    def alike(one: Candidate, other: Candidate, test: Callable[[Reading, Reading], bool]) -> bool:
        return one.signature == other.signature or (
            one.title == other.title and test(read(one.document), read(other.document))
        )

    for first, *copies in _groups(pages, lambda p: (p.signature, p.own_text >= ENOUGH_TEXT or _stem(p.key))):
        yield from ((first.key, copy.key) for copy in copies)
    for first, *others in _groups(pages, lambda p: _as_folder(p.key)):
        yield from ((first.key, other.key) for other in others if alike(first, other, _same_links_or_text))
    # Templates often name the home page as every page's canonical, so the claim is checked against the content.
    for page in pages.values():
        named = pages.get(page.canonical)
        if named and named is not page and alike(page, named, _same_text):
            yield page.key, named.key


def _groups(pages: Mapping[str, Candidate], by: Callable[[Candidate], Hashable]) -> Iterable[list[Candidate]]:
    groups = defaultdict(list)
    for page in pages.values():
        groups[by(page)].append(page)
    return groups.values()


def _as_folder(key: str) -> str:
    """Equal for `/a`, `/a/` and `/a/index.html`, and for a query in any order."""
    path, _, query = key.partition("?")
    return re.sub("//+", "/", DEFAULT_DOCUMENT.sub("", path)).rstrip("/") + "?" + "&".join(sorted(query.split("&")))


def _stem(key: str) -> str:
    """Equal for addresses that differ only in what servers often ignore."""
    return PAGE_EXTENSION.sub("", _ANY_INDEX.sub("", path_of(_as_folder(key)))).lower()


def _same_links_or_text(one: Reading, other: Reading) -> bool:
    def outline(reading: Reading) -> object:
        return [h.text for h in reading.headings], {link.target for link in reading.links if link.text}

    return outline(one) == outline(other) or _same_text(one, other)


def _same_text(one: Reading, other: Reading) -> bool:
    """True apart from a clock, a counter or a rotating line."""
    return (
        [h.text for h in one.headings] == [h.text for h in other.headings]
        and _mostly_shared(one.lines, other.lines)
        and _mostly_shared(own_lines(one), own_lines(other))  # or a long menu would outweigh a short text
        and _mostly_shared(_content_links(one), _content_links(other))  # page 2 of a list is not page 1
    )


def _content_links(reading: Reading) -> Iterator[str]:
    return (link.text or link.target for link in reading.links if link.region in ("body", "main"))


def _mostly_shared(one: Iterable[str], other: Iterable[str]) -> bool:
    ours, theirs = ({CLOCK.sub("0", line) for line in lines} for lines in (one, other))
    return sum(map(len, ours & theirs)) >= ALIKE * sum(map(len, ours | theirs))


def _own_keys(pages: Mapping[str, Candidate], same: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Of each page's addresses: the one that it names as canonical, or else the plainest."""
    group_of = {key: [key] for key in pages}
    for one, other in same:
        small, large = sorted((group_of[one], group_of[other]), key=len)
        if small is not large:
            large.extend(small)
            group_of.update(dict.fromkeys(small, large))
    own_key: dict[str, str] = {}
    for key, group in group_of.items():
        if key not in own_key:
            votes = Counter(pages[member].canonical for member in group)
            own = min(group, key=lambda k: (k != "/", -votes[k], "?" in k, len(k), pages[k].depth, k))
            own_key.update(dict.fromkeys(group, own))
    return own_key
