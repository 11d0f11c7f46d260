"""`mokuji train`: learn anchor roles from labelled tables."""

import os
import shlex
from pathlib import Path

import click

from crawler.commandline import printable
from crawler.errors import UsageError
from crawler.output import output_folder
from crawler.roles.keywords import LEAST_COUNT, joined, keyword_lists
from crawler.roles.labels import read_labels
from crawler.roles.modelfile import PAPER_KEYWORDS, SHIPPED_MODEL, ModelFile, read_model, write_model
from crawler.stored import StoredSite, open_sites

PATH = click.Path(path_type=Path)


@click.command("train")
@click.argument("tables", nargs=-1, type=PATH, metavar="[TABLE]...")
@click.option("-o", "--out", type=PATH, help="The model file to write.  [default: roles.json in the output folder]")
@click.option("--base", type=PATH, help="Start from this model instead of the shipped one.")
@click.option("--from-scratch", is_flag=True, help="Learn anew from Mokuji's examples and the tables, if any.")
@click.option(
    "--crawls",
    multiple=True,
    type=click.Path(path_type=Path, exists=True, file_okay=False),
    help="An output folder that holds the anchors' pages; repeatable.  [default: the output folder]",
)
@click.option(
    "--min-count",
    type=click.IntRange(min=1),
    default=LEAST_COUNT,
    show_default=True,
    help="How often a word must occur to become one of the paper's keywords.",
)
def command(
    tables: tuple[Path, ...],
    out: Path | None,
    base: Path | None,
    from_scratch: bool,
    crawls: tuple[Path, ...],
    min_count: int,
) -> None:
    """Learn anchor roles from a labelled table.

    A TABLE is a CSV or TSV file with the columns `text` and `roles`. With `source` and `target` too, as in
    `mokuji export anchors`, each anchor is learned together with its crawled page. The one file that is written
    serves both the default model and the paper's rules.

    \b
    Examples:
      mokuji train labels.csv -o roles.json
      scrapy crawl site -a start=URL -a model=roles.json
      scrapy crawl site -a start=URL -a model=roles.json -a roles=paper
    """
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more threads are slower here, and change the rounding
    from crawler.roles import training  # loads scipy, which --help does not need

    if not (tables or from_scratch):
        raise UsageError("name a labelled table, as in `mokuji train labels.csv`")
    out = out or output_folder() / "roles.json"
    _refuse_to_overwrite(out)
    start = _starting_model(base)
    labelled = [read_labels(table) for table in tables]
    sites = [site for folder in crawls for site in _sites_in(folder)] if crawls else open_sites(output_folder())
    examples = [example for rows in labelled for example in training.in_context(rows, sites, start)]
    model = training.build(examples, start.from_pages) if from_scratch else training.teach(start, examples)
    if tables:
        learned = keyword_lists([label for rows in labelled for label in rows], min_count)
        model.keywords = learned if from_scratch else joined(start.keywords, learned)
    write_model(out, model)
    found = sum(bool(example.circumstances) for example in examples)
    if tables:
        click.echo(f"Learned from {len(examples):,} anchors: {found:,} with their pages, the rest by their text alone.")
    click.echo(printable(f"Crawl with --model {shlex.quote(str(out))} (in Scrapy: -a model=PATH) to use the result."))


def _refuse_to_overwrite(out: Path) -> None:
    try:
        if out.exists() and (out.is_dir() or out.stat().st_size):
            read_model(out)
    except UsageError:
        raise UsageError(f"{out} exists and is not a role model of this Mokuji; give --out another name") from None


def _sites_in(folder: Path) -> list[StoredSite]:
    if not (sites := open_sites(folder)):
        raise UsageError(f"{folder} holds no finished crawl")
    return sites


def _starting_model(base: Path | None) -> ModelFile:
    model = read_model(base or SHIPPED_MODEL)
    if not model.weights:
        raise UsageError(f"{base} has no weights to add to")
    if not base:
        model.keywords = read_model(PAPER_KEYWORDS).keywords
    return model
