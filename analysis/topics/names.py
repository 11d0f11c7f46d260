"""What a page is called: by its links, title, first heading, breadcrumb and address."""

import math
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from analysis.topics.aside import unmarked
from analysis.topics.description import Name, Terms
from analysis.topics.survey import Survey
from analysis.topics.terms import core, name, terms
from analysis.topics.wording import link_name, names_nothing, subject_of, tidy, title_parts, two_languages
from crawler.reading import Reading

_NAMING_ROLES = {"function": 1.0, "content": 0.9, "index": 0.4, "relation": 0.1, "other": 0.6}
_MENU_REGIONS = ("nav", "header", "breadcrumb")
_UNCLASSIFIED = {"script": ("content",)}  # a jump menu's options name pages, though only anchors get roles
_MOST_NAMES = 5
_LONG_NAME = 60  # characters; a longer link text is a teaser
_SET_APART = re.compile(r"/|\([a-z]+ [a-z]|[a-z] [a-z]+$|[ぁ-ヿ一-鿿](?-i:[A-Z][a-z]{5,})$", re.IGNORECASE)
_SERIAL_FILE = re.compile("(?:new|sub)? ?(?:page|sub|contents?|main|html?|untitled)", re.IGNORECASE)  # page12.html
Weights = dict[str, float]


class Names:
    def __init__(self, site: Survey, speakers: set[str]) -> None:
        """Only the links of `speakers` name anything."""
        self._site = site
        home = site.pages[site.home].reading
        own = {tidy(text) for text in (site.label, home.site_name, home.title)}
        self._site_names = [text for text in own if len(text) > 3]
        self._called_at_home = [text.casefold() for text in (tidy(site.label), *title_parts(home.title)[:1])]
        self.titles = self._own_parts({key: title_parts(page.reading.title) for key, page in site.pages.items()})
        self.headings = self._own_parts({key: self._first_headings(key) for key in site.pages})
        self.anchors = self._anchors(speakers)
        menu = {link_name(link.text) for link in home.links if link.on_site and site.in_menu(link.target)}
        self._menu_headings = _menu_headings(home)
        self._file_prefixes = Counter(filter(None, map(_file_prefix, site.pages)))
        self._called = {text.casefold() for found in self.anchors.values() for text in found}
        self._bilingual = sum(bool(two_languages(text)) for text in menu) >= max(3, 0.3 * len(menu))

    def of(self, key: str) -> list[Name]:
        """Best first. Each source gives at most 1, and sources that agree add up."""
        trail = self._site.pages[key].reading.breadcrumb
        crumbs = {link_name(trail[-1]): 0.8} if len(trail) > 1 and not self._links_up(key, trail[-1]) else {}
        heading = dict(sorted(self.headings[key].items(), key=lambda item: -item[1])[:1])
        said = {term for text in (*self.anchors[key], *self.titles[key]) for term in core(terms(text))}
        echoed = not said or any(said.intersection(terms(text)) for text in heading)
        weights: Counter[Terms] = Counter()
        texts: dict[Terms, str] = {}
        sources = (self.anchors[key], 1.0), (self.titles[key], 0.9), (crumbs, 1.0), (heading, 0.7 if echoed else 0.45)
        for source, trust in sources:
            for text, weight in source.items():
                for half in self.halves(text, key):
                    if (found := terms(half)) and not names_nothing(half):
                        weights[found] += trust * weight  # type: ignore[assignment]
                        texts.setdefault(found, half)
        return [name(texts[found], weight) for found, weight in weights.most_common(_MOST_NAMES)]

    def is_about_site(self, key: str) -> bool:
        """Whether a page is called 青葉とは or About Aoba, after the site's name or one end of that."""
        texts = (text for source in (self.anchors, self.titles) for text, weight in source[key].items() if weight > 0.9)
        subjects = (subject.casefold() for subject in map(subject_of, texts) if subject is not None)
        pairs = product((it for it in subjects if len(it) != 1), self._called_at_home)
        return any(whole.startswith(it) or whole.endswith(it) for it, whole in pairs)

    def context(self, key: str) -> list[Name]:
        """What the page is said to stand under, the surest first."""
        menus = Counter(link_name(link.menu) for _, link, _ in self._site.inlinks[key] if link.menu)
        above = [text for text, _ in menus.most_common(1)] or self._menu_headings.get(key, [])[:1]
        above += map(tidy, self._site.pages[key].reading.breadcrumb[1:-1][-1:])
        above += [text for text, weight in self.titles[key].items() if weight < 0.6 and len(self.titles[key]) > 1]
        above += map(_spelled_out, unmarked(key).split("/")[1:-1][:2])
        if self._file_prefixes[prefix := _file_prefix(key)] > 1:
            above.append(prefix)
        own = {*self.anchors[key], *self._site_names}
        halves = (half for text in dict.fromkeys(above) if text not in own for half in self.halves(text, key))
        return [name(half) for half in halves if terms(half) and not names_nothing(half)][:4]

    def halves(self, text: str, key: str) -> tuple[str, ...]:
        """会社概要 COMPANY is two names, but Python 入門 is one: the site's habit or the address tells which."""
        if not (halves := two_languages(text)):
            return (text,)
        address = slug(key)
        in_address = address and len(text) < 20 and address.terms in map(terms, halves)
        known = in_address or any(half.casefold() in self._called for half in halves)
        return halves if self._bilingual or known or _SET_APART.search(text) else (text,)

    def _links_up(self, key: str, step: str) -> bool:
        links = self._site.pages[key].reading.links
        return any(link.region == "breadcrumb" and link.text == step and link.target != key for link in links)

    def _first_headings(self, key: str) -> list[str]:
        headings = [it for it in self._site.pages[key].reading.headings if it.region not in ("nav", "aside", "footer")]
        return [tidy(it.text) for it in headings[:3] if it.text not in self._site.template]

    def _own_parts(self, texts: dict[str, list[str]]) -> dict[str, Weights]:
        """Drop what is site-wide, and weigh the rest by how few pages share it."""
        shared = Counter(part for parts in texts.values() for part in set(parts))
        texts = {key: [it for it in parts if shared[it] < self._site.many] for key, parts in texts.items()}
        prefixes = Counter(it for parts in texts.values() for it in {p for part in parts for p in _prefixes(part)})
        common = [prefix for prefix, count in prefixes.items() if count >= max(4, self._site.many)]
        affixes = _any_of(common + self._site_names)
        found = {}
        for key, parts in texts.items():
            stripped = ((_without(part, affixes), shared[part]) for part in parts)
            found[key] = {part: count**-0.8 for part, count in stripped if not names_nothing(part)}
        return found

    def _anchors(self, speakers: set[str]) -> dict[str, Weights]:
        found: dict[str, Weights] = {}
        site_name = _any_of(self._site_names)
        for key in self._site.pages:
            uses = Counter(
                (
                    link.text,
                    roles or _UNCLASSIFIED.get(link.kind, ()),
                    link.region in _MENU_REGIONS,
                    bool(link.fragment),
                )
                for source, link, roles in self._site.inlinks[key]
                if source.key in speakers
            )
            weights: defaultdict[str, float] = defaultdict(float)
            found[key] = weights
            for (text, roles, in_menu, to_part), count in uses.items():
                role = max((_NAMING_ROLES.get(role, 0) for role in roles), default=0)
                if role and (called := _without(link_name(text), site_name)):
                    weight = role * (2 if in_menu else 1) * (0.15 if to_part else 1) * math.sqrt(count)
                    weights[called] += weight * (0.3 if len(called) > _LONG_NAME else 1)
        targets = Counter(text for weights in found.values() for text in weights)
        return {
            key: _scaled((text, weight / targets[text]) for text, weight in it.items()) for key, it in found.items()
        }


