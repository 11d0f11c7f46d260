"""From the site stores to the published directory. `python -m analysis.build` is `mokuji build`.

Each step is imported where it is taken, so that `--help` and an edit load no numerical library.
"""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from analysis.directory import Directory, Entry, Node, Site, walk
from analysis.state import load_draft
from crawler.commandline import complain, printable, run_command
from crawler.errors import MokujiError, UsageError
from crawler.output import locked, output_folder

if TYPE_CHECKING:
    from analysis.edits.apply import Applied
    from crawler.stored import StoredSite

__all__ = ["build", "build_options", "check_options", "command", "load_draft", "publish_draft", "summary"]

Command = TypeVar("Command", bound=Callable[..., object])

METHODS = ("topics", "paper")
ALPHA, BETA = 0.6, 0.8  # the paper's, section 4.1
LOCK_WAIT = 20  # seconds; enough for an edit or a small build to finish


def build(
    output: Path,
    method: str = "topics",
    alpha: float | None = None,
    beta: float | None = None,
    lexicon: bool = True,
    report: Callable[[str], None] = complain,
) -> Directory:
    """Build and publish the directory of every finished crawl. `report` hears of each edit that no longer applies."""
    from analysis.edits.read import read_edits
    from analysis.ids import give_ids
    from analysis.publication import publish

    check_options(method, alpha, beta)
    _sites(output)  # a mistyped folder is not created for the lock's sake
    read_edits(output)  # a slip in them is told before the long work, not after
    with _build_lock(output):
        draft = _draft(output, method, alpha or ALPHA, beta or BETA, lexicon)
        give_ids(draft, output)
        applied = publish(draft, output, "build")
    for problem in applied.problems:
        report(problem)
    return applied.directory


def publish_draft(output: Path) -> "Applied":
    """Publish the last build again with the edits as they are now."""
    from analysis.publication import publish

    with _build_lock(output):
        return publish(load_draft(output), output, "edit")


def check_options(method: str, alpha: float | None, beta: float | None) -> None:
    if method not in METHODS:
        raise UsageError(f"there is no method {method!r}; choose {' or '.join(METHODS)}")
    for name, threshold in (("alpha", alpha), ("beta", beta)):
        if threshold is not None and not 0 < threshold <= 1:
            raise UsageError(f"--{name} must be above 0 and at most 1, not {threshold:g}")
        if threshold is not None and method != "paper":
            raise UsageError(f"--{name} is a threshold of the paper's method; add --method paper")


def summary(directory: Directory, output: Path) -> str:
    """For a person at a terminal, after a build."""
    filed = _entries(directory.roots)
    topics = sum(1 for _ in walk(directory.roots))
    lines = [f"Filed {len(filed):,} entries from {len(directory.sites):,} sites under {topics:,} topics."]
    if held := sum(bool(entry.held) for page, entry in _entries(load_draft(output).roots).items() if page not in filed):
        lines.append(f"Held back for review: {held:,}. See them with `mokuji edit`.")
    return "\n".join([*lines, f"Open {printable(str(output / 'index.html'))}"])


def _entries(roots: list[Node]) -> dict[tuple[str, str], Entry]:
    return {(entry.site_id, entry.key): entry for node, _ in walk(roots) for entry in node.pages}


def _draft(output: Path, method: str, alpha: float, beta: float, lexicon: bool, retries: int = 2) -> Directory:
    from crawler.stored import SiteChanged

    sites = _sites(output)
    try:
        if method == "paper":
            from analysis.paper.method import build_subgraphs

            draft = build_subgraphs(sites, alpha, beta)
        else:
            from analysis.topics.method import build_topics

            draft = build_topics(sites, output, lexicon)
    except SiteChanged:  # crawls don't wait for a build
        if not retries:
            raise
        return _draft(output, method, alpha, beta, lexicon, retries - 1)
    draft.sites = [_summary_of(site) for site in sites]
    draft.built = max(site.crawled for site in draft.sites)  # not the clock: the same crawls give the same bytes
    return draft


def _build_lock(output: Path) -> AbstractContextManager[None]:
    refusal = f"another build is running in {output}; try again when it has finished"
    return locked(output / "state" / "build.lock", refusal, wait=LOCK_WAIT)


def _sites(output: Path) -> "list[StoredSite]":
    from crawler.stored import open_sites

    sites = open_sites(output)
    if not sites:
        raise MokujiError(f"no site has been crawled into {output}; start with `mokuji run URL URL...`")
    if len(sites) == 1:
        raise MokujiError(f"a directory needs at least two sites, and only {sites[0].info.name} has been crawled")
    return sites


def _summary_of(site: "StoredSite") -> Site:
    info = site.info
    url = info.url(info.home)
    return Site(
        id=info.id, name=info.name, label=info.label, url=url, crawled=info.crawled, pages=info.pages, roles=info.roles
    )


def build_options(command: Command) -> Command:
    """Gives a command the parameters method, alpha, beta and no_lexicon."""
    options = [
        click.option(
            "--method", type=click.Choice(METHODS), default="topics", help="How topics are found  [default: topics]"
        ),
        click.option("--alpha", type=float, help=f"Paper's method: how alike page pairs must be  [default: {ALPHA}]"),
        click.option("--beta", type=float, help=f"Paper's method: how alike directories must be  [default: {BETA}]"),
        click.option("--no-lexicon", is_flag=True, help="Find topics from the sites' own words alone."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@click.command("build", context_settings={"help_option_names": ["-h", "--help"]})
@build_options
def command(method: str, alpha: float | None, beta: float | None, no_lexicon: bool) -> None:
    """Build the directory from the finished crawls.

    Writes directory.json, index.html and feed.atom, edits applied, to ./output or the folder in MOKUJI_OUTPUT.

    \b
    Examples:
      mokuji build
      mokuji build --method paper --alpha 0.7
    """
    output = output_folder()
    directory = build(output, method, alpha, beta, lexicon=not no_lexicon)
    if sys.stdout.isatty():
        click.echo(summary(directory, output))


if __name__ == "__main__":
    run_command(command, "python -m analysis.build")
