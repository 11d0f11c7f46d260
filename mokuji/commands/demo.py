import sys
import threading
from contextlib import suppress

import click

from analysis.build import build, summary
from crawler.errors import Exit
from crawler.examples import holds_examples
from crawler.known import known_sites
from crawler.output import output_folder
from mokuji.crawling import crawl
from mokuji.demo import demo_jobs


@click.command("demo")
@click.option("--serve", is_flag=True, help="Keep serving the example sites, so that the directory's links work.")
def command(serve: bool) -> Exit:
    """Crawl six fictional graduate schools, served on this machine, and build their directory.

    The first crawl of a site of your own clears them away. If the output folder already holds your sites, the demo
    goes into its `demo` subfolder.
    """
    output = output_folder()
    if known_sites(output) and not holds_examples(output):
        output /= "demo"
    with demo_jobs(output) as jobs:
        outcome = crawl(jobs, output)
        click.echo(summary(build(output), output))
        if serve:
            click.echo("Serving the example sites until you press Ctrl-C.")
            with suppress(KeyboardInterrupt):
                threading.Event().wait()
        elif sys.stdout.isatty():
            click.echo("Its links lead to the example sites, which `mokuji demo --serve` keeps running.")
    return outcome
