"""The model-labelled examples that ship with Mokuji.

In their files, a line "[function+navigation] off-site, in nav" gives the roles and the circumstances, if any, of the
texts below it, which are separated by "|".
"""

from collections.abc import Iterator
from typing import NamedTuple

from crawler.roles.circumstances import BIT
from crawler.roles.modelfile import DATA
from crawler.roles.verdict import ROLES

NO_TEXT = "(no text)"


class Example(NamedTuple):
    text: str
    roles: frozenset[str]
    circumstances: int = 0


def shipped_examples() -> Iterator[Example]:
    for path in sorted((DATA / "examples").glob("*.txt")):
        roles, circumstances = frozenset[str](), 0
        for line in path.read_text(encoding="utf-8").splitlines():
            heading, _, names = line.removeprefix("[").partition("]")
            if line.startswith("[") and set(heading.split("+")) <= set(ROLES):
                roles = frozenset(heading.split("+"))
                circumstances = sum(BIT[name.strip()] for name in names.split(",") if name)
            elif line and not line.startswith("# "):
                yield from (Example(text.replace(NO_TEXT, ""), roles, circumstances) for text in line.split("|"))


def generic_words() -> list[str]:
    lines = (DATA / "generic-words.txt").read_text(encoding="utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]
