"""Mokuji's tables for a notebook or a script. They are the rows that `mokuji export` writes.

    import pandas
    from mokuji import api

    pandas.DataFrame(api.anchors("output")).explode("roles").groupby(["site", "roles"]).size()

Every function takes the output folder, which defaults to the command line's: MOKUJI_OUTPUT, or else ./output.
`sites` narrows a crawl's table to the sites with these names, addresses or ids.
A folder without results, or with damaged ones, raises `MokujiError`.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from analysis.directory import Directory
from analysis.state import load_published
from crawler.errors import MokujiError
from crawler.output import output_folder
from crawler.stored import StoredSite, open_sites
from mokuji.exports.crawl_rows import AnchorRow, PageRow, PairRow, anchor_rows, page_row, pair_rows
from mokuji.exports.directory_rows import ComparisonRow, EntryRow, comparison_rows, entry_rows, unfiled_rows

if TYPE_CHECKING:
    import networkx

__all__ = [
    "AnchorRow",
    "ComparisonRow",
    "Directory",
    "EntryRow",
    "MokujiError",
    "PageRow",
    "PairRow",
    "anchors",
    "comparison",
    "directory",
    "graph",
    "pages",
    "pairs",
    "tree",
    "unfiled",
]

Folder = str | Path | None
Sites = str | Iterable[str]


def pages(output: Folder = None, sites: Sites = ()) -> Iterator[PageRow]:
    """Every HTML page that the sites now have, once."""
    return (page_row(site.info, page) for site in _crawled(output, sites) for page in site.pages())


def anchors(output: Folder = None, sites: Sites = ()) -> Iterator[AnchorRow]:
    """Every occurrence of an http(s) link, in the order of its page."""
    return (row for site in _crawled(output, sites) for page in site.pages() for row in anchor_rows(site.info, page))


def pairs(output: Folder = None, sites: Sites = ()) -> Iterator[PairRow]:
    """Every pair of an upper and a lower page."""
    return (row for site in _crawled(output, sites) for row in pair_rows(site))


def graph(output: Folder = None, sites: Sites = ()) -> "networkx.DiGraph[str]":
    """The pages by URL, and the links between them with their roles."""
    from mokuji.exports.graph import link_graph  # networkx is slow to import

    return link_graph(_crawled(output, sites))


def tree(output: Folder = None) -> Directory:
    """The published directory as `directory.json` holds it: edits applied, nothing hidden or held back."""
    return load_published(_folder(output))


def directory(output: Folder = None) -> Iterator[EntryRow]:
    """Every filed page with its topic, parents first. A cross-listed page has a row for each topic."""
    return entry_rows(tree(output))


def unfiled(output: Folder = None) -> Iterator[EntryRow]:
    """The published pages that stand under no topic."""
    return unfiled_rows(tree(output))


def comparison(output: Folder = None) -> Iterator[ComparisonRow]:
    """What each site has on each topic, with a row also where none was found."""
    return comparison_rows(tree(output))


def _folder(output: Folder) -> Path:
    return output_folder() if output is None else Path(output).expanduser()


def _crawled(output: Folder, wanted: Sites) -> list[StoredSite]:
    folder = _folder(output)
    sites = open_sites(folder)
    if not sites:
        raise MokujiError(f"no finished crawl in {folder}; run `mokuji crawl URL` first")
    names = [wanted] if isinstance(wanted, str) else list(wanted)
    return _chosen(sites, folder, names) if names else sites


def _chosen(sites: list[StoredSite], folder: Path, names: list[str]) -> list[StoredSite]:
    from crawler.known import find, known_sites  # brings the store's writer with it

    known = known_sites(folder)
    chosen = {find(known, name).id: name for name in names}
    if uncrawled := chosen.keys() - {site.info.id for site in sites}:
        raise MokujiError(f"{chosen[min(uncrawled)]} has no finished crawl; `mokuji status` says why")
    return [site for site in sites if site.info.id in chosen]
