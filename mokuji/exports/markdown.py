"""The directory as CommonMark: a heading for each topic, and a list of its links."""

import re
from collections.abc import Iterator
from typing import BinaryIO

from analysis.directory import Directory
from mokuji.exports.directory_rows import PATH_SEPARATOR
from mokuji.exports.outline import Folder, outline

DEEPEST_HEADING = 6
# CommonMark's signs, GitHub's (~ | $), and what opens a template tag in a static site generator.
_MARKUP = re.compile(r"[\\`*_\[\]<>&#!~|${}]|(?<=\{)%")
_MARKUP_IN_ADDRESS = re.compile(r"[(){}]|(?<=\{)%|&(?=#?\w+;)")


def write_markdown(directory: Directory, stream: BinaryIO) -> None:
    stream.write("\n".join(_blocks(outline(directory), ())).encode())


def _blocks(folder: Folder, above: tuple[str, ...]) -> Iterator[str]:
    path = (*above, folder.label)
    level = min(len(path), DEEPEST_HEADING)
    yield f"{'#' * level} {_text(PATH_SEPARATOR.join(path[level - 1 :]))}\n"
    if folder.links:
        yield "".join(
            f"- [{_text(link.title)}]({_address(link.url)}){link.site and ' — '}{_text(link.site)}\n"
            for link in folder.links
        )
    for child in folder.folders:
        yield from _blocks(child, path)


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _address(url: str) -> str:
    return _MARKUP_IN_ADDRESS.sub(r"\\\g<0>", url)
