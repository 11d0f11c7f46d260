"""`mokuji export`."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import BinaryIO

import click

from crawler.errors import UsageError
from mokuji import api
from mokuji.exports.destination import export_file, standard_output
from mokuji.exports.tables import write_csv, write_jsonl

Writer = Callable[[BinaryIO], None]

# Named here and imported when chosen, so that no export waits for another's library.
DOCUMENTS = {
    "xlsx": "mokuji.exports.workbook:write_workbook",
    "markdown": "mokuji.exports.markdown:write_markdown",
    "bookmarks": "mokuji.exports.bookmarks:write_bookmarks",
    "opml": "mokuji.exports.opml:write_opml",
    "skos": "mokuji.exports.skos:write_skos",
}
FORMATS = {  # the first is the default
    "directory": ("csv", "jsonl", *DOCUMENTS),
    "comparison": ("csv", "jsonl"),
    "unfiled": ("csv", "jsonl"),
    "pages": ("jsonl", "csv"),
    "anchors": ("jsonl", "csv"),
    "pairs": ("jsonl", "csv"),
    "graph": ("graphml",),
}
ALL_FORMATS = list(dict.fromkeys(name for names in FORMATS.values() for name in names))
SUFFIXES = {**{f".{name}": name for name in ALL_FORMATS}, ".md": "markdown", ".html": "bookmarks", ".ttl": "skos"}
OF_THE_DIRECTORY = ("directory", "comparison", "unfiled")
# Each of these tables is the API's function of that name.
ROW_TYPES = {
    "directory": api.EntryRow,
    "comparison": api.ComparisonRow,
    "unfiled": api.EntryRow,
    "pages": api.PageRow,
    "anchors": api.AnchorRow,
    "pairs": api.PairRow,
}


@click.command("export")
@click.argument("table", type=click.Choice(list(FORMATS), case_sensitive=False), metavar="TABLE")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(ALL_FORMATS, case_sensitive=False),
    metavar="FORMAT",
    help="Default: by the file's suffix, or else the table's first.",
)
@click.option(
    "-o",
    "--output",
    "file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write this file instead of standard output.",
)
@click.option("--site", "sites", multiple=True, metavar="SITE", help="Only this site's crawl. May be repeated.")
@click.option("--base", metavar="URL", help="For skos: the published page's address, which then names the concepts.")
def command(table: str, format_name: str | None, file: Path | None, sites: tuple[str, ...], base: str | None) -> None:
    """Export the published directory, or what was crawled.

    \b
    The directory, without what is hidden or held back:
      directory   filed pages by topic   csv jsonl xlsx markdown bookmarks opml skos
      comparison  topics by sites        csv jsonl
      unfiled     pages under no topic   csv jsonl

    \b
    The crawls, whole:
      pages       every page             jsonl csv
      anchors     every link, its roles  jsonl csv
      pairs       upper and lower pages  jsonl csv
      graph       the link graph         graphml

    \b
    Examples:
      mokuji export directory -o directory.xlsx
      mokuji export directory --format markdown
      mokuji export anchors --site example.org/lab --format csv -o anchors.csv
    """
    file = None if file == Path("-") else file
    format_name = format_name or _implied_format(table, file)
    _check(table, format_name, file, sites, base)
    write = _writer(table, format_name, sites, base)
    with export_file(file) if file else standard_output() as stream:
        write(stream)


def _implied_format(table: str, file: Path | None) -> str:
    if not file or not file.suffix:
        return FORMATS[table][0]
    if file.suffix.lower() not in SUFFIXES:
        raise UsageError(f"{file.suffix} names no format; add --format, one of {', '.join(FORMATS[table])}")
    return SUFFIXES[file.suffix.lower()]


def _check(table: str, format_name: str, file: Path | None, sites: tuple[str, ...], base: str | None) -> None:
    if format_name not in FORMATS[table]:
        raise UsageError(f"`export {table}` writes {', '.join(FORMATS[table])}, not {format_name}")
    if sites and table in OF_THE_DIRECTORY:
        raise UsageError("--site goes with pages, anchors, pairs and graph")
    if base and format_name != "skos":
        raise UsageError("--base goes with --format skos")
    if format_name == "xlsx" and not file and sys.stdout.isatty():
        raise UsageError("a workbook is not text; name a file, as in -o directory.xlsx")


def _writer(table: str, format_name: str, sites: tuple[str, ...], base: str | None) -> Writer:
    """Opens the source, so that a missing one is reported before anything is written."""
    if table == "graph":
        return partial(resolve_name("mokuji.exports.graph:write_graphml"), api.graph(sites=sites))
    if format_name in DOCUMENTS:
        return partial(resolve_name(DOCUMENTS[format_name]), api.tree(), **({"base": base} if base else {}))
    rows = getattr(api, table)(**({"sites": sites} if sites else {}))
    if format_name == "csv":
        return partial(write_csv, list(ROW_TYPES[table].__annotations__), rows)
    return partial(write_jsonl, rows)
