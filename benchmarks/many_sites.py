"""Many polite crawls at once, and how memory grows with one site."""

import shutil
from itertools import count, islice
from pathlib import Path

from benchmarks.generate import generated_site
from benchmarks.nginx import nginx
from benchmarks.stopwatch import Cost, timed
from benchmarks.tables import table

LARGEST = 100  # pages of one of the many sites, and so about its seconds
SITE_SIZES, QUICK_SITE_SIZES = (1000, 10_000, 40_000), (200, 400)


def measure(work: Path, quick: bool = False) -> str:
    return _at_once(work, 3 if quick else 200, 50 if quick else LARGEST) + "\n\n" + _growth(work, quick)


def _at_once(work: Path, sites: int, largest: int) -> str:
    numbers = list(islice((n for n in count() if generated_site(n, 0).size <= largest), sites))
    numbers.sort(key=lambda number: -generated_site(number, 0).size)
    with nginx(_large_site(work, (max(numbers) + 1) * 100), sites) as url:
        urls = [url.replace(".0.1:", f".0.{host}:") + f"s{number}/" for host, number in enumerate(numbers, 1)]
        alone, together = _crawl(work, urls[0]), _crawl(work, *urls)
    rows = [
        ["The largest alone", *_cells(alone)],
        [f"All {sites}", *_cells(together)],
        ["Ratio", f"{together.seconds / alone.seconds:.2f}", "", ""],
    ]
    return table(["Sites on hosts of their own, default pace", "Time", "CPU time", "Peak memory"], rows)


def _growth(work: Path, quick: bool) -> str:
    rows = []
    for pages in QUICK_SITE_SIZES if quick else SITE_SIZES:
        with nginx(_large_site(work, pages)) as url:
            rows.append([f"{pages:,} pages", *_cells(_crawl(work, url, "--delay", "0"))])
    return table(["One site, `delay=0`", "Time", "CPU time", "Peak memory"], rows)


def _large_site(work: Path, pages: int) -> Path:
    """Generated sites side by side, under one home page."""
    folder = work / f"large{pages}"
    if not (folder / "index.html").exists():
        for number in range(pages // 100):
            site = generated_site(number, 0)
            for path in site.pages:
                file = folder / f"s{number}" / (path if path.endswith(".html") else path + "index.html")
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(site.html(path), encoding="utf-8")
        (folder / "index.html").write_text("".join(f"<a href=s{n}/>{n}</a>" for n in range(pages // 100)))
    return folder


def _crawl(work: Path, *arguments: str) -> Cost:
    shutil.rmtree(work / "crawl", ignore_errors=True)
    return timed(work / "crawl", "-m", "mokuji", "crawl", *arguments)


def _cells(cost: Cost) -> list[str]:
    return [f"{cost.seconds:.1f} s", f"{cost.cpu_seconds:.1f} s", f"{cost.megabytes:.0f} MB"]
