"""One parent for each page, from breadcrumbs, folders, nested menus, file names and the crawl's pairs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from scipy.cluster.hierarchy import DisjointSet

from analysis.topics.aside import unmarked
from analysis.topics.dates import address_date
from analysis.topics.survey import OWN_REGIONS, Survey
from crawler.reading import Link
from crawler.site import Page, Pair

_SITE_MAP = re.compile(r"site[-_ ]?map|サイトマップ", re.IGNORECASE)
_LONG_RUN = 12


def pattern(key: str) -> str:
    """What the addresses of a run share: their folder or, at the top of a site, the start of the file name."""
    path = unmarked(key)
    folder, _, file = path.rpartition("/")
    return re.sub(r"\d+", "#", folder) + "/" if folder else re.sub(r"(?<=[^\W\d_]{2})[-_\d].*|\d.*|(?<==).*", "#", file)


def _stands_alone(source: Page, link: Link) -> bool:
    """A list's link fills much of its line. One inside a sentence is a cross-reference."""
    lines = source.reading.lines
    return not 0 <= link.line < len(lines) or link.named_by != "text" or len(lines[link.line]) < 3 * len(link.text) + 30


class Structure:
    def __init__(self, site: Survey, keys: list[str], pairs: list[Pair]) -> None:
        """`keys` are the pages that may be parents, nearest to the home page first."""
        self._site = site
        self._by_path = {unmarked(key): key for key in reversed(keys)}
        self._patterns = {key: pattern(key) for key in site.pages}
        self._pattern_sizes = Counter(self._patterns[key] for key in keys)
        self._linked_patterns = {key: Counter(self._patterns[to] for to in site.targets[key]) for key in keys}
        self._uppers = defaultdict(set)
        for pair in pairs:
            self._uppers[pair.lower].add(pair.upper)
        self._eligible = set(keys) - {site.home}
        self.parents: dict[str, str] = {}
        families = DisjointSet(keys)  # a page without a parent yet heads its family, so none of them can be its parent
        for key in keys:
            if key != site.home:
                possible = (it for it in self._candidates(key) if it in self._eligible)
                self.parents[key] = next((it for it in possible if it and not families.connected(key, it)), site.home)
                families.merge(key, self.parents[key])
        self._runs = Counter((parent, self._patterns[key]) for key, parent in self.parents.items())
        self._listed = Counter(parent for key, parent in self.parents.items() if self._is_listed(key))

    def parents_first(self) -> list[str]:
        children = defaultdict(list)
        for key, parent in self.parents.items():
            children[parent].append(key)
        order = [self._site.home]
        for key in order:
            order += children[key]
        return order

    def run(self, key: str) -> int:
        """How many pages its parent has of its like: with an address of one pattern, or listed there and in no menu."""
        parent = self.parents[key]
        return max(self._runs[parent, self._patterns[key]], self._listed[parent] if self._is_listed(key) else 1)

    def _is_listed(self, key: str) -> bool:
        return self.parents[key] != self._site.home and not self._site.in_menu(key)

    def _candidates(self, key: str) -> Iterator[str | None]:
        """Possible parents, the surest first."""
        site = self._site
        path = unmarked(key)
        folder = path.partition("?")[0] if "?" in path else path.rpartition("/")[0]
        while folder and folder not in self._by_path:
            folder = folder.rpartition("/")[0]
        steps = (link.target for link in reversed(site.pages[key].reading.links) if link.region == "breadcrumb")
        yield from (step for step in steps if unmarked(step).startswith(folder))
        yield self._by_path.get(folder)
        heads = Counter(
            source.reading.links[link.parent].target for source, link, _ in site.inlinks[key] if link.parent >= 0
        )
        yield from (head for head, _ in heads.most_common(1))
        if longer := re.fullmatch(r"(.*/[^/]{3,}?)(?:[-_][^/]*|\d+)", path):
            shorter = self._by_path.get(longer[1])
            if shorter and key in site.targets[shorter] and not site.in_menu(key):
                yield shorter
        yield from self._lists(key)

    def _is_one_of_many(self, key: str, below: str) -> bool:
        """An article that mentions a page elsewhere in the site doesn't list it."""
        own = self._patterns[key]
        return (
            self._pattern_sizes[own] >= _LONG_RUN
            and not below.startswith(own)
            and self._linked_patterns[key][below] < 3
        )

    def _lists(self, key: str) -> list[str]:
        """The pages that list this one among its like."""
        site, own = self._site, self._patterns[key]
        from_home = key in site.targets[site.home]
        if site.in_menu(key) and own == unmarked(key)[1:]:
            return []
        if site.in_menu(key) or from_home:
            if self._pattern_sizes[own] < 3:
                return []
            least = 2
        else:
            least = 1
        depth = site.pages[key].depth
        sources = {
            source.key
            for source, link, _ in site.inlinks[key]
            if source.key in self._eligible
            and (link.region in OWN_REGIONS or not site.in_menu(key))
            and ((source.key in self._uppers[key] and not from_home) or _stands_alone(source, link))
            and source.depth <= depth
            and not address_date(source.key)
            and not self._is_one_of_many(source.key, own)
            and not _SITE_MAP.search(source.key + source.reading.title)
        }
        if len(sources) >= site.many:
            sources &= self._uppers[key]
        listing = [
            source
            for source in sources
            if self._linked_patterns[source][own] >= least
            and (site.pages[source].depth < depth or source in self._uppers[key] or self._patterns[source] != own)
        ]
        return sorted(
            listing,
            key=lambda it: (it not in self._uppers[key], -self._linked_patterns[it][own], site.pages[it].depth, it),
        )
