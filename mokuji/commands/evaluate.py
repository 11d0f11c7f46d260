"""`mokuji evaluate`: the directory or the anchor roles against a user's own labels."""

from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from crawler.commandline import complain, printable
from crawler.errors import MokujiError
from crawler.output import output_folder

if TYPE_CHECKING:
    from analysis.evaluate import Evaluation, Score


@click.command("evaluate")
@click.argument("table", type=click.Path(path_type=Path))
@click.option(
    "--format", "format_", type=click.Choice(["text", "json"]), default="text", help="Of a directory's scores."
)
@click.option(
    "--roles", type=click.Choice(["model", "paper"]), help="Judge the anchors anew, by the model or the paper's rules."
)
@click.option("--model", metavar="PATH", help="Judge the anchors anew, by this role model.")
def command(table: Path, format_: str, roles: str | None, model: str | None) -> None:
    """Score the directory or the anchor roles against your own labels.

    A TABLE of category paths and URLs gives the directory's precision, recall and F, per category and in total.
    A TABLE of anchors with a `roles` column gives the same for each role.

    \b
    Examples:
      mokuji evaluate reference.csv
      mokuji evaluate anchors.csv --roles paper
    """
    from analysis import evaluate_roles

    if evaluate_roles.is_role_table(table):
        if format_ != "text":
            raise click.UsageError("--format json is for a reference directory; anchor roles are scored as text")
        click.echo(evaluate_roles.report(table, output_folder(), roles, model))
    elif roles or model:
        raise click.UsageError(f"--roles and --model are for a table of anchors, and {table} has no `roles` column")
    else:
        _evaluate_directory(table, format_)


def _evaluate_directory(table: Path, format_: str) -> None:
    from analysis.evaluate import evaluate
    from analysis.reference import read_reference
    from analysis.state import load_published
    from crawler.stored import open_sites

    reference = read_reference(table)
    output = output_folder()
    aliases = [
        (site.info.url(alias), site.info.url(key))
        for site in open_sites(output)
        for alias, key in site.aliases().items()
    ]
    evaluation = evaluate(load_published(output), reference, aliases)
    absent = evaluation.absent
    if set(absent) == {url for urls in reference.values() for url in urls}:
        raise MokujiError(f"the directory holds none of the URLs in {table}, such as {absent[0]}")
    click.echo(_table(evaluation) if format_ == "text" else msgspec.json.format(msgspec.json.encode(evaluation)))
    if absent and format_ == "text":
        complain(f"{len(absent):,} of the URLs are not in the directory and count as missed, such as {absent[0]}")


def _table(evaluation: "Evaluation") -> str:
    """Figures come first, so that wide characters in the names leave the columns straight."""

    def line(score: "Score", name: str) -> str:
        return printable(
            f"{score.pages:5} {100 * score.precision:9.1f} {100 * score.recall:6.1f} {100 * score.f:5.1f}  {name}"
        )

    rows = [line(score, f"{score.category}  [{' > '.join(score.topic) or 'none'}]") for score in evaluation.categories]
    return "\n".join(["Pages Precision Recall     F  Category  [best topic]", *rows, line(evaluation.total, "Total")])
