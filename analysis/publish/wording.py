"""The words of the page and the exports, one file for each language."""

import tomllib
from functools import cache
from importlib.resources import files

from analysis.directory import Directory
from analysis.publish.inert import inert_text

LANGUAGES = ("en", "ja")


@cache
def wording(language: str) -> dict[str, str]:
    """Phrases by key; English for a language that has none."""
    name = language if language in LANGUAGES else "en"
    return tomllib.loads(files(__package__).joinpath("assets", f"{name}.toml").read_text(encoding="utf-8"))


def directory_title(directory: Directory) -> str:
    """One tree is named by its root."""
    label = directory.roots[0].label if len(directory.roots) == 1 else ""
    return inert_text(label).strip() or wording(directory.language)["directory"]
