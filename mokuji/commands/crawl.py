from pathlib import Path
from typing import Any

import click

from crawler.errors import Exit
from crawler.output import output_folder
from mokuji.crawling import crawl_chosen, crawl_options


@click.command("crawl")
@crawl_options
def command(urls: tuple[str, ...], sites: Path | None, scheduler: str | None, **options: Any) -> Exit:
    """Crawl sites, all at once, without building. With no sites, recrawl the known ones.

    \b
      mokuji crawl example.org/lab --name 例題研究室 --exclude '/private/**'
      mokuji crawl --sites sites.csv
    """
    return crawl_chosen(output_folder(), urls, sites, scheduler, options)