@lru_cache(maxsize=4096)
def slug(key: str) -> Name | None:
    last = _spelled_out(unmarked(key).rpartition("/")[2].rpartition("=")[2])
    is_empty = names_nothing(last) or _SERIAL_FILE.fullmatch(last)
    return name(last) if any(len(term) > 1 for term in terms(last)) and not is_empty else None


def _menu_headings(home: Reading) -> dict[str, list[str]]:
    """The headings that a side menu puts its links under."""
    found = defaultdict(list)
    headings = [it for it in home.headings if it.region in ("nav", "aside")]
    for link in home.links if len(headings) > 1 else ():
        above = bisect_left(headings, link.line, key=lambda heading: heading.line)
        if above and link.region == headings[above - 1].region:
            found[link.target].append(tidy(headings[above - 1].text))
    sizes = Counter(above[0] for above in found.values())
    return {key: above for key, above in found.items() if sizes[above[0]] < 0.7 * len(found)}


def _file_prefix(key: str) -> str:
    """Flat sites write a folder into the file name: staff_sato.html."""
    prefix = re.match(r"/([^\W\d_]{4,})[-_]", unmarked(key))
    return prefix[1] if prefix else ""


@lru_cache(maxsize=4096)
def _spelled_out(segment: str) -> str:
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[-_+.\d]+", " ", segment).split())


def _scaled(weights: Iterable[tuple[str, float]]) -> Weights:
    best = sorted(weights, key=lambda item: (-item[1], item[0]))[:4]
    return {text: weight / max(1.0, best[0][1]) for text, weight in best}


def _prefixes(text: str) -> list[str]:
    words = text.split(" ")
    return [" ".join(words[:count]) for count in range(1, min(len(words), 5))]


def _any_of(site_names: list[str]) -> re.Pattern[str]:
    """A pattern for a site's name, however it is spaced, with its edition and what joins it to a phrase."""
    spellings = ("[ ・]?".join(map(re.escape, re.sub("[ ・]", "", text))) for text in site_names)
    name = "|".join(sorted(spellings, key=lambda text: (-len(text), text))) or "(?!)"
    return re.compile(rf"^「?(?P<edition>第\d+回 ?)?(?:{name})」?(?![a-z])[の,]?|(?: (?:for|of|at|to) )?(?:{name})$")


def _without(text: str, site_name: re.Pattern[str]) -> str:
    return tidy(site_name.sub(r"\g<edition>", text, count=1))
