"""What earlier builds knew, and edits need once it has changed: sites' old names, and what a hidden topic held."""

from pathlib import Path

import msgspec
from msgspec import Struct

from crawler.errors import MokujiError
from crawler.output import replace_file

FORMAT = 1

Remembered = tuple[str, str, str]  # a page's site id and key, and the id of the topic in which the build had filed it


class Memory(Struct, kw_only=True):
    format: int = FORMAT
    known_as: dict[str, str] = {}  # every name and address that a site has had, with its id
    hidden: dict[str, list[Remembered]] = {}  # by the topic's name in the edit that hides it


class _Version(Struct):
    format: int


def _path(output: Path) -> Path:
    return output / "state" / "edits-memory.json"


def load_memory(output: Path) -> Memory:
    path = _path(output)
    try:
        content = path.read_bytes()
        if msgspec.json.decode(content, type=_Version).format > FORMAT:
            raise MokujiError(f"{path} was written by a newer Mokuji; upgrade it")
        return msgspec.json.decode(content, type=Memory)
    except FileNotFoundError:
        return Memory()
    except msgspec.DecodeError:
        raise MokujiError(f"{path} is damaged; delete it, then check that hidden topics are still hidden") from None


def save_memory(output: Path, memory: Memory) -> None:
    """The caller holds the build lock."""
    replace_file(_path(output), msgspec.json.encode(memory, order="sorted"))
