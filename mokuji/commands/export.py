"""`mokuji export`."""

from pathlib import Path

import click

from mokuji import api
from mokuji.exports.destination import export_file, standard_output
from mokuji.exports.tables import write_csv, write_jsonl

TABLES = {"pages": (api.pages, api.PageRow), "anchors": (api.anchors, api.AnchorRow), "pairs": (api.pairs, api.PairRow)}


@click.command()
@click.argument("table", type=click.Choice(list(TABLES)))
@click.option("--format", "format_name", type=click.Choice(["jsonl", "csv"]), default="jsonl")
@click.option("-o", "--output", "file", type=click.Path(dir_okay=False, path_type=Path))
def command(table: str, format_name: str, file: Path | None) -> None:
    """Export a table."""
    rows, row_type = TABLES[table]
    with export_file(file) if file else standard_output() as stream:
        if format_name == "csv":
            write_csv(list(row_type.__annotations__), rows(), stream)
        else:
            write_jsonl(rows(), stream)
