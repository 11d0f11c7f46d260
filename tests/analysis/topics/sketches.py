"""Sites sketched in a few lines, read by the real reader and built in memory."""

from analysis.directory import walk
from analysis.topics.lexicon import Lexicon, load_lexicon
from analysis.topics.method import arrange
from analysis.topics.portrait import describe_site
from analysis.topics.settings import Settings
from crawler.pairs import draft_pairs, settle_pairs
from crawler.reader.page import read_page
from crawler.roles.verdict import Verdict
from crawler.scope import Scope
from crawler.site import Page, SiteInfo
from crawler.urls import folder_of

BASE = "http://127.0.0.1/"


def links(pages):
    return "<ul>" + "".join(f'<li><a href="{key}">{text}</a></li>' for key, text in pages.items()) + "</ul>"


def site(menu, lists=None, bodies=None, name="青葉", title="{page} | {site}"):
    """HTML by key. `menu` names the top pages, `lists` those that a page lists, and `bodies` adds to a page."""
    lists, bodies = lists or {}, bodies or {}
    names = menu | {key: text for listed in lists.values() for key, text in listed.items()}

    def page(key, head, heading):
        content = heading + bodies.get(key, "") + links(lists.get(key, {}))
        return f"<title>{head}</title><nav>{links(menu)}</nav><main>{content}</main>"

    pages = {key: page(key, title.format(page=text, site=name), f"<h1>{text}</h1>") for key, text in names.items()}
    return {"/": page("/", name, "")} | pages


def described(pages):
    readings = {key: read_page(html, BASE + key[1:], Scope(BASE)) for key, html in pages.items()}
    depths, waiting = {"/": 0}, ["/"]
    for key in waiting:
        for link in readings[key].links:
            if link.target in readings and link.target not in depths:
                depths[link.target] = depths[key] + 1
                waiting.append(link.target)
    stored = []
    for key, reading in sorted(readings.items()):
        verdicts = [Verdict(("content",) if link.kind == "anchor" else ()) for link in reading.links]
        stored.append(Page(key, BASE + key[1:], folder_of(key), depths[key], 1 / (1 + depths[key]), reading, verdicts))
    pairs = settle_pairs(readings, {}, lambda key: draft_pairs(key, readings[key]))
    return describe_site(stored, list(pairs), "/")


def by_key(pages):
    return {page.key: page for page in described(pages).pages}


def built(*sites, lexicon=True):
    """The sites are called 0, 1, 2 and so on."""
    blank = {"home": "/", "crawled": "", "fingerprint": "", "pages": 0, "roles": {}}
    infos = [
        SiteInfo(id=f"{n}", name=f"{n}", label=f"Site {n}", base=f"{BASE}{n}/", **blank) for n in range(len(sites))
    ]
    return arrange(infos, list(map(described, sites)), load_lexicon() if lexicon else Lexicon({}), Settings())


def outline(directory):
    """Each node's entries as "site/key", by the labels that lead to it below the root."""
    return {
        " > ".join(it.label for it in (*above, node)[1:]): [entry.site + entry.key for entry in node.pages]
        for node, above in walk(directory.roots)
    }


def entries(directory):
    """Filed or not, by "site/key"."""
    holders = [node.pages for node, _ in walk(directory.roots)] + list(directory.unfiled.values())
    return {entry.site + entry.key: entry for holder in holders for entry in holder}
