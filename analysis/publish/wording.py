"""The words of the page and the exports, one file for each language."""

import tomllib
from functools import cache
from importlib.resources import files

from analysis.directory import Directory
from analysis.publish.inert import inert_text
from analysis.topics.reasons import in_japanese

LANGUAGES = ("en", "ja")


@cache
def wording(language: str) -> dict[str, str]:
    """Phrases by key; English for a language that has none."""
    name = language if language in LANGUAGES else "en"
    return tomllib.loads(files(__package__).joinpath("assets", f"{name}.toml").read_text(encoding="utf-8"))


def given_title(directory: Directory) -> str:
    """One tree is named by its root, once the editor has renamed it: "Home" is no title for a directory."""
    label = inert_text(directory.roots[0].label).strip() if len(directory.roots) == 1 else ""
    return "" if label == wording(directory.language)["home"] else label


def directory_title(directory: Directory) -> str:
    return given_title(directory) or wording(directory.language)["directory"]


def reason_in(language: str, reason: str) -> str:
    """Why a page is where it is. Reasons are stored in English."""
    return inert_text(in_japanese(reason) if language == "ja" else reason)
