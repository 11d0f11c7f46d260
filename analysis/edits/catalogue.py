"""A draft's pages and sites, indexed by the names that people give them. One serves any number of edits."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from urllib.parse import quote, unquote

from analysis.directory import Directory, Entry, walk
from analysis.edits.memory import load_memory
from analysis.edits.model import NotApplicable
from analysis.edits.moves import Moves
from analysis.edits.names import untagged
from analysis.topics.reasons import Reason
from crawler.errors import UsageError
from crawler.patterns import compile_patterns
from crawler.scope import bare
from crawler.urls import DEFAULT_DOCUMENT, folder_of, typed_url
from crawler.words import fold

PageId = tuple[str, str]  # the site's id and the key, which outlast a change of the site's name or address
Listing = dict[PageId, Entry]

_HOST = re.compile(r"https?://[^/]+/(?:[～〜])?", re.IGNORECASE)
_NON_ASCII = re.compile("(?:%[89A-F][0-9A-F])+")
_DEFAULT_DOCUMENT = re.compile(DEFAULT_DOCUMENT.pattern.removesuffix("$") + r"(?=$|[?#])", re.IGNORECASE)


def page_id(entry: Entry) -> PageId:
    return entry.site_id, entry.key or entry.url


def whole_page(page: PageId) -> PageId:
    """The page that a section is part of; any other page is its own."""
    return page[0], page[1].partition("#")[0]


@lru_cache(maxsize=1 << 16)
def loose(url: str) -> str:
    """What is left of an address without the differences that people and servers ignore."""
    address, mark, fragment = _DEFAULT_DOCUMENT.sub("", unquote(bare(url), errors="backslashreplace")).partition("#")
    return address.rstrip("/") + (mark + fragment if fragment else "")


@lru_cache(maxsize=1 << 16)
def normal_url(text: str) -> str:
    """A typed address as a crawl would spell it; unchanged if it is none."""
    address, mark, fragment = text.partition("#")
    if host := _HOST.match(address):  # typed with plain keys, so a full-width letter in the path is really there
        address = host[0] + re.sub("[！-～。「」“”]", lambda found: quote(found[0]), address[host.end() :])
    with suppress(UsageError):
        address = typed_url(address)
    return address + mark + fragment


def readable_url(url: str) -> str:
    """An address for the edits file, with Japanese as letters where that still means the same address."""

    def letters(escapes: re.Match[str]) -> str:
        text = unquote(escapes[0], errors="surrogateescape")
        return text if text.isprintable() else escapes[0]

    readable = _NON_ASCII.sub(letters, url)
    same = readable == url or loose(normal_url(readable)) == loose(url)
    return (readable if same else url).replace("*", "%2A")  # an asterisk would read as a pattern


@lru_cache(maxsize=1 << 14)
def pattern(glob: str) -> re.Pattern[str]:
    return compile_patterns([glob])


class Catalogue:
    def __init__(self, draft: Directory, output: Path) -> None:
        memory = load_memory(output)
        self.draft = draft
        self.sites = {site.id: site for site in draft.sites}
        self.nodes = [node for node, _ in walk(draft.roots)]
        self.listed: list[Listing] = [{page_id(entry): entry for entry in node.pages} for node in self.nodes]
        self.unfiled: Listing = {page_id(entry): entry for entries in draft.unfiled.values() for entry in entries}
        self.entries = dict(self.unfiled)
        for listing in self.listed:
            self.entries.update(listing)
        self.held = {
            page: entry.held
            for listing in (self.unfiled, *self.listed)
            for page, entry in listing.items()
            if entry.held
        }
        self.moves = Moves(output, memory, self.entries)
        self.bases = self._bases()
        self.folders = {site: "/" + unquote(bare(base)).partition("/")[2] for site, base in self.bases.items()}
        self.known_as = {name: site for name, site in memory.known_as.items() if site in self.sites}
        self.known_as |= {fold(site.name): site.id for site in draft.sites}
        self.known_as |= {loose(base): site for site, base in self.bases.items()}
        self._matches: dict[tuple[str, str], list[PageId]] = {}

    def _bases(self) -> dict[str, str]:
        """Each site's folder. The site's own URL is its home page's, which may lie deeper."""
        bases: dict[str, str] = {}
        for (site, key), entry in self.entries.items():
            if site not in bases and key.startswith("/") and entry.url.endswith(key):
                bases[site] = entry.url.removesuffix(key) + "/"
        return {site.id: bases.get(site.id) or folder_of(site.url) for site in self.draft.sites}

    def url_of(self, page: PageId) -> str:
        site, key = page
        return self.bases[site] + key[1:] if site in self.bases and key.startswith("/") else key

    @cached_property
    def homes(self) -> dict[PageId, tuple[int, ...]]:
        """Where the build filed each page, as positions in `nodes`."""
        homes: dict[PageId, tuple[int, ...]] = {}
        for number, listing in enumerate(self.listed):
            again = {page: (*homes[page], number) for page in listing if page in homes}
            homes |= dict.fromkeys(listing, (number,)) | again
        return homes

    @cached_property
    def sections(self) -> dict[PageId, list[PageId]]:
        """By their page, which need not be in the directory itself."""
        sections = defaultdict(list)
        for page in self.entries:
            if "#" in page[1]:
                sections[whole_page(page)].append(page)
        return dict(sections)

    @cached_property
    def copies(self) -> dict[PageId, list[PageId]]:
        """The pages set aside for having another's content, by that other, whose title their reason quotes."""
        quoting, start = defaultdict(list), Reason.DUPLICATE.partition("{")[0]
        for page, entry in self.unfiled.items():
            if entry.reason.startswith(start):
                quoting[page[0], entry.reason].append(page)
        sites, copies = {site for site, _ in quoting}, {}
        for page, entry in self.entries.items() if sites else ():
            if page[0] in sites and "#" not in page[1] and not entry.reason.startswith(start):
                reasons = {Reason.DUPLICATE.of(title) for title in (entry.title, untagged(entry.title))}
                if found := [copy for reason in reasons for copy in quoting.get((page[0], reason), ())]:
                    copies[page] = found
        return copies

    @cached_property
    def _by_address(self) -> dict[str, tuple[PageId, ...]]:
        index: dict[str, tuple[PageId, ...]] = {}
        for page, entry in self.entries.items():
            address = loose.__wrapped__(entry.url)
            index[address] = (*index.get(address, ()), page)
        return index

    def pages_at(self, url: str) -> list[PageId]:
        """The entries at an address, which may be one that the site or the page has moved from."""
        exact = bare(url), bare(normal_url(url))
        for address in self.spellings(url):
            if pages := self._by_address.get(address):
                self.moves.watch(whole_page(pages[0]))
                return [page for page in pages if bare(self.entries[page].url) in exact] or list(pages)
        return []

    def spellings(self, url: str) -> Iterator[str]:
        yield loose(url)
        yield loose(normal_url(url))
        for page in self.keys_of(url):
            yield loose(self.url_of(page))
        for page in self.keys_now(url):
            yield loose(self.url_of(page))

    def keys_now(self, url: str) -> Iterator[PageId]:
        """As `keys_of`, after redirects."""
        for site, key in self.keys_of(url):
            path, mark, fragment = key.partition("#")
            moved = path if (site, path) in self.sections else self.moves.follow(site, path)
            yield site, moved + mark + fragment

    def has_moved(self, url: str) -> bool:
        return loose(url) not in self._by_address and list(self.keys_now(url)) != list(self.keys_of(url))

    def keys_of(self, url: str) -> Iterator[PageId]:
        """The key that an address has in each site whose folder it is or was in, innermost first."""
        address = bare(normal_url(url))
        ends = [found.start() for found in re.finditer("[/?#]|$", address)]
        for end in reversed(ends):
            if site := self.known_as.get(unquote(address[:end])):
                yield site, "/" + address[end:].removeprefix("/")

    def sites_named(self, name: str) -> list[str]:
        if site := self.known_as.get(fold(name)) or self.known_as.get(loose(normal_url(name))):
            return [site]
        if sites := [site.id for site in self.sites.values() if name == site.id or fold(name) == fold(site.label)]:
            return sites
        for site, _ in self.keys_of(name):  # one of its pages
            return [site]
        raise NotApplicable("no_site", name)

    def matching(self, site: str, glob: str) -> list[PageId]:
        """The entries that a pattern covers, in one site or, for "", in all."""
        if (site, glob) not in self._matches:
            paths = self._paths.get(site, [])
            literals = [piece.strip("/") for piece in unquote(glob.strip()).split("*")]
            if glob.startswith("/") and literals[0]:
                start = "/" + literals[0]
                paths = paths[bisect_left(paths, (start,)) : bisect_left(paths, (start + "\U0010ffff",))]
            literal, covers = max(literals, key=len), pattern(glob).match
            self._matches[site, glob] = [page for path, page in paths if literal in path and covers(path)]
        return self._matches[site, glob]

    @cached_property
    def _paths(self) -> dict[str, list[tuple[str, PageId]]]:
        everything = sorted((path_in_site(page), page) for page in self.entries)
        by_site = defaultdict(list)
        for pair in everything:
            by_site[pair[1][0]].append(pair)
        return {**by_site, "": everything}


def path_in_site(page: PageId) -> str:
    return unquote(page[1].partition("#")[0])
