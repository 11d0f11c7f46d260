"""Standing rules: which sites and paths each covers."""

import re
from urllib.parse import unquote

from analysis.edits.catalogue import Catalogue, PageId, path_in_site, pattern
from analysis.edits.model import Edit, NotApplicable
from analysis.edits.names import is_url
from crawler.scope import bare
from crawler.urls import DEFAULT_DOCUMENT

Reach = list[tuple[str, str]]  # a site's id, or "" for every site, and a pattern over its keys

_NARROWED = str.maketrans("／＊", "/*")


def reach(rule: Edit, catalogue: Catalogue) -> Reach:
    """A pattern may start at the site's folder, at the host's root, or with the whole address."""
    glob = rule.subject.translate(_NARROWED)
    if not glob.startswith("/") and "/" in glob and (within := list(catalogue.keys_of(glob))):
        return within
    if is_url(glob):
        if across := _across_sites(unquote(bare(glob)), catalogue):
            return across
        raise NotApplicable("no_site", glob)
    sites = catalogue.sites_named(rule.site) if rule.site else [""]
    found = [(site, glob) for site in sites]
    for site in sites if rule.site else catalogue.sites:
        folder = catalogue.folders[site]
        if folder != "/" and unquote(glob).startswith(folder):
            found.append((site, unquote(glob)[len(folder) - 1 :]))
    return found


def _across_sites(glob: str, catalogue: Catalogue) -> Reach:
    """The sites that lie wholly under a pattern such as `example.ac.jp/**`."""
    covers = pattern("/" + glob).match
    return [(site, "/**") for site, base in catalogue.bases.items() if covers("/" + unquote(bare(base)))]


def pages_in(reach: Reach, catalogue: Catalogue) -> list[PageId]:
    pages = [page for site, glob in reach for page in catalogue.matching(site, glob)]
    for site, glob in reach:
        # A folder's index.html is keyed by the folder, which as a pattern would cover all that is below it.
        if "*" not in glob and DEFAULT_DOCUMENT.search(glob):
            folder = re.sub(DEFAULT_DOCUMENT, "", unquote(glob))
            pages += [page for page in catalogue.matching(site, folder) if path_in_site(page) == folder]
    return list(dict.fromkeys(pages))


def covers(reach: Reach, page: PageId) -> bool:
    return any(site in ("", page[0]) and pattern(glob).match(path_in_site(page)) for site, glob in reach)
