"""Path patterns as users write them, for include, exclude and the editor's rules."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

_WILDCARDS = {"/**/": "/(?:.*/)?", "**": ".*", "*": "[^/]*"}


def compile_patterns(globs: Iterable[str]) -> re.Pattern[str]:
    """One expression that matches, whole, each decoded path (and query) that some glob covers.

    `*` stays within a folder and `**` crosses folders. A glob that starts with "/" is anchored; any other may start
    at any folder or query parameter. A glob that matches a folder covers all that is below it.
    """
    return re.compile("|".join(f"(?:{_expression(glob)})" for glob in globs) or "(?!)", re.S)


def _expression(glob: str) -> str:
    glob = re.sub(r"\*{2,}", "**", unquote(glob.strip()))
    start = "" if glob.startswith("/") else ".*" if glob.startswith("?") else "(?:.*[/?&])?"
    end = ".*" if glob.endswith(("?", "=")) else "(?:[/?&].*)?"
    parts = re.split(r"(/\*\*/|\*\*|\*)", glob.removesuffix("/**").removesuffix("/"))
    return start + "".join(_WILDCARDS.get(part) or re.escape(part) for part in parts) + end + r"\Z"
