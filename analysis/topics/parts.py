"""What may stand in for a page: its headed sections, and the documents that it links to."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from urllib.parse import quote, unquote

from analysis.topics import dates
from analysis.topics.description import Part
from analysis.topics.held import is_private, is_roster, is_template
from analysis.topics.names import Names, slug
from analysis.topics.survey import OWN_REGIONS, Survey
from analysis.topics.terms import name, terms
from analysis.topics.titles import shortened
from analysis.topics.wording import as_written, link_name, names_nothing, tidy, two_languages
from crawler.reading import Heading, Link, Reading

_DOCUMENT = re.compile(r"\.(?:pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|jtd)(?:\?|$)", re.IGNORECASE)
_ONLY_A_FILE = re.compile(
    r"(?:(?:download |ダウンロード ?)?(?:the |this )?(?:pdf|word|excel|form|file|document) ?"
    r"(?:版|ファイル|形式|file|version|document)?)?"
    r"[ でをの]?(?:download|ダウンロード|表示|開く|見る)?(?:する)?|https?:.*",
    re.IGNORECASE,
)
_LONGEST_HEADING = 40
_MOST_PARTS = 40  # of each kind on a page
_FEW_PAGES = 3  # a site of no more keeps its topics in its home page


def sections(site: Survey, names: Names, key: str) -> list[Part]:
    reading = site.pages[key].reading
    at_home = key == site.home
    menu = _fragment_names(site, key)
    found: dict[str, Part] = {}
    for index, heading in enumerate(reading.headings[: 5 * _MOST_PARTS]):
        text = tidy(heading.text)
        if not at_home and (heading.region not in OWN_REGIONS or site.headings[heading.text] > 2):
            continue
        if heading.region in ("nav", "footer") or len(text) > _LONGEST_HEADING or not terms(text) or is_private(text):
            continue
        if names_nothing(text) or (index == 0 and heading.level == 1 and not heading.fragment):  # the page's own name
            continue
        lines = _lines_under(reading, index)
        if not lines or any(map(is_template, lines[:3])) or _is_teaser(site, reading, heading, len(lines)):
            continue
        listed = menu.pop(heading.fragment, "")
        halves = (two_languages(text) if at_home else ()) or names.halves(text, key)
        called = [name(it) for it in dict.fromkeys([*halves, *(two_languages(listed) or [listed])]) if terms(it)]
        prominent = at_home and (bool(listed) or (len(site.pages) <= _FEW_PAGES and heading.level <= 3))
        address = f"{key}#{quote(heading.fragment, safe='%') or _text_fragment(heading.text)}"
        date = dates.written_date(text) or dates.newest_listed(lines, least=2)
        found.setdefault(text, Part("section", address, as_written(text, [heading.text]), called, date, prominent))
    if at_home:  # Sections that a menu names, though an image or nothing heads them.
        for fragment, text in menu.items():
            called = [name(it) for it in two_languages(text) or [text]]
            found.setdefault(text, Part("section", f"{key}#{quote(fragment, safe='%')}", text, called, "", True))
    return list(found.values())[:_MOST_PARTS]


def documents(site: Survey, key: str, taken: set[str]) -> list[Part]:
    """Those of the site's own documents that no earlier page has, which are added to `taken`."""
    reading = site.pages[key].reading
    found = []
    links = [it for it in reading.links if it.on_site and it.target not in site.pages and _DOCUMENT.search(it.target)]
    texts = Counter(text for text, _ in {(link.text, link.target) for link in links})
    headings = _sole_headings(reading, links)
    for link in links:
        if link.target in taken:
            continue
        file = unquote(link.target).partition("?")[0].rpartition("/")[2]
        text = _DOCUMENT.sub("", _document_name(reading, link))
        title = text or _DOCUMENT.sub("", file)
        heading = headings.get(link.target, "") if not text or texts[link.text] > 1 else ""
        if any(is_private(it) or is_roster(it) for it in (title, file, heading)):
            continue
        taken.add(link.target)
        called = [it for it in (name(title, 1 if text else 0.5), slug(link.target)) if it and it.terms]
        date = dates.named_date(title) or dates.address_date(file) or dates.named_date(file)
        title = as_written(title, [link.text])
        if heading and heading not in title and title not in heading:
            title = f"{title} ({heading})" if text else heading
        found.append(Part("document", link.target, shortened(title), called, date, link.region in ("nav", "header")))
    return found[:_MOST_PARTS]


def _sole_headings(reading: Reading, links: list[Link]) -> dict[str, str]:
    """The heading above each document that has one to itself. It tells one talk's Slides from another's."""
    below = defaultdict(set)
    for link in links:
        above = bisect_right(reading.headings, link.line, key=lambda heading: heading.line)
        if above > 1 and link.region in OWN_REGIONS:  # the first heading is the page's
            below[above - 1].add(link.target)
    return {min(targets): tidy(reading.headings[index].text) for index, targets in below.items() if len(targets) == 1}


def _document_name(reading: Reading, link: Link) -> str:
    """Its link's text or, where that is こちら or PDF, the short line in which the link stands."""
    text = link_name(link.text)
    if text and not _ONLY_A_FILE.fullmatch(text):
        return text
    line = reading.lines[link.line] if 0 <= link.line < len(reading.lines) else ""
    around = link_name(line if "こちら" in link.text else line.replace(link.text, "", 1))
    return around if len(around) <= _LONGEST_HEADING else ""


def _fragment_names(site: Survey, key: str) -> dict[str, str]:
    links = (link for link in site.pages[key].reading.links if link.target == key and link.fragment)
    named = ((link.fragment, link_name(link.text)) for link in links if link.region in ("nav", "header"))
    skip = re.compile("skip|本文へ|スキップ|先頭|toggle", re.IGNORECASE)
    return {to: text for to, text in named if terms(text) and not skip.search(text) and not is_private(text)}


def _lines_under(reading: Reading, index: int) -> list[str]:
    heading = reading.headings[index]
    ends = (later.line for later in reading.headings[index + 1 :] if later.level <= heading.level)
    return reading.lines[heading.line + 1 : next(ends, len(reading.lines))]


def _is_teaser(site: Survey, reading: Reading, heading: Heading, length: int) -> bool:
    """A heading that is a link stands for the page behind it."""
    return length < 6 and any(
        link.line == heading.line and link.target in site.pages and not link.fragment for link in reading.links
    )


def _text_fragment(text: str) -> str:
    """Browsers scroll to the text that a #:~:text= fragment quotes."""
    return ":~:text=" + quote(text, safe="").replace("-", "%2D")
