"""The bundled example sites, served on loopback."""

import csv
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from crawler.examples import mark_examples
from crawler.known import known_sites, move
from crawler.plan import Job, plan

PORT = 8417  # the same each time where it is free, so that an earlier demo's links work again
SITES = Path(__file__).parent / "demo_sites"


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request: object, client_address: object) -> None:
        pass  # a client may hang up


@contextmanager
def serve_demo(port: int = 0) -> Iterator[list[tuple[str, str]]]:
    """Yield each site's name and start URL while they are served."""
    with _Server(("127.0.0.1", port), partial(_Handler, directory=str(SITES))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        rows = csv.DictReader((SITES / "sites.csv").read_text(encoding="utf-8").splitlines())
        try:
            yield [(row["name"], f"http://127.0.0.1:{server.server_port}/{row['folder']}/") for row in rows]
        finally:
            server.shutdown()


@contextmanager
def demo_jobs(output: Path, given: Mapping[str, Any] = {}) -> Iterator[list[Job]]:
    """Serve the sites, and yield the jobs that crawl them into `output`."""
    with ExitStack() as stack:
        try:
            sites = stack.enter_context(serve_demo(PORT))
        except OSError:
            sites = stack.enter_context(serve_demo())
        mark_examples(output)
        by_folder = {site.settings.scope.base.split("/")[-2]: site for site in known_sites(output) if site.settings}
        starts = []
        for name, url in sites:
            if known := by_folder.get(url.split("/")[-2]):
                move(output, known.id, url)  # the port may differ, and ids and edits should not
            starts.append((url, "" if known else name))
        yield plan(output, starts, {"delay": 0.0, **given})
