"""What earlier builds knew, and edits need once it has changed: old addresses, and what a hidden topic held."""

from pathlib import Path

import msgspec
from msgspec import Struct

from analysis.state import read_state
from crawler.output import replace_file

FORMAT = 1
MEMORY = "state/edits-memory.json"

Remembered = dict[str, set[tuple[str, str]]]  # pages by where the build had filed them
Sighting = tuple[str, list[str]]  # a page's title, and the keys of its site's pages that had it


class Memory(Struct, kw_only=True):
    format: int = FORMAT
    known_as: dict[str, str] = {}  # every name and address that a site has had, with its id
    # For the pages that edits name, by site id and key:
    moved: dict[str, dict[str, str]] = {}  # the key that it has now
    seen: dict[str, dict[str, Sighting]] = {}
    hidden: dict[str, Remembered] = {}  # by the topic's name in the edit that hides it


def load_memory(output: Path) -> Memory:
    cure = "delete it, then check that hidden topics are still hidden"
    return read_state(output / MEMORY, Memory, FORMAT, cure) or Memory()


def save_memory(output: Path, memory: Memory) -> None:
    """The caller holds the build lock."""
    replace_file(output / MEMORY, msgspec.json.encode(memory, order="sorted"))
