"""Serve the bundled example sites on loopback."""

import csv
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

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
