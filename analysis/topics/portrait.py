"""Describing one site: the steps, in order."""

import math
from collections import Counter

from analysis.topics import dates
from analysis.topics.aside import duplicates, set_aside, site_language, unmarked
from analysis.topics.description import Described, Description
from analysis.topics.held import held_pages
from analysis.topics.names import Names, slug
from analysis.topics.parts import documents, sections
from analysis.topics.reasons import Reason
from analysis.topics.structure import Structure
from analysis.topics.survey import Survey
from analysis.topics.terms import body_words, core, name
from analysis.topics.titles import first_title, tell_apart
from analysis.topics.wording import tidy
from crawler.site import Page, Pair

_BODY_READ = 2000  # characters: a page says what it is about at its start
_BODY_WORDS = 80
_IN_HEADING = 2
_ABOUT = {"ja": "概要", "en": "About"}


def describe_site(pages: list[Page], pairs: list[Pair], home: str) -> Description:
    site = Survey(pages, home)
    language = site_language(site)
    held, notes = held_pages(site), set_aside(site, language)
    nearest = sorted(site.pages, key=lambda key: (key != site.home, site.pages[key].depth, not site.in_menu(key), key))
    copies = duplicates(site, [key for key in nearest if key not in notes])
    kept = [key for key in nearest if key not in notes and key not in copies]
    names = Names(site, {key for key in site.pages if key not in held and notes.get(key) != Reason.TRANSLATION})
    structure = Structure(site, kept, pairs)

    order = structure.parents_first()
    order += [key for key in nearest if key in notes or key in copies]
    position = {key: index for index, key in enumerate(order)}
    described: list[Described] = []
    for key in order:
        page = Described(key, site.label, held=held.get(key, ""), rank=round(site.pages[key].rank, 4))
        if key != site.home:
            page.names = names.of(key)
            if key in structure.parents:
                _drop_inherited_names(page, described[position[structure.parents[key]]])
            page.title = first_title(site, names, page, language)
            page.names = [it for it in page.names if not dates.is_period(it.text)]  # 2023年度 is no topic
            if names.is_about_site(key):
                page.names.insert(0, name(_ABOUT[language]))
        if key in copies:
            original = copies[key]
            page.kind, page.note = "aside", Reason.DUPLICATE.of(described[position[original]].title)
            page.held = page.held or held.get(original, "")
            page.note = Reason.UNSHARED if original in held else page.note
        elif key in notes:
            page.kind, page.note = "aside", notes[key]
        elif unmarked(key) == unmarked(site.home):
            page.kind, page.parent = "home", -1 if key == site.home else 0
        else:
            page.parent, page.run, page.in_menu = (
                position[structure.parents[key]],
                structure.run(key),
                site.in_menu(key),
            )
            page.slug, page.context = slug(key), names.context(key)
            _add_date(site, page)
        described.append(page)
    _add_words_and_parts(site, names, described)
    tell_apart(described)
    if not site.pages[site.home].url:
        described[0].kind = "absent"
    return Description(language, described)


def _drop_inherited_names(page: Described, parent: Described) -> None:
    """Many pages repeat their section's name in a banner or a title."""
    inherited = {core(it.terms) for it in [*parent.names[:3], *filter(None, [parent.slug])]}
    own = [it for it in page.names if core(it.terms) not in inherited]
    if own and own[0].weight >= 0.7:
        page.names = own


def _add_date(site: Survey, page: Described) -> None:
    """Give a page its content's date, and see whether it is an article."""
    lines = site.lines[page.key]
    in_address, listed = dates.address_date(page.key), _date_in_lists(site, page)
    newest = dates.newest_listed(lines)
    published = "" if newest else dates.written_date(site.pages[page.key].reading.published)
    opening = "" if newest else next(filter(None, (dates.leading_date(it) for it in lines[:4] if len(it) < 40)), "")
    opening = opening if opening > "1990" else ""  # a birthday or a founding
    stamped = dates.stamped_date(lines)
    page.lists_dates = bool(newest)
    page.edition = dates.edition(page.title)
    if in_address or listed or (page.run >= 3 and opening and not page.in_menu):
        page.kind = "article"
        page.date = max(in_address, listed or published or opening, key=len) or stamped
    else:
        page.date = dates.named_date(page.title) or stamped or published or opening or newest


def _date_in_lists(site: Survey, page: Described) -> str:
    """The day beside a link that quotes the page's title. News also links to standing pages, but in other words."""
    if page.in_menu and page.run < 3:
        return ""
    title = tidy(page.title)[:20]
    for source, link, _ in site.inlinks[page.key][:20]:
        if link.line >= 0 and len(title) > 7 and title in tidy(link.text):
            for line in reversed(source.reading.lines[max(0, link.line - 2) : link.line + 1]):
                if date := dates.leading_date(line):
                    return date
    return ""


def _add_words_and_parts(site: Survey, names: Names, pages: list[Described]) -> None:
    standing = [page for page in pages if page.kind in ("home", "page") and not page.held]
    counts = [body_words("\n".join(site.lines[page.key])[:_BODY_READ]) for page in standing]
    spread = Counter(word for count in counts for word in count)
    rarity = {word: math.log(1 + len(counts) / n) for word, n in spread.items()}
    taken: set[str] = set()
    for page, count in reversed(list(zip(standing, counts, strict=True))):
        headings = site.pages[page.key].reading.headings[:30]
        headed = body_words(" ".join(it.text for it in headings if it.text not in site.template))
        weights = {word: (1 + math.log(n) + _IN_HEADING * (word in headed)) * rarity[word] for word, n in count.items()}
        best = sorted(weights, key=weights.__getitem__, reverse=True)[:_BODY_WORDS]
        page.words = {word: round(weights[word], 2) for word in best}
        page.parts = sections(site, names, page.key) + documents(site, page.key, taken)
