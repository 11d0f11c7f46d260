"""How long an edit takes in the editor, from the key press in Chromium to the redrawn page."""

import shutil
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from analysis.state import DRAFT
from benchmarks.build import QUICK_SIZES, SIZES
from benchmarks.generated_crawls import crawled
from benchmarks.stopwatch import timed
from benchmarks.tables import table
from tests.support.browser import chromium, watched_tab
from tests.support.editing import running_editor
from tests.support.editor_page import EditorPage

RUNS = 5
MANY_EDITS = 2000


def measure(work: Path, quick: bool = False) -> str:
    sizes = QUICK_SIZES if quick else SIZES
    with chromium() as browser:
        columns = [costs(browser, crawled(work, sites)) for sites in sizes]
    rows = [[name, *(f"{column[name]:.2f} s" for column in columns)] for name in columns[0]]
    return table(["In the editor", *(f"{sites:,} sites" for sites in sizes)], rows)


def costs(browser: Browser, crawls: Path) -> dict[str, float]:
    """On a copy of the draft, so that the folder keeps no edit."""
    if not (crawls / DRAFT).exists():
        timed(crawls, "-m", "mokuji", "build")
    with TemporaryDirectory() as scratch, watched_tab(browser) as tab:
        output = Path(scratch)
        (output / DRAFT).parent.mkdir()
        shutil.copy(crawls / DRAFT, output / DRAFT)
        started = time.perf_counter()
        with running_editor(output) as editor:
            page = EditorPage(tab, editor.url)
            found = {"Start and open": time.perf_counter() - started}
            topics = sorted(editor.ask("/api/overview")[1]["topics"][1:], key=lambda topic: -topic["total"])
            editor.published()
            tab.goto(f"{editor.url}#topic/{topics[0]['id']}")
            page.press("t")
            found["Reorder a topic"] = _pressing(page, ["Shift+ArrowDown", "Shift+ArrowUp"] * RUNS)
            page.press("l")
            found["Take a page out of a topic"] = _pressing(page, ["u"] * RUNS)
            found["Undo"] = _pressing(page, ["Control+z"] * RUNS)
            rows = editor.ask(f"/api/pages/search?of=/&limit={MANY_EDITS}")[1]["rows"]
            moves = [{"move": row["name"], "to": topics[-1]["name"]} for row in rows]
            editor.edit(*moves, {"hide": topics[0]["name"]})
            editor.published()
            page.press("t")
            name = f"Reorder, after {MANY_EDITS:,} edits and hiding the largest topic"
            return found | {name: _pressing(page, ["Shift+ArrowDown", "Shift+ArrowUp"] * RUNS)}


def _pressing(page: EditorPage, keys: list[str]) -> float:
    seconds = []
    for key in keys:
        started = time.perf_counter()
        page.press(key)
        seconds.append(time.perf_counter() - started)
    return median(seconds)
