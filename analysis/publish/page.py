"""index.html: one file that holds its data, style and script, and asks for nothing else."""

import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from analysis.changes import Update
from analysis.directory import Directory, walk
from analysis.publish.compare import site_labels
from analysis.publish.inert import inert_text, web_url
from analysis.publish.payload import payload
from analysis.publish.wording import directory_title, wording
from crawler.output import replace_file

ASSETS = Path(__file__).with_name("assets")
STYLES = ("tokens.css", "frame.css", "browse.css", "compare.css", "charts.css")
# Readers without scripts get plain lists, which repeat the data. The topics share this many pages.
PLAIN_PAGES = 10_000

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(.+)";\n', re.MULTILINE)


def write_page(output: Path, directory: Directory, changes: list[Update], merged: Mapping[str, str]) -> None:
    """`merged` leads from the ids of topics that are gone to their successors, so that old links keep working."""
    replace_file(output / "index.html", _render(directory, changes, merged).encode())


def _render(directory: Directory, changes: list[Update], merged: Mapping[str, str]) -> str:
    environment = Environment(
        loader=FileSystemLoader(ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(inert=inert_text, web_url=web_url, digest=_digest)
    return environment.get_template("page.html").render(
        directory=directory,
        title=directory_title(directory),
        words=wording(directory.language),
        labels=site_labels(directory.sites),
        plain_pages=max(1, PLAIN_PAGES // max(1, sum(1 for _ in walk(directory.roots)))),
        payload=payload(directory, changes, merged),
        style="".join(map(_asset, STYLES)),
        script=_joined_modules("main.js", set()),
        icon=_asset("icon.svg"),
    )


def _asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def _joined_modules(name: str, seen: set[str]) -> str:
    """A module after all that it imports, as one module: a page opened from disk may not import files.

    So top-level names must differ between the modules, and an import cannot rename.
    """
    if name in seen:
        return ""
    seen.add(name)
    source = _asset(name)
    return "".join(_joined_modules(needed, seen) for needed in _IMPORT.findall(source)) + _IMPORT.sub("", source)


def _digest(source: str) -> str:
    """How a content security policy names one inline script or style."""
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
