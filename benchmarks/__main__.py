"""Measure Mokuji, and print the tables of docs/performance.md. Name parts to run only those."""

import compileall
import os
import platform
import tempfile
from collections.abc import Callable
from pathlib import Path

import click

from benchmarks import build, crawl, edit, endurance, many_sites, page
from benchmarks.stopwatch import PROJECT

PARTS: dict[str, Callable[[Path, bool], str]] = {
    "crawl": crawl.measure,
    "many": many_sites.measure,
    "build": build.measure,
    "page": lambda work, quick: page.measure(quick),
    "edit": edit.measure,
    "endurance": endurance.measure,
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--quick", is_flag=True, help="Small sizes, to see that it runs.")
@click.option("--work", type=click.Path(path_type=Path), help="Keep peers and generated crawls here for the next run.")
def main(parts: tuple[str, ...], quick: bool, work: Path | None) -> None:
    click.echo(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for package in ("crawler", "analysis", "mokuji"):
        compileall.compile_dir(PROJECT / package, quiet=1)  # as pip does for an installed package
    with tempfile.TemporaryDirectory() as scratch:
        folder = (work or Path(scratch)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        for part in parts or PARTS:
            click.echo(f"\n## {part}\n\n{PARTS[part](folder, quick)}")


main()
