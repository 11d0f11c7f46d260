import sys
from pathlib import Path
from typing import Any

import click

from analysis.build import build, build_options, check_options, summary
from crawler.errors import Exit
from crawler.output import output_folder
from mokuji.crawling import crawl_chosen, crawl_options


@click.command("run")
@crawl_options
@build_options
def command(
    urls: tuple[str, ...],
    sites: Path | None,
    scheduler: str | None,
    method: str,
    alpha: float | None,
    beta: float | None,
    no_lexicon: bool,
    **options: Any,
) -> Exit:
    """Crawl sites, all at once, then build their directory. With no sites, recrawl the known ones.

    \b
      mokuji run https://a.example.org/ https://b.example.org/gs/
      mokuji run --sites sites.csv --contact you@example.org
      mokuji run
    """
    check_options(method, alpha, beta)
    output = output_folder()
    outcome = crawl_chosen(output, urls, sites, scheduler, options)
    if outcome in (Exit.DONE, Exit.PARTIAL):
        directory = build(output, method, alpha, beta, not no_lexicon)
        if sys.stdout.isatty():
            click.echo(summary(directory, output))
    return outcome
