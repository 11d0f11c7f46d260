"""`mokuji edit`."""

import signal
import sys
import webbrowser

import click

from crawler.commandline import printable
from crawler.output import output_folder


@click.command("edit")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Listen on this port; 0 takes any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--check", is_flag=True, help="Only check edits.yaml, and list the edits that no longer apply.")
def command(port: int | None, no_browser: bool, check: bool) -> int:
    """Edit the directory in a browser.

    Each edit is saved at once in edits.yaml in the output folder, is published, and is applied again to every later
    build. The editor listens on this machine only. Stop it with Ctrl+C.

    \b
    Examples:
      mokuji edit
      mokuji edit --port 9000 --no-browser
      mokuji edit --check
    """
    return _check() if check else _serve(port, not no_browser and sys.stdout.isatty())


def _check() -> int:
    from analysis.edits.apply import apply_edits
    from analysis.state import load_draft
    from crawler.commandline import complain
    from crawler.errors import Exit

    output = output_folder()
    problems = apply_edits(load_draft(output), output).problems
    for problem in problems:
        complain(problem)
    if not problems:
        click.echo("Every edit applies.")
    return Exit.PARTIAL if problems else Exit.DONE


def _serve(port: int | None, open_browser: bool) -> int:
    from mokuji.editor.server import open_editor

    for name in ("SIGTERM", "SIGHUP"):  # closing the terminal also publishes the last edits
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    output = output_folder()
    with open_editor(output, port) as editor:
        click.echo(f"Editing {printable(str(output))} at {editor.url}\nPress Ctrl+C to stop.")
        if open_browser:
            webbrowser.open(editor.url)
        editor.run()
    return 0
