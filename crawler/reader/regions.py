"""Which part of a page an element opens, by its tag, ARIA role, id and class."""

import re
from functools import lru_cache

from crawler.reading import Region

REGION_TAGS: dict[str, Region] = {
    "main": "main",
    "nav": "nav",
    "header": "header",
    "footer": "footer",
    "aside": "aside",
}
_BY_ROLE: dict[str, Region] = {
    "main": "main",
    "navigation": "nav",
    "menubar": "nav",
    "banner": "header",
    "contentinfo": "footer",
    "complementary": "aside",
}
# Whole names only: "has-sidebar" and "entry-header" describe content.
_BEFORE = r"(?:(?:[lcpg]|site|global|main|top|common|primary|js)[-_]?)*"
_AFTER = r"(?:[-_]*(?:area|wrap|wrapper|inner|box|bar|list|container|global|main|top|pc|sp|\d+))*"
_BY_NAME: tuple[tuple[Region, str], ...] = (
    ("breadcrumb", r"(?!has|with|no).*(?:bread[-_]?(?:crumb|list|nav)|pan[-_]?kuzu|topic[-_]?path).*"),
    ("breadcrumb", r"crumbs?|パンくず.*|現在位置"),
    ("pager", r"(?!has|with|no|swiper).*(?:pager|pagination|page-?navi?|paging|post-nav\w*)|nav-links"),
    ("nav", _BEFORE + r"(?:(?:head|header|side|sub|local)[-_]?)?(?:nav|navi|navigation)" + _AFTER),
    ("nav", r"(?:g|site|global|main|top|head|header|side|sub|nav|primary|dropdown)[-_]?menu" + _AFTER),
    ("header", _BEFORE + r"(?:header|masthead)" + _AFTER),
    ("footer", _BEFORE + r"(?:footer|copyright)(?:[-_]?(?:nav|navi|menu|links?))?" + _AFTER),
    ("aside", _BEFORE + r"(?:(?:left|right)[-_]?)?(?:side|aside)" + _AFTER + "|widget-area"),
    ("main", r"(?:[lcp]-|site-)?main(?:[-_]?(?:contents?|area|column))?|(?:entry|post)-content"),
)  # fmt: skip
_ANY_NAME = re.compile("|".join(f"({pattern})" for _, pattern in _BY_NAME))


@lru_cache(maxsize=8192)
def region_of(tag: str, outer: Region, in_article: bool, *attributes: tuple[str, str]) -> Region:
    if tag == "body" or outer in ("breadcrumb", "pager"):
        return outer
    found = dict(attributes)
    role, label = found.get("role", ""), found.get("aria-label", "") if tag == "nav" else ""
    named = _named(f"{found.get('id', '')} {found.get('class', '')} {label}", tag)
    if named in ("breadcrumb", "pager"):
        return named
    declared = _BY_ROLE.get(role) or REGION_TAGS.get(tag)
    region = declared or named or outer
    if region in ("header", "footer") and (in_article or outer == "main") and role not in _BY_ROLE:
        # An article's own header is content. An unclosed <section> also holds the page's footer, but that has a name.
        return region if region == named == "footer" else outer
    if region == "main" and not declared and outer != "body":
        return outer
    return outer if outer == "footer" and region != "main" else region


def _named(names: str, tag: str) -> Region | None:
    words = [word for word in names.lower().split() if len(word) <= 40 and "." not in word]  # "." is in manuals' ids
    if ranks := [rank for rank in map(_rank, words) if rank is not None]:
        return _BY_NAME[min(ranks)][0]
    # A restaurant's dishes are a "menu" too, but those come as a section or a table.
    return "nav" if tag == "ul" and "menu" in words else None


@lru_cache(maxsize=8192)
def _rank(name: str) -> int | None:
    """The first row of _BY_NAME that the name matches."""
    found = _ANY_NAME.fullmatch(name)
    return found.lastindex - 1 if found and found.lastindex else None
