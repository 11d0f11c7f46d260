"""The demo's fictional sites share the output folder only until the user brings sites of their own."""

import shutil
from pathlib import Path

from crawler.known import known_sites, remove
from crawler.output import locked, replace_file

_MARKER = Path("state", "examples")


def mark_examples(output: Path) -> None:
    replace_file(output / _MARKER, b"")


def holds_examples(output: Path) -> bool:
    return (output / _MARKER).exists()


def clear_examples(output: Path) -> None:
    """Their history goes too, or the user's first feed would announce their removal."""
    if not holds_examples(output):
        return
    with locked(output / "sites" / ".examples.lock", "the demo is being cleared", wait=60):
        if holds_examples(output):
            for site in known_sites(output):
                remove(output, site.id)
            shutil.rmtree(output / "state")
