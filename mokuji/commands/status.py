from collections.abc import Iterator
from typing import Any

import click
import msgspec

from crawler.commandline import printable
from crawler.errors import Exit, MokujiError
from crawler.known import KnownSite, find, known_sites
from crawler.output import output_folder
from crawler.report import Report

BROKEN_LINKS_SHOWN = 5


@click.command("status")
@click.argument("sites", nargs=-1)
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", show_default=True)
def command(sites: tuple[str, ...], form: str) -> Exit:
    """Show each site's last crawl: its pages, anchor roles, what was skipped and why, and broken links.

    Name sites to see all their broken links, and examples of what was skipped.

    \b
      mokuji status
      mokuji status example.org/lab
      mokuji status --format json
    """
    output = output_folder()
    known = known_sites(output)
    if not known:
        raise MokujiError(f"no sites are known in {output}; add some with `mokuji run URL...`")
    chosen = [find(known, wanted) for wanted in sites] or known
    if form == "json":
        click.echo(msgspec.json.format(msgspec.json.encode([_as_data(site) for site in chosen])).decode())
    else:
        click.echo("\n\n".join("\n".join(map(printable, _describe(site, bool(sites)))) for site in chosen))
    if damaged := [site for site in chosen if site.damage]:
        raise MokujiError(damaged[0].damage)
    return Exit.DONE


def _result(site: KnownSite) -> str:
    return "damaged" if site.damage else site.report.verdict if site.report else "not finished"


def _as_data(site: KnownSite) -> dict[str, Any]:
    settings, info, report = site.settings, site.info, site.report or Report()
    return {
        "id": site.id,
        "site": site.name,
        "url": settings and settings.url(settings.start),
        "options": settings and settings.options,
        "result": _result(site),
        "message": site.damage or report.message,
        "last_crawl": report.ended or None,
        "last_success": info and info.crawled,
        "unfinished": site.unfinished,
        "pages": info.pages if info else 0,
        "roles": info.roles if info else {},
        "requests": report.requests,
        "unchanged": report.unchanged,
        "skipped": report.skipped,
        "broken_links": report.broken,
    }


def _describe(site: KnownSite, in_full: bool) -> Iterator[str]:
    settings, info, report = site.settings, site.info, site.report
    yield f"{site.name}  {settings.url(settings.start) if settings else ''}"
    yield _row("last crawl", _result(site) + (f", {report.ended}, {report.requests} requests" if report else ""))
    if report and report.message:
        yield _row("", report.message)
    if site.unfinished:
        yield _row("", "a crawl is under way or was interrupted; the next run resumes it")
    yield _row("last success", f"{info.crawled}, {info.pages} pages" if info else "never")
    if info:
        yield _row("anchor roles", ", ".join(f"{role} {count}" for role, count in info.roles.items()))
    if settings and (options := msgspec.to_builtins(settings.options.with_given({"name": ""}))):
        shown = (f"{name}={','.join(v) if isinstance(v, list | tuple) else v}" for name, v in options.items())
        yield _row("options", " ".join(shown))
    if report:
        yield from _losses(report, in_full)


def _losses(report: Report, in_full: bool) -> Iterator[str]:
    for number, (reason, skipped) in enumerate(sorted(report.skipped.items())):
        yield _row("" if number else "skipped", f"{skipped.count} {reason}")
        if in_full:
            yield from (_row("", f"  {url}") for url in skipped.examples)
    shown = report.broken if in_full else report.broken[:BROKEN_LINKS_SHOWN]
    for number, link in enumerate(shown):
        yield _row("" if number else "broken links", f"{link.url} ({link.answer}), from {link.linked_from}")
    if report.broken_count > len(shown):
        yield _row("", f"and {report.broken_count - len(shown)} more")


def _row(heading: str, text: str) -> str:
    return f"  {heading:<14}{text}"
