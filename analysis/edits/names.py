"""Names in the edits file. A topic is `Label`, `Parent / Label`, and either with an id, as in `Label [#1a2b3c4d]`."""

import re
from functools import lru_cache

from crawler.words import fold

TOP = "/"
SEPARATOR = " / "
_ID = re.compile(r"(.*?)\s*\[#([\w.:-]+)\]", re.DOTALL)
_TAG = re.compile(r" \([^()]*\)$")
_URL = re.compile(r"https?://", re.IGNORECASE)


def split_id(name: str) -> tuple[str, str]:
    """The label or path, and the id if one is given."""
    match = _ID.fullmatch(name) if name.endswith("]") else None
    return (match[1], match[2]) if match else (name, "")


def topic_name(labels: list[str], identifier: str) -> str:
    return f"{SEPARATOR.join(labels)} [#{identifier}]".strip()


def is_url(name: str) -> bool:
    return bool(_URL.match(name)) and not split_id(name)[1]


@lru_cache(maxsize=1 << 16)
def steps(path: str) -> tuple[str, ...]:
    """A label or path as it is compared: width, case and spaces don't count.

    A slash inside a label splits it too, so that `News/Events` is found however it is typed.
    """
    return tuple(step for step in re.split(r"[/>›]", "".join(fold(path).split())) if step)


def untagged(title: str) -> str:
    """Without what the build adds in brackets to a title that a site has twice."""
    return _TAG.sub("", title) if title.endswith(")") else title


def words_in(text: str) -> list[str]:
    return [word.strip() for word in re.split("[,、，;\n]", text) if word.strip()]


def labels_in(path: str) -> list[str]:
    """The labels of a path that is to be made. Only a slash with spaces around it divides them."""
    return [label.strip() for label in re.split(r"\s[/／>]\s", path) if label.strip()]
