"""One pass over a site for what every later step asks: who links where, and which text is the page's own."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from analysis.topics.frames import join_frames
from crawler.naming import own_name
from crawler.reading import Link, Reading
from crawler.site import Page

OWN_REGIONS = ("body", "main")
MENU_REGIONS = ("nav", "header")
_SITE_WIDE = 0.4  # of a site's pages


class Inlink(NamedTuple):
    source: Page
    link: Link
    roles: tuple[str, ...]


class Survey:
    def __init__(self, pages: list[Page], home: str) -> None:
        self.pages = join_frames({page.key: page for page in pages}, home)
        self.home = home
        self.pages.setdefault(home, Page(home, "", "/", 0, 1, Reading(), []))  # one marked noindex is not stored
        self.label = own_name(self.pages[home].reading, (page.reading.title for page in pages)) or "/"
        self.inlinks: defaultdict[str, list[Inlink]] = defaultdict(list)
        self.targets: dict[str, set[str]] = {}
        for key, page in self.pages.items():
            self.targets[key] = targets = set()
            for link, verdict in zip(page.reading.links, page.verdicts, strict=True):
                if link.target != key and link.target in self.pages:
                    self.inlinks[link.target].append(Inlink(page, link, verdict.roles))
                    targets.add(link.target)
        self.sources = Counter(target for targets in self.targets.values() for target in targets)
        self.many = max(3, _SITE_WIDE * len(self.pages))  # so many pages make a thing site-wide
        self._menu = set(filter(self._is_in_menu, self.pages))
        repeats = Counter(line for page in self.pages.values() for line in set(page.reading.lines))
        self.template = {line for line, count in repeats.items() if count >= self.many}
        self.headings = Counter(text for page in pages for text in {it.text for it in page.reading.headings})
        self.lines = {key: self._own_lines(page) for key, page in self.pages.items()}

    def in_menu(self, key: str) -> bool:
        return key in self._menu

    def _is_in_menu(self, key: str) -> bool:
        if self.sources[key] >= self.many:
            return True
        menus = {source.key for source, link, _ in self.inlinks[key] if link.region in MENU_REGIONS}
        return self.home in menus or len(menus) >= 3

    def _own_lines(self, page: Page) -> list[str]:
        lines = zip(page.reading.lines, page.reading.regions, strict=True)
        shown = [(line, region) for line, region in lines if line not in self.template]
        # An unclosed <header> or <nav> can swallow a whole page.
        return [line for line, region in shown if region in OWN_REGIONS] or [line for line, _ in shown]


@lru_cache(maxsize=65536)
def path_of(key: str) -> str:
    """An address without its index file, extension or final slash: /a/, /a/index.php and /a.html are all /a."""
    path, mark, query = unquote(key).partition("?")
    folder, _, file = path.rpartition("/")
    stem = file.rpartition(".")[0] or file
    return (folder if stem.lower() in ("", "index", "default") else f"{folder}/{stem}") + mark + query
