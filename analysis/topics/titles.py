"""A title for each page that tells it from the site's other pages."""

from collections import Counter
from itertools import chain, islice
from urllib.parse import unquote

from analysis.topics.description import Described
from analysis.topics.names import Names
from analysis.topics.survey import Survey, path_of
from analysis.topics.terms import language_of, terms
from analysis.topics.wording import as_written, tidy

LONGEST = 100


def first_title(site: Survey, names: Names, key: str, language: str) -> str:
    """The page's own title if it has one, else its heading if its links agree, else what its links call it."""
    titles, headings, anchors = names.titles[key], names.headings[key], names.anchors[key]
    file = path_of(key).rpartition("/")[2]  # wikis put it in the title
    own = [text for text, weight in titles.items() if weight == 1 and (text != file or text.isalpha() or not anchors)]
    linked = {term for text in anchors for term in terms(text)}
    heading = [text for text, weight in list(headings.items())[:1] if weight == 1]
    agreed = [text for text in heading if linked.intersection(terms(text)) or not linked]
    candidates = [_rejoined(own, site.pages[key].reading.title), *agreed, *anchors, *heading, *titles, *headings]
    best = next(filter(None, candidates), "")
    if not best:
        return address(key)
    if not linked.intersection(terms(best)) and language_of(best) != language:
        best = next((text for text in anchors if language_of(text) == language), best)
    best = max(names.halves(best, key), key=lambda half: language_of(half) == language)
    reading = site.pages[key].reading
    sources = chain(
        [reading.title], (it.text for it in reading.headings[:3]), (it.link.text for it in site.inlinks[key])
    )
    return shortened(as_written(best, islice(sources, 10)))


def tell_apart(pages: list[Described]) -> None:
    """Add to titles that repeat whatever tells their pages apart. A page in the tree goes before one set aside."""
    plain = [page.title for page in pages]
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
    return unquote(key).strip("/") or "/"


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"


def _rejoined(parts: list[str], title: str) -> str:
    """The stretch of the title from the first of its own parts to the last."""
    if len(parts) < 2:
        return "".join(parts)
    title = tidy(title)
    start, end = title.find(parts[0]), title.rfind(parts[-1])
    stretch = title[start : end + len(parts[-1])]
    return stretch if 0 <= start < end and stretch.count("【") == stretch.count("】") else " ".join(parts)
