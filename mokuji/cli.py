"""The `mokuji` command."""

import importlib

import click

from crawler.commandline import run_command

# Summaries stand here so that `mokuji --help` imports no command.
COMMANDS = {
    "demo": "Crawl the bundled example sites and build their directory.",
    "run": "Crawl sites, then build. With no sites, recrawl the known ones.",
    "crawl": "Crawl sites without building.",
    "build": "Build the directory from the finished crawls.",
    "status": "Show each site's last crawl, roles, skips and broken links.",
    "sites": "List, rename and remove the known sites.",
    "changes": "List what changed in the directory.",
    "edit": "Edit the directory in a browser.",
    "export": "Export pages, anchors, pairs, the link graph or the directory.",
    "evaluate": "Score the directory or the anchor roles against your own labels.",
    "train": "Learn anchor roles from a labelled table.",
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"mokuji.commands.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mokuji")
def cli() -> None:
    """Crawl related web sites and build one topic directory across them.

    Results go to ./output, or to the folder in MOKUJI_OUTPUT.
    """


def main() -> None:
    run_command(cli, "mokuji")
