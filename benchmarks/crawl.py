"""Mokuji beside other Python crawlers, on documentation that Debian packages."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from benchmarks.nginx import nginx
from benchmarks.stopwatch import Cost, timed
from benchmarks.tables import table
from crawler.stored import open_sites

SITES = {
    "PostgreSQL": Path("/usr/share/doc/postgresql-doc-15/html"),
    "Python": Path("/usr/share/doc/python3.11/html"),
    "SQLite": Path("/usr/share/doc/sqlite3"),  # never profiled or tuned to
}
TUNED_TO = ("PostgreSQL", "Python")
RUNS = 5


class Peer(NamedTuple):
    name: str
    script: str
    requirements: str
    file: str
    runs: int = 1


CRAWLEE = Peer("Crawlee 1.11", "with_crawlee.py", "crawlee[parsel]==1.11.*", "pages.json", RUNS)
PEERS = (
    CRAWLEE,
    Peer("Scrapy 2.20 CrawlSpider", "with_scrapy.py", "scrapy==2.20.*", "pages.jsonl"),
    Peer("advertools 0.18", "with_advertools.py", "advertools==0.18.* scrapy==2.19.*", "pages.jsonl"),
)


class Result(NamedTuple):
    cost: Cost
    pages: int


def measure(work: Path, quick: bool = False) -> str:
    peers, names = (PEERS[:1], TUNED_TO[:1]) if quick else (PEERS, tuple(SITES))
    results: dict[str, dict[str, Result]] = {name: {} for name in ("Mokuji", *(peer.name for peer in peers))}
    recrawls, role_shares = {}, {}
    for name in names:
        with nginx(SITES[name]) as url:
            first, recrawls[name] = map(_median, zip(*(_mokuji(work, url) for _ in range(RUNS)), strict=True))
            results["Mokuji"][name], role_shares[name] = first, _role_share(work, url)
            for peer in peers:
                results[peer.name][name] = _median([_peer(work, url, peer) for _ in range(peer.runs)])
    ours, theirs = results["Mokuji"], results[CRAWLEE.name]
    by_cpu = {name: theirs[name].cost.cpu_seconds / ours[name].cost.cpu_seconds for name in names}
    by_clock = {name: theirs[name].cost.seconds / ours[name].cost.seconds for name in names}
    side_by_side = [[crawler, *map(_cell, by_site.values())] for crawler, by_site in results.items()]
    own = {
        "Times Crawlee's rate, by CPU": [f"{by_cpu[name]:.1f}" for name in names],
        "Times Crawlee's rate, by the clock": [f"{by_clock[name]:.1f}" for name in names],
        "Unchanged recrawl, share of the first's CPU": [
            f"{recrawls[name].cost.cpu_seconds / ours[name].cost.cpu_seconds:.0%}" for name in names
        ],
        "Roles, share of the CPU (with the page reads that PageRank shares)": [role_shares[name] for name in names],
    }
    tuned = [name for name in TUNED_TO if name in names]
    means = [geometric_mean(ratios[name] for name in tuned) for ratios in (by_cpu, by_clock)]
    return "\n\n".join(
        [
            table(["CPU seconds, peak memory, pages saved", *names], side_by_side),
            table(["Mokuji", *names], [[heading, *cells] for heading, cells in own.items()]),
            f"Geometric mean over {' and '.join(tuned)}: {means[0]:.2f} by CPU, {means[1]:.2f} by the clock.",
        ]
    )


def _mokuji(work: Path, url: str) -> tuple[Result, Result]:
    """A first crawl, and an unchanged recrawl."""
    output = _emptied(work / "crawl")
    first, again = (timed(output, "-m", "scrapy", "crawl", "site", "-a", f"start={url}", "-a", "delay=0") for _ in "12")
    pages = open_sites(output)[0].info.pages
    return Result(first, pages), Result(again, pages)


def _role_share(work: Path, url: str) -> str:
    output = _emptied(work / "crawl")
    timed(output, "-m", "benchmarks.role_share", str(output / "share"), url, "--delay", "0")
    return (output / "share").read_text()


def _peer(work: Path, url: str, peer: Peer) -> Result:
    file = _emptied(work / "crawl") / peer.file
    script = Path(__file__).parent / "peers" / peer.script
    cost = timed(file.parent, str(script), url, str(file), python=_environment(work, peer))
    saved = file.read_bytes()
    return Result(cost, len(json.loads(saved)) if file.suffix == ".json" else saved.count(b"\n"))


def _environment(work: Path, peer: Peer) -> str:
    """Each peer has its own, since they need different versions of Scrapy."""
    folder = work / Path(peer.script).stem
    if not (folder / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin" / "pip", "install", "-qq", *peer.requirements.split()], check=True)
        (folder / "installed").touch()
    return str(folder / "bin" / "python")


def _emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def _median(results: list[Result]) -> Result:
    return sorted(results, key=lambda result: result.cost.cpu_seconds)[len(results) // 2]


def _cell(result: Result) -> str:
    return f"{result.cost.cpu_seconds:.1f} s, {result.cost.megabytes:.0f} MB, {result.pages:,}"
