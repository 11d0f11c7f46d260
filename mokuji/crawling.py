"""What `crawl`, `run` and `demo` share: choosing the sites, and crawling them with a progress display."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, TypeVar

import click

from crawler.commandline import tell_problems
from crawler.errors import Exit, UsageError
from crawler.examples import clear_examples, holds_examples
from crawler.known import known_sites
from crawler.options import Options, parse_options
from crawler.plan import Job, plan, recrawl_job
from crawler.report import Report, overall
from crawler.urls import typed_url
from mokuji.progress import progress_display, show_summary
from mokuji.sitelist import read_sites

Command = TypeVar("Command", bound=Callable[..., Any])

_DEFAULTS = Options()
_OPTIONS = [
    click.argument("urls", nargs=-1),
    click.option("--sites", type=click.Path(path_type=Path), help="A text or CSV file of start URLs, and names."),
    click.option("--name", help="The site's name, when one URL is given."),
    click.option("--delay", metavar="SECONDS", help=f"Between requests to a host.  [default: {_DEFAULTS.delay:g}]"),
    click.option("--contact", help="Your mail address or URL, for the User-Agent. Or set MOKUJI_CONTACT."),
    click.option("--include", multiple=True, metavar="PATTERN", help="Crawl only these paths, such as '/ja/**'."),
    click.option("--exclude", multiple=True, metavar="PATTERN", help="Leave out these paths. '' clears the list."),
    click.option("--render/--no-render", default=None, help="Run each page's JavaScript in Chromium."),
    click.option("--roles", metavar="model|paper", help="How anchor roles are decided.  [default: model]"),
    click.option("--model", metavar="FILE", help="A role model from `mokuji train`."),
    click.option("--max-pages", metavar="N", help=f"For each site.  [default: {_DEFAULTS.max_pages}]"),
    click.option("--max-depth", metavar="N", help=f"Clicks from the start.  [default: {_DEFAULTS.max_depth}]"),
    click.option("--max-minutes", metavar="N", help=f"For each site.  [default: {_DEFAULTS.max_minutes:g}]"),
    click.option("--max-megabytes", metavar="N", help=f"Of one page.  [default: {_DEFAULTS.max_megabytes:g}]"),
    click.option("--accept", is_flag=True, default=None, help="Take what looks like an outage as a real change."),
    click.option("--scheduler", metavar="ADDRESS", help="Crawl on a Dask cluster, such as tcp://host:8786."),
]


def crawl_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def crawl_chosen(
    output: Path, urls: Sequence[str], sites: Path | None, scheduler: str | None, typed: Mapping[str, Any]
) -> Exit:
    given = parse_options({name: value for name, value in typed.items() if value not in (None, ())})
    if holds_examples(output) and not urls and not sites:
        from mokuji.demo import demo_jobs

        with demo_jobs(output, given) as jobs:
            return crawl(jobs, output, scheduler)
    jobs = _choose_jobs(output, urls, sites, given)
    if any(job.start for job in jobs):
        clear_examples(output)
    return crawl(jobs, output, scheduler)


def _choose_jobs(output: Path, urls: Sequence[str], sites: Path | None, given: Mapping[str, Any]) -> list[Job]:
    known = known_sites(output)
    by_name = {name: site for site in known for name in (site.id, site.name)}
    # A name stands for its site. A default name is also an address, and then means the same.
    named = [recrawl_job(by_name[url], given) for url in dict.fromkeys(urls) if url in by_name]
    if file := next((url for url in urls if url not in by_name and os.path.isfile(url)), None):  # noqa: PTH113
        raise UsageError(f"{file} is a file; to crawl the sites that it lists, use --sites {file}")
    starts = [(url, "") for url in urls if url not in by_name] + (_listed(sites) if sites else [])
    if "name" in given and len(starts) + len(named) != 1:
        raise UsageError("--name needs exactly one site; name several in the file given to --sites")
    if starts or named:
        return list({job.id: job for job in [*named, *plan(output, starts, given)]}.values())
    if not known:
        raise UsageError(f"no sites are known in {output}; give start URLs or --sites FILE")
    return [recrawl_job(site, given) for site in known]


def _listed(path: Path) -> list[tuple[str, str]]:
    sites = read_sites(path)
    for site in sites:
        try:
            typed_url(site.url)
        except UsageError as error:
            raise UsageError(f"{path}, line {site.line}: {error}") from None
    return [(site.url, site.name) for site in sites]


def crawl(jobs: Sequence[Job], output: Path, scheduler: str | None = None) -> Exit:
    reports = {job.id: Report() for job in jobs}
    watched = sys.stdout.isatty()
    with progress_display(jobs, reports) if watched else nullcontext():
        if scheduler:
            from mokuji.cluster.client import crawl_on_cluster

            crawl_on_cluster(jobs, reports, output, scheduler)
        else:
            from crawler.launch import crawl_here

            crawl_here(jobs, reports, output)
    if watched:
        show_summary(jobs, reports)
    for job in jobs:
        tell_problems(job.name, reports[job.id])
    return overall(reports.values())
