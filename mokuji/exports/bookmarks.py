"""The directory in the Netscape bookmark format, which every browser imports.

Importers read it a line at a time and know few character references, so no HTML serializer will do.
"""

from collections.abc import Iterator
from html import escape
from typing import BinaryIO

from analysis.directory import Directory
from mokuji.exports.outline import Folder, outline

_HEAD = """<!DOCTYPE NETSCAPE-Bookmark-file-1>
<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">
<TITLE>Bookmarks</TITLE>
<H1>Bookmarks</H1>
<DL><p>"""


def write_bookmarks(directory: Directory, stream: BinaryIO) -> None:
    stream.write("\n".join([_HEAD, *_lines(outline(directory), "    "), "</DL><p>\n"]).encode())


def _lines(folder: Folder, indent: str) -> Iterator[str]:
    yield f"{indent}<DT><H3>{escape(folder.label, quote=False)}</H3>"
    yield f"{indent}<DL><p>"
    for link in folder.links:  # an outline's addresses hold no double quote
        yield f'{indent}    <DT><A HREF="{escape(link.url, quote=False)}">{escape(link.name, quote=False)}</A>'
    for child in folder.folders:
        yield from _lines(child, indent + "    ")
    yield f"{indent}</DL><p>"
