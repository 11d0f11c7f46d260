"""How long building takes, and the commands around it, on generated sites.

python -m benchmarks.build WORK_FOLDER [SITES ...]
"""

import operator
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

from benchmarks.generate import generated_site

SIZES = (100, 1000)
PAIRS = 2000
CRAWL_BATCH = 50
EDIT = "edits:\n  - rename: '[#{id}]'\n    to: Renamed\n"
PUBLISH_EDIT = "from analysis.build import *; from crawler.output import *; publish_draft(output_folder())"


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1  # one packet, or each answer waits for an acknowledgement
    revision = 0

    def do_GET(self) -> None:
        folder, _, path = self.path.removeprefix("/s").partition("/")
        found = folder.isdigit() and path in generated_site(int(folder)).pages
        body = generated_site(int(folder)).html(path, self.revision).encode() if found else b""
        self.send_response(200 if found else 404)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(work: Path, revision: int) -> Iterator[str]:
    """Serve on the work folder's own port, since a site's address is its identity."""
    remembered = work / "port"
    handler = type("RevisedHandler", (SiteHandler,), {"revision": revision})
    with ThreadingHTTPServer(
        ("127.0.0.1", int(remembered.read_text()) if remembered.exists() else 0), handler
    ) as server:
        remembered.write_text(str(server.server_port))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def run(output: Path, *arguments: str, status: int = 0) -> Cost:
    started = time.perf_counter()
    environment = {**os.environ, "MOKUJI_OUTPUT": str(output)}
    process = subprocess.Popen([sys.executable, *arguments], env=environment, stdout=subprocess.DEVNULL)
    _, wait_status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(wait_status)
    if process.returncode != status:
        raise subprocess.CalledProcessError(process.returncode, arguments)
    return Cost(time.perf_counter() - started, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024))


def mokuji(output: Path, *arguments: str, status: int = 0) -> Cost:
    return run(output, "-m", "mokuji", *arguments, status=status)


def crawl(output: Path, numbers: range, revision: int = 0) -> None:
    site_list = output / "generated-sites.txt"
    with serving(output.parent, revision) as origin:
        site_list.write_text("".join(f"{origin}/s{number}/\n" for number in numbers))
        mokuji(output, "crawl", "--sites", str(site_list), "--delay", "0")


def crawled(work: Path, sites: int) -> Path:
    """An output folder with this many sites. What an earlier run has crawled is kept."""
    output = work / f"scale{sites}"
    output.mkdir(parents=True, exist_ok=True)
    progress = output / "generated-count"
    for start in range(int(progress.read_text()) if progress.exists() else 0, sites, CRAWL_BATCH):
        numbers = range(start, min(sites, start + CRAWL_BATCH))
        crawl(output, numbers)
        progress.write_text(str(numbers.stop))
    return output


def costs(output: Path) -> dict[str, Cost]:
    from analysis.edits.read import FILE_NAME
    from analysis.state import load_draft

    shutil.rmtree(output / "state", ignore_errors=True)
    (output / FILE_NAME).unlink(missing_ok=True)
    found = {"First build": mokuji(output, "build"), "Rebuild, nothing changed": mokuji(output, "build")}
    crawl(output, range(1), revision=time.time_ns())
    found["Rebuild, one site changed"] = mokuji(output, "build")
    (output / FILE_NAME).write_text(EDIT.format(id=load_draft(output).roots[0].children[0].id))
    found["An edit, published"] = run(output, "-c", PUBLISH_EDIT)
    (output / FILE_NAME).unlink()
    for command in ("export pages", "export anchors", "status", "changes", "--help"):
        found[f"`mokuji {command}`"] = mokuji(output, *command.split())
    return found


def scale_table(outputs: dict[int, Path]) -> str:
    columns = [costs(output) for output in outputs.values()]
    rows = [["", *(f"{sites:,} sites, {100 * sites:,} pages" for sites in outputs), "Growth"]]
    for name in columns[0]:
        cells = [f"{column[name].seconds:.2f} s, {column[name].megabytes:,.0f} MB" for column in columns]
        rows.append([name, *cells, f"{columns[-1][name].seconds / columns[0][name].seconds:.1f}x"])
    return markdown(rows)


def paper_table(output: Path) -> str:
    """Both sides get the same pairs and nouns, and work out the similarities themselves."""
    from analysis.build import ALPHA
    from analysis.paper.clustering import cluster_pairs
    from analysis.paper.method import read_pairs
    from analysis.paper.similarity import PageSimilarity
    from benchmarks.naive_paper import naive_clusters
    from crawler.stored import open_sites
    from crawler.words import nouns

    pages, pairs = read_pairs(open_sites(output)[:50])
    pairs = pairs[:PAIRS]
    texts = [[nouns(text) for text in page.anchor_texts] for page in pages[: max(map(max, pairs)) + 1]]
    started = time.perf_counter()
    fast = cluster_pairs(pairs, PageSimilarity(texts), ALPHA)
    between = time.perf_counter()
    naive = naive_clusters(pairs, texts, ALPHA, operator.truediv)
    fast_time, naive_time = between - started, time.perf_counter() - between
    same = len({*map(tuple, fast)} & {*map(tuple, naive)})
    return markdown(
        [
            [f"Clustering {len(pairs):,} pairs", "Time", "Clusters"],
            ["Naive, on numpy", f"{naive_time:.2f} s", f"{len(naive)}"],
            ["Mokuji", f"{fast_time:.2f} s ({naive_time / fast_time:,.0f}x faster)", f"{len(fast)} ({same} the same)"],
        ]
    )


def markdown(rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])


def measure(work: Path, sizes: Sequence[int] = SIZES) -> str:
    """The Markdown tables. Crawls stay in `work` for the next run."""
    outputs = {sites: crawled(work, sites) for sites in sizes}
    return scale_table(outputs) + "\n" + paper_table(outputs[sizes[0]])


if __name__ == "__main__":
    print(measure(Path(sys.argv[1]), [int(size) for size in sys.argv[2:]] or SIZES))
