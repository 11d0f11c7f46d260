"""A title for each page that tells it from the site's other pages."""

import unicodedata
from collections import Counter
from itertools import chain
from urllib.parse import unquote

from analysis.topics.dates import is_period
from analysis.topics.description import Described
from analysis.topics.names import Names
from analysis.topics.survey import Survey, path_of
from analysis.topics.terms import core, language_of, terms
from analysis.topics.wording import as_written, tidy

_LONGEST = 100
_LONGEST_NAME = 50  # characters; a longer link text is a teaser


def first_title(site: Survey, names: Names, page: Described, language: str) -> str:
    """The page's own title or else its heading, if that agrees with its best name; failing that, the name."""
    key, reading = page.key, site.pages[page.key].reading
    titles, headings = names.titles[key], names.headings[key]
    file = path_of(key).rpartition("/")[2]  # wikis put it in the title
    own = [text for text, weight in titles.items() if weight == 1 and (text != file or text.isalpha())]
    unique = [_rejoined(own, reading.title), *(text for text, weight in list(headings.items())[:1] if weight == 1)]
    called = [name for name in page.names[:1] if len(name.text) <= _LONGEST_NAME and not is_period(unique[0])]
    agreeing = [it for it in unique if not called or not set(core(called[0].terms)).isdisjoint(terms(it))]
    candidates = [*agreeing, *(name.text for name in page.names), *unique, *names.anchors[key], *titles, *headings]
    if not (best := next(filter(None, candidates), "")):
        return address(key)
    if language_of(best) != language and len(best) < _LONGEST_NAME:  # COMPANY above a page that links call 会社案内
        best = next((it.text for it in page.names if it.weight >= 0.9 and language_of(it.text) == language), best)
    best = max(names.halves(best, key), key=lambda half: language_of(half) == language)
    headed, linking = (it.text for it in reading.headings[:3]), (it.link.text for it in site.inlinks[key][:6])
    return shortened(as_written(best, chain([reading.title], headed, linking)))


def tell_apart(pages: list[Described]) -> None:
    """Add to titles that repeat whatever tells their pages apart. A page in the tree goes before one set aside."""
    plain = ["" if page.held else page.title for page in pages]  # a held page's title must not get out
    groups: dict[str, list[Described]] = {}
    for page in pages:
        groups.setdefault(page.title, []).append(page)
    for title, group in groups.items():
        if len(group) == 1:
            continue
        marks = [
            [next((it.text for it in page.names if it.text not in title and it.weight > 0.3), "") for page in group],
            [plain[page.parent] if page.parent > 0 and plain[page.parent] != title else "" for page in group],
            [page.date for page in group],
        ]
        counts = [Counter(column) for column in marks]
        chief = [page for page in group if page.kind != "aside"]
        for row, page in enumerate(group):
            if page.kind == "home" or (
                chief and page is chief[0] and (len(chief) == 1 or page.in_menu > chief[1].in_menu)
            ):
                continue
            telling = (column[row] for column, count in zip(marks, counts, strict=True) if count[column[row]] == 1)
            mark = next(filter(None, telling), address(page.key))
            page.title = mark if title in mark else f"{title} ({shortened(mark)})"
    repeats = Counter(page.title for page in pages)
    for page in pages[1:]:
        if repeats[page.title] > 1:
            page.title += f" ({page.key})"


def address(key: str) -> str:
    return unicodedata.normalize("NFC", unquote(key)).strip("/") or "/"


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"


def _rejoined(parts: list[str], title: str) -> str:
    """The stretch of the title from the first of its own parts to the last."""
    if len(parts) < 2:
        return "".join(parts)
    title = tidy(title)
    start, end = title.find(parts[0]), title.rfind(parts[-1])
    stretch = title[start : end + len(parts[-1])]
    return stretch if 0 <= start < end and stretch.count("【") == stretch.count("】") else " ".join(parts)
