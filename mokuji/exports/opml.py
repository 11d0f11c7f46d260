"""The directory as OPML 2.0, for outliners and mind-mapping programs."""

import re
from typing import BinaryIO

from opml import OpmlDocument, OpmlOutline

from analysis.directory import Directory
from mokuji.exports.outline import Folder, outline

_OPENS_A_TAG = re.compile("<(?=[A-Za-z/!?])")


def write_opml(directory: Directory, stream: BinaryIO) -> None:
    top = outline(directory)
    document = OpmlDocument(title=top.label)
    _add(top, document)
    stream.write(document.dumps(pretty=True).encode())


def _add(folder: Folder, parent: OpmlDocument | OpmlOutline) -> None:
    added = parent.add_outline(**_named(folder.label))
    for link in folder.links:
        added.add_outline(**_named(link.name), type="link", url=link.url)
    for child in folder.folders:
        _add(child, added)


def _named(name: str) -> dict[str, str]:
    """OPML lets `text` hold HTML, and outliners obey it. Where that forces a change, `title` keeps the exact name."""
    text = _OPENS_A_TAG.sub("＜", name)
    return {"text": text} if text == name else {"text": text, "title": name}
