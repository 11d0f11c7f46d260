"""`mokuji edit`."""

import signal
import sys
import webbrowser
from pathlib import Path

import click

from crawler.commandline import complain, printable
from crawler.errors import Exit, UsageError
from crawler.output import output_folder


@click.command("edit")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Listen on this port; 0 takes any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--check", is_flag=True, help="Only check edits.yaml, and list the edits that no longer apply.")
@click.option("--publish", is_flag=True, help="Only publish the last build again, with edits.yaml as it now is.")
@click.option(
    "--categories",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Only make this outline or CSV file the categories in edits.yaml, and publish.",
)
def command(port: int | None, no_browser: bool, check: bool, publish: bool, categories: Path | None) -> int:
    """Edit the directory in a browser.

    Each edit is saved at once in edits.yaml in the output folder, is published, and is applied again to every later
    build. The editor listens on this machine only. Stop it with Ctrl+C.

    \b
    Examples:
      mokuji edit
      mokuji edit --port 9000 --no-browser
      mokuji edit --check
      mokuji edit --categories categories.csv
    """
    output = output_folder()
    if check and (publish or categories):
        raise UsageError("--check changes nothing, so it cannot go with --publish or --categories")
    if check:
        return _check(output)
    if categories:
        _bring_categories(categories, output)
    return _publish(output) if publish or categories else _serve(output, port, not no_browser and sys.stdout.isatty())


def _check(output: Path) -> int:
    from analysis.edits.apply import apply_edits
    from analysis.state import load_draft

    problems = apply_edits(load_draft(output), output).problems
    if not problems:
        click.echo("Every edit applies.")
    return _reported(problems)


def _publish(output: Path) -> int:
    from analysis.build import publish_draft
    from analysis.state import DRAFT, not_built

    if not (output / DRAFT).exists():  # a mistyped folder is not created for the lock's sake
        raise not_built(output)
    return _reported(publish_draft(output).problems)


def _reported(problems: list[str]) -> int:
    for problem in problems:
        complain(problem)
    return Exit.PARTIAL if problems else Exit.DONE


def _bring_categories(path: Path, output: Path) -> None:
    from analysis.edits.outline import outline_of, read_categories, steps_to
    from mokuji.editor.workspace import Workspace

    wanted, workspace = read_categories(path), Workspace(output)
    with workspace.current() as now:
        if steps := steps_to(wanted, now.edits.categories, now.edits.items["categories"]):
            workspace.change(steps)
    for line in outline_of(wanted).splitlines():
        click.echo(printable(line))


def _serve(output: Path, port: int | None, open_browser: bool) -> int:
    from mokuji.editor.server import open_editor

    for name in ("SIGTERM", "SIGHUP"):  # closing the terminal also publishes the last edits
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with open_editor(output, port) as editor:
        click.echo(f"Editing {printable(str(output))} at {editor.url}\nPress Ctrl+C to stop.")
        if open_browser:
            webbrowser.open(editor.url)
        editor.run()
    return 0
