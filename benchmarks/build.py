"""How long building takes, and the commands around it, on generated sites."""

import operator
import shutil
import time
from pathlib import Path

from analysis.build import ALPHA
from analysis.edits.read import FILE_NAME
from analysis.paper.clustering import cluster_pairs
from analysis.paper.limits import MAX_PAIRS
from analysis.paper.method import read_pairs
from analysis.paper.similarity import PageSimilarity
from analysis.state import load_draft
from benchmarks.generated_crawls import crawl, crawled
from benchmarks.naive_paper import naive_clusters
from benchmarks.stopwatch import Cost, timed
from benchmarks.tables import table
from crawler.errors import Exit
from crawler.stored import open_sites
from crawler.words import nouns

SIZES, QUICK_SIZES = (100, 1000), (2, 6)  # sites, of 100 pages on average
PAIRS, QUICK_PAIRS = 2000, 150
COMMANDS = ("export pages", "export anchors", "export directory --format csv", "status", "changes", "--help")
EDIT = "edits:\n  - rename: '[#{id}]'\n    to: Renamed\n"
PUBLISH_EDIT = "import analysis.build, crawler.output; analysis.build.publish_draft(crawler.output.output_folder())"
PAPER = "`--method paper`"


def measure(work: Path, quick: bool = False) -> str:
    outputs = [crawled(work, sites) for sites in (QUICK_SIZES if quick else SIZES)]
    return scale_table(outputs) + "\n\n" + paper_table(outputs[0], QUICK_PAIRS if quick else PAIRS)


def scale_table(outputs: list[Path]) -> str:
    columns = [costs(output) for output in outputs]
    rows = []
    for name in columns[0]:
        first, last = columns[0][name], columns[-1][name]
        rows.append([name, *(_cell(column[name]) for column in columns), f"{last.seconds / first.seconds:.1f}x"])
    rows.append([PAPER, *map(_paper_cell, outputs), ""])
    return table(["Time, CPU time, peak memory", *map(_size, outputs), "Growth in time"], rows)


def costs(output: Path) -> dict[str, Cost]:
    def mokuji(command: str) -> Cost:
        return timed(output, "-m", "mokuji", *command.split())

    crawl(output, range(1))  # as it was before an earlier run changed it
    shutil.rmtree(output / "state", ignore_errors=True)
    (output / FILE_NAME).unlink(missing_ok=True)
    found = {"First build": mokuji("build")}
    crawl(output, range(1), revision=1)
    found["Rebuild, one site changed"] = mokuji("build")
    (output / FILE_NAME).write_text(EDIT.format(id=load_draft(output).roots[0].children[0].id))
    found["An edit, published"] = timed(output, "-c", PUBLISH_EDIT)
    (output / FILE_NAME).unlink()
    return found | {f"`mokuji {command}`": mokuji(command) for command in COMMANDS}


def paper_table(output: Path, size: int) -> str:
    """Both sides get the same pairs and nouns, and work out the similarities themselves."""
    pages, pairs = read_pairs(open_sites(output))
    pairs = pairs[:size]
    texts = [[nouns(text) for text in page.anchor_texts] for page in pages[: max(map(max, pairs)) + 1]]
    started = time.process_time()
    fast = cluster_pairs(pairs, PageSimilarity(texts), ALPHA)
    between = time.process_time()
    naive = naive_clusters(pairs, texts, ALPHA, operator.truediv)
    fast_time, naive_time = between - started, time.process_time() - between
    same = len({*map(tuple, fast)} & {*map(tuple, naive)})
    return table(
        [f"{PAPER}, clustering {len(pairs):,} pairs", "CPU time", "Clusters"],
        [
            ["Naive, on numpy", f"{naive_time:.2f} s", f"{len(naive)}"],
            ["Mokuji", f"{fast_time:.2f} s ({naive_time / fast_time:,.0f}x faster)", f"{len(fast)} ({same} the same)"],
        ],
    )


def _paper_cell(output: Path) -> str:
    pairs = sum(len(site.pairs()) for site in open_sites(output))
    refused = pairs > MAX_PAIRS
    cost = timed(output, "-m", "mokuji", "build", "--method", "paper", status=Exit.FAILED if refused else Exit.DONE)
    return f"{_cell(cost)} ({'refuses ' if refused else ''}{pairs:,} pairs)"


def _size(output: Path) -> str:
    sites = open_sites(output)
    return f"{len(sites):,} sites, {round(sum(site.info.pages for site in sites), -2):,} pages"


def _cell(cost: Cost) -> str:
    return f"{cost.seconds:.2f} s, {cost.cpu_seconds:.2f} s, {cost.megabytes:,.0f} MB"
