"""How every Mokuji command ends: one line for a failure, and the documented exit status."""

import io
import sys
from collections.abc import Callable
from typing import NoReturn

import click

from crawler.errors import Exit, MokujiError
from crawler.report import Report

INTERRUPTED = 130


def complain(message: str) -> None:
    """One line on standard error. Control characters from a crawled site must not reach the terminal."""
    click.echo("mokuji: " + printable(message), err=True)


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)


def tell_problems(name: str, report: Report) -> None:
    """A note is repeated only at a terminal, so that cron does not mail it every night."""
    if report.problems or (report.notes and (not report.repeats_notes or sys.stderr.isatty())):
        complain(f"{name}: {report.message}")


def run_command(command: click.Command, name: str) -> NoReturn:
    sys.exit(exit_status(lambda: command.main(prog_name=name, standalone_mode=False)))


def exit_status(work: Callable[[], int | None]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # cron has no locale
    try:
        return int(work() or Exit.DONE)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return Exit.USAGE
    except click.ClickException as error:
        complain(" ".join(error.format_message().split()))
        return error.exit_code
    except (click.Abort, KeyboardInterrupt):
        complain("interrupted; the last results stand, and the next run resumes")
        return INTERRUPTED
    except MokujiError as error:
        complain(str(error))
        return error.status
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return Exit.FAILED
