"""`scrapy crawl site`, with Mokuji's messages and exit statuses."""

import argparse
import sys

from scrapy.commands import crawl

from crawler.commandline import exit_status, printable, tell_problems
from crawler.errors import Exit, UsageError
from crawler.examples import clear_examples
from crawler.launch import crawl_here
from crawler.options import parse_options
from crawler.output import output_folder
from crawler.plan import plan
from crawler.report import Report


class Command(crawl.Command):
    def run(self, args: list[str], opts: argparse.Namespace) -> None:
        self.exitcode = exit_status(lambda: self._crawl(args, opts))

    def _crawl(self, args: list[str], opts: argparse.Namespace) -> Exit:
        typed = dict(opts.spargs)
        if args != ["site"] or not typed.get("start"):
            raise UsageError("give a start URL: scrapy crawl site -a start=https://example.org/")
        if opts.output or opts.overwrite_output:
            raise UsageError("results go to the site's store; get them with `mokuji export pages`, not with -o")
        output, start = output_folder(), typed.pop("start")
        (job,) = plan(output, [(start, "")], parse_options(typed))
        clear_examples(output)
        report = Report()
        crawl_here([job], {job.id: report}, output, self.crawler_process)
        tell_problems(job.name, report)
        if sys.stdout.isatty() and report.outcome in (Exit.DONE, Exit.PARTIAL):
            print(printable(f"{job.name}: {report.pages} pages. Build the directory with `python -m analysis.build`."))
        return report.outcome
