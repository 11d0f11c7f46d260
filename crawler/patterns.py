"""Path patterns as users write them, for include, exclude and the editor's rules."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

_CROSSING = {"**/": "(?:.*?/)??", "**": ".*?"}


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
    first, *rest = re.split(r"((?<=/)\*\*/|\*\*)", glob.removesuffix("/**").removesuffix("/"))
    crossings = [_CROSSING[stars] + _within_folders(part) for stars, part in zip(rest[::2], rest[1::2], strict=True)]
    return start + _within_folders(first) + _in_turn(crossings) + end + r"\Z"


def _within_folders(part: str) -> str:
    first, *rest = map(re.escape, part.split("*"))
    return first + _in_turn([f"[^/]*?{text}" for text in rest])


def _in_turn(steps: list[str]) -> str:
    """Each but the last keeps its first match, or many wildcards would take ages over a long address."""
    return "".join(f"(?>{step})" for step in steps[:-1]) + "".join(steps[-1:])
