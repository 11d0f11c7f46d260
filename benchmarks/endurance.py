"""Runs that are stopped at random moments, and a hundred recrawls in a row."""

import json
import os
import random
import resource
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from benchmarks.generated_crawls import Server, SiteHandler
from benchmarks.stopwatch import PROJECT, timed
from benchmarks.tables import table
from crawler.stored import open_sites

STOPS = {"kill -9": 60, "Ctrl-C": 20, "Full disk": 20}
RECRAWLS = 100
DIRECTORY = 2  # its place in the results, after the two sites
RUN = ("-m", "mokuji", "run")


class ChangingSites(SiteHandler):
    requests = 0

    def handle(self) -> None:
        with suppress(ConnectionError):  # the crawler has been killed
            super().handle()

    def do_GET(self) -> None:
        ChangingSites.requests += 1
        super().do_GET()


def measure(work: Path, quick: bool = False) -> str:
    with _two_crawled_sites(work / "before") as before:
        stops = _stops(before, work / "stopped", dict.fromkeys(STOPS, 1) if quick else STOPS)
        return stops + "\n\n" + _recrawls(before, 4 if quick else RECRAWLS)


@contextmanager
def _two_crawled_sites(output: Path) -> Iterator[Path]:
    shutil.rmtree(output, ignore_errors=True)
    with Server(("127.0.0.1", 0), ChangingSites) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        timed(output, *RUN, *(f"http://127.0.0.1:{server.server_port}/s{n}/" for n in (0, 1)), "--delay", "0.005")
        yield output
        server.shutdown()


def _stops(before: Path, output: Path, stops: dict[str, int]) -> str:
    """Every page has changed. After a stop each result is the old or the new one, and after one more run the new."""
    chance, ChangingSites.revision, ChangingSites.requests = random.Random(0), 1, 0
    seconds = timed(_copied(before, output), *RUN).seconds
    old, new, whole_crawl = _results(before), _results(output), ChangingSites.requests
    largest = max(path.stat().st_size for path in output.rglob("*"))
    rows = []
    for how, times in stops.items():
        counts: Counter[str] = Counter()
        repeated = []
        while counts["stopped"] < times:
            ChangingSites.requests = 0
            room = chance.randrange(largest) if how == "Full disk" else 0
            if not _stopped(_copied(before, output), how, chance.uniform(0, seconds), room):
                continue
            left = _results(output)
            whole = [part in choices for part, *choices in zip(left, old, new, strict=True)]
            if not whole[DIRECTORY]:  # one site failed and the other did not
                timed(_copied(output, output.with_name("rebuilt")), "-m", "mokuji", "build")
                whole[DIRECTORY] = left[DIRECTORY] == _results(output.with_name("rebuilt"))[DIRECTORY]
            timed(output, *RUN)
            facts = {"stopped": True, "building": left[:2] == new[:2], "whole": all(whole)}
            counts.update(name for name, holds in (facts | {"resumed": _results(output) == new}).items() if holds)
            if left[:2] == old[:2]:
                repeated.append(ChangingSites.requests - whole_crawl)
        most = f"{max(repeated)} of {whole_crawl}" if repeated else ""
        rows.append([how, *(counts[name] for name in ("stopped", "building", "whole", "resumed")), most])
    headings = ["Runs", "Of those, past the crawl", "Results whole", "Next run right", "Most requests repeated"]
    return table(["Stopped by", *headings], rows)


def _stopped(output: Path, how: str, seconds: float, room: int) -> bool:
    """A limit on the size of files stands in for the full disk."""
    with subprocess.Popen(
        [sys.executable, *RUN],
        env={**os.environ, "MOKUJI_OUTPUT": str(output)},
        cwd=PROJECT,
        stderr=subprocess.DEVNULL,
    ) as run:
        if room:
            resource.prlimit(run.pid, resource.RLIMIT_FSIZE, (room, room))
        else:
            time.sleep(seconds)
            run.send_signal(signal.SIGINT if how == "Ctrl-C" else signal.SIGKILL)
        return run.wait(120) != 0


def _results(output: Path) -> list[object]:
    """Each site's pages and pairs, the directory, and whether the page was written to its end."""
    sites = [(list(site.pages()), site.pairs()) for site in open_sites(output)]
    page = (output / "index.html").read_text(encoding="utf-8")
    return [*sites, json.loads((output / "directory.json").read_bytes())["roots"], page.rstrip()[-7:]]


def _copied(source: Path, target: Path) -> Path:
    with suppress(FileNotFoundError):
        shutil.rmtree(target)
    return shutil.copytree(source, target)


def _recrawls(output: Path, times: int) -> str:
    """Before each, every page is rewritten, and a few come or go."""
    sizes = []
    for number in range(times):
        ChangingSites.revision = number % 3
        timed(output, *RUN, "--delay", "0")
        sizes.append(sum(path.stat().st_size for path in output.rglob("*") if path.is_file()))
    marks = sorted({max(1, times * tenths // 10) for tenths in (0, 1, 2, 5, 8, 10)})
    return table(["After recrawl", *marks], [["Output folder", *(f"{sizes[n - 1] / 2**20:.2f} MB" for n in marks)]])
