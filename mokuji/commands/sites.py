import click

from crawler import known
from crawler.commandline import complain, printable
from crawler.output import output_folder

REBUILD = "Run `mokuji build` to bring the directory up to date."


@click.group("sites", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List the known sites: name, start URL and id. `mokuji run URL` adds one.

    \b
      mokuji sites rename example.org/lab 例題研究室
      mokuji sites move 例題研究室 https://lab.example.org/
      mokuji sites remove 例題研究室
    """
    if context.invoked_subcommand is None:
        sites = known.known_sites(output_folder())
        if not sites:
            complain(f"no sites are known in {output_folder()}; add some with `mokuji run URL...`")
        for site in sites:
            start = site.settings.url(site.settings.start) if site.settings else "(damaged)"
            click.echo("\t".join(map(printable, (site.name, start, site.id))))


@command.command()
@click.argument("site")
@click.argument("name")
def rename(site: str, name: str) -> None:
    """Give SITE (a name, address or id) a new NAME."""
    known.rename(output_folder(), site, name)
    click.echo(f"Renamed. {REBUILD}")


@command.command()
@click.argument("site")
@click.argument("url")
def move(site: str, url: str) -> None:
    """Follow SITE to a new start URL, keeping its id, its options and your edits."""
    known.move(output_folder(), site, url)
    click.echo("Moved. Run `mokuji run` to crawl it there.")


@command.command()
@click.argument("sites", nargs=-1, required=True)
def remove(sites: tuple[str, ...]) -> None:
    """Forget SITES and delete their stores. Your edits stay in their file."""
    output = output_folder()
    all_sites = known.known_sites(output)
    for site in [known.find(all_sites, wanted) for wanted in sites]:
        known.remove(output, site.id)
    click.echo(f"Removed. {REBUILD}")
