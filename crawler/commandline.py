"""How every Mokuji command ends: one line for a failure, and the documented exit status."""

import io
import sys
from typing import NoReturn

import click

from crawler.errors import Exit, MokujiError

INTERRUPTED = 130


def complain(message: str) -> None:
    """One line on standard error. Control characters from a crawled site must not reach the terminal."""
    click.echo("mokuji: " + printable(message), err=True)


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)


def run_command(command: click.Command, name: str) -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # cron has no locale
    try:
        sys.exit(command.main(prog_name=name, standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(Exit.USAGE)
    except click.ClickException as error:
        complain(" ".join(error.format_message().split()))
        sys.exit(error.exit_code)
    except click.Abort:
        complain("interrupted; the last results stand")
        sys.exit(INTERRUPTED)
    except MokujiError as error:
        complain(str(error))
        sys.exit(error.status)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        sys.exit(Exit.FAILED)
