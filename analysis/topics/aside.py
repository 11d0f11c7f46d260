"""Pages that make no topic: translations, further pages and archives of a list, duplicates."""

import re
from collections import Counter
from functools import lru_cache
from urllib.parse import unquote

from analysis.topics.dates import address_date
from analysis.topics.reasons import Reason
from analysis.topics.survey import MENU_REGIONS, Survey, path_of
from analysis.topics.terms import language_of

_CODES = {
    "ja": "ja|jp|jpn|japanese|j",
    "en": "en|eng|english|e",
    "zh": "zh|cn|tw|ch|chinese|zh-[a-z]{2,4}",
    "other": "ko|kr|korean|fr|de|es|pt|vi|th|ru",
}
_MARKER = re.compile(
    r"(?:[/_.-]|[?&](?:lang|hl|locale)=)(?:"
    + "|".join(f"(?P<{language}>{codes})" for language, codes in _CODES.items())
    + r")(?=$|/|&)",
    re.IGNORECASE,
)
_LANGUAGE_NAME = re.compile(
    r"\W*(?:(?P<en>english|en|英語)|(?P<ja>japanese|jp|ja|日本語)|(?P<other>(?:简体|繁體)?中文|한국어))"
    r"(?: ?(?:page|site|version|版))?\W*",
    re.IGNORECASE,
)
_FURTHER_PAGE = re.compile(
    r"/page/\d+$|[?&@](?:paged|pageno|offset|start|b_start[^=]*)=\d+|[?&](?:m|cat|tag|author|s)=", re.IGNORECASE
)
_NUMBERED = re.compile(r"(?:/page[_-]?|[?&@](?:page|pg)=)\d+", re.IGNORECASE)  # some sites number all their pages so
_TURNS_PAGE = re.compile(
    r"\W*(?:(?:page )?\d*(?:ページ目?)?|[次前]の?(?:へ|ページへ?|\d+件)?|最[初後]へ?"
    r"|(?:next|prev|older|newer|first|last).*)\W*",
    re.IGNORECASE,
)
_TAXONOMY = re.compile(r"/(?:tags?|categories)(?:/|$)|/category/")
_ARCHIVE = re.compile(r"/(?:19|20)\d\d/[01]\d(?:/[0-3]\d)?$|/embed$")
_ATTACHMENT = re.compile(r"/(?:images?|img|attachments?)/.|attachment_id=|\.(?:jpe?g|png|gif)\b", re.IGNORECASE)
_YEAR_FOLDER = re.compile(r"/(?:19|20)\d\d$")
_ENOUGH_TEXT = 80  # characters, to tell a language or to call two pages the same


def site_language(site: Survey) -> str:
    """That of the home page, unless it says too little."""
    text = site.pages[site.home].reading.text[:4000]
    if len(text) < _ENOUGH_TEXT:
        languages = Counter(language_of(page.reading.text[:1000]) for page in site.pages.values())
        return "ja" if languages["ja"] * 2 >= languages["en"] else "en"
    return "en" if language_of(text) == "en" else "ja"


@lru_cache(maxsize=65536)
def unmarked(key: str) -> str:
    """The address that a page's versions in all languages share."""
    return path_of(_MARKER.sub("", path_of(key)) + ".html")


def set_aside(site: Survey, language: str) -> dict[str, str]:
    """The reason for each page that is set aside, duplicates apart."""
    notes: dict[str, str] = dict.fromkeys(_translations(site, language), Reason.TRANSLATION)
    notes |= {key: Reason.ARCHIVE for key in site.pages if key not in notes and _is_archive(site, key)}
    notes |= {key: Reason.PICTURE for key in site.pages if key not in notes and _shows_a_picture(site, key)}
    notes |= {key: Reason.FORWARDS for key, page in site.pages.items() if key not in notes and page.reading.redirect}
    notes.pop(site.home, None)
    return notes


def duplicates(site: Survey, keys: list[str]) -> dict[str, str]:
    """Each page whose text an earlier one of `keys` has, with that one."""
    first: dict[tuple[str, ...], str] = {}
    found = {}
    for key in keys:
        reading = site.pages[key].reading
        text = (reading.title, *site.lines[key], *(link.target for link in reading.links if link.kind == "frame"))
        if sum(map(len, site.lines[key])) >= _ENOUGH_TEXT and first.setdefault(text, key) != key:
            found[key] = first[text]
    return found


def _is_archive(site: Survey, key: str) -> bool:
    path = path_of(key)
    inlinks = site.inlinks[key]
    texts = {link.text for _, link, _ in inlinks} - {""}
    in_pager = all(link.region == "pager" for _, link, _ in inlinks) and any(map(str.isdecimal, texts))
    if in_pager or (_NUMBERED.search(path) and any(map(_TURNS_PAGE.fullmatch, texts))):
        return True
    if _FURTHER_PAGE.search(path):
        return not re.search(r"[?&]cat=\d+$", path) or not _in_main_menu(site, key)
    if _YEAR_FOLDER.search(path):
        return sum(bool(re.match(re.escape(path) + r"/[01]?\d", unquote(target))) for target in site.targets[key]) > 0
    if "/author/" in path:  # also where conferences keep their guides for authors
        return any(map(address_date, site.targets[key])) or bool(
            re.search("投稿者|作成者|uthor(?::| at)", site.pages[key].reading.title)
        )
    return bool(_ARCHIVE.search(path) or (_TAXONOMY.search(path) and not _in_main_menu(site, key)))


def _shows_a_picture(site: Survey, key: str) -> bool:
    """Content management systems give each uploaded image a page."""
    return bool(_ATTACHMENT.search(key)) and sum(map(len, site.lines[key])) < 2 * _ENOUGH_TEXT


def _in_main_menu(site: Survey, key: str) -> bool:
    """A blog category that the main menu offers is one of the site's sections."""
    from_home = ((link, roles) for source, link, roles in site.inlinks[key] if source.key == site.home)
    return any(link.region in MENU_REGIONS and "index" not in roles for link, roles in from_home)


def _translations(site: Survey, language: str) -> set[str]:
    versions = Counter(map(unmarked, site.pages))
    originals = {unmarked(key) for key in site.pages if _marked(key) == language}
    found = set()
    for key, page in site.pages.items():
        marked = _marked(key)
        offered = _offered_as(site, key)
        if marked == language or (language in offered and not marked):
            continue
        declared = any(code[:2].lower() == language and to != key for code, to in page.reading.translations.items())
        if marked or declared or unmarked(key) in originals or offered:
            twin = marked in ("ja", "en") and versions[unmarked(key)] > 1
            if twin or language_of(page.reading.text[:3000]) != language:
                found.add(key)
    found.discard(site.home)
    # What only translations lead to, in their language, belongs with them.
    for key in sorted(site.pages, key=lambda key: site.pages[key].depth):
        sources = {source.key for source, _, _ in site.inlinks[key] if source.depth <= site.pages[key].depth}
        if sources and sources <= found and language_of(site.pages[key].reading.text[:3000]) != language:
            found.add(key)
    return found


def _marked(key: str) -> str | None:
    marker = _MARKER.search(path_of(key))
    return marker.lastgroup if marker else None


def _offered_as(site: Survey, key: str) -> set[str | None]:
    """The languages that links to the page are named after."""
    names = (_LANGUAGE_NAME.fullmatch(text) for text in {link.text for _, link, _ in site.inlinks[key]})
    return {name.lastgroup for name in names if name}
