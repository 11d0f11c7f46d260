"""Output folders that hold real crawls, over loopback, of the generated sites."""

import os
import shutil
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from benchmarks.generate import generated_site
from benchmarks.stopwatch import timed

BATCH = 50  # sites for one crawling process


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1  # one packet, or each answer waits for an acknowledgement
    revision = 0

    def do_GET(self) -> None:
        folder, _, path = self.path.removeprefix("/s").partition("/")
        site = generated_site(int(folder), self.revision) if folder.isdigit() else None
        body = site.html(path).encode() if site and path in site.pages else b""
        self.send_response(200 if body else 404)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 1024


@contextmanager
def serving(work: Path, revision: int) -> Iterator[str]:
    """Serve on the work folder's own port, since a site's address is its identity."""
    remembered = work / "port"
    handler = type("RevisedHandler", (SiteHandler,), {"revision": revision})
    with Server(("127.0.0.1", int(remembered.read_text()) if remembered.exists() else 0), handler) as server:
        remembered.write_text(str(server.server_port))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def crawl(output: Path, numbers: range, revision: int = 0) -> None:
    """`output` stands directly in the work folder."""
    with serving(output.parent, revision) as origin, ThreadPoolExecutor(os.cpu_count()) as pool:
        urls = [f"{origin}/s{number}/" for number in numbers]
        command = "-m", "mokuji", "crawl", "--delay", "0"
        runs = [pool.submit(timed, output, *command, *urls[i : i + BATCH]) for i in range(0, len(urls), BATCH)]
        for run in runs:
            run.result()


def crawled(work: Path, sites: int) -> Path:
    """A folder with this many sites crawled. It starts from the largest smaller one that `work` has."""
    output, unfinished = work / f"scale{sites}", work / "unfinished"
    if not output.exists():
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir(parents=True)
        start = max((size for size in range(sites) if (work / f"scale{size}").exists()), default=0)
        if start:
            shutil.copytree(work / f"scale{start}" / "sites", unfinished / "sites")
        crawl(unfinished, range(start, sites))
        unfinished.rename(output)
    return output
