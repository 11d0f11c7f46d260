"""Scripted sites on loopback, and Mokuji's real commands run against them."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).parents[2]


class Answer(NamedTuple):
    status: int
    body: str | bytes = b""
    headers: dict = {}  # noqa: RUF012


class Asked(NamedTuple):
    path: str
    status: int
    at: float
    headers: dict


def html(title, *links, body="", head=""):
    """Each link is an href, or (href, text)."""
    pairs = [link if isinstance(link, tuple) else (link, f"to {link}") for link in links]
    items = "".join(f'<li><a href="{href}">{name}</a></li>' for href, name in pairs)
    return f"<!doctype html><title>{title}</title>{head}<body><h1>{title}</h1><p>{body}</p><ul>{items}</ul>"


def text(body, kind="text/plain"):
    return Answer(200, body, {"Content-Type": kind})


def moved(to, status=301, **headers):
    return Answer(status, headers={"Location": to, **headers})


def with_etag(page):
    tag = f'"{hash(page)}"'
    return lambda request: Answer(304 if request.headers["If-None-Match"] == tag else 200, page, {"ETag": tag})


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        site = self.server
        arrived = time.time()
        answer = site.pages.get(self.path, site.otherwise if self.path != "/robots.txt" else None)
        answer = (answer(self) if callable(answer) else answer) or Answer(404)
        status, body, headers = answer if isinstance(answer, Answer) else Answer(200, answer)
        kind = "text/html; charset=utf-8" if isinstance(body, str) else "text/html"
        body = b"" if status == 304 else body.encode() if isinstance(body, str) else body
        site.log.append(Asked(self.path, status, arrived, dict(self.headers)))
        self.send_response(status)
        for name, value in {"Content-Type": kind, "Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body)

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    """`pages` maps a path to text, bytes, an Answer, or a function of the request; `otherwise` answers the rest."""

    request_queue_size = 128

    def __init__(self, pages=None, otherwise=None, host="127.0.0.1", tls=None):
        super().__init__((host, 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.pages, self.otherwise, self.log = dict(pages or {}), otherwise, []
        self.url = f"{'https' if tls else 'http'}://{host}:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, *_):
        pass

    def stop(self):
        self.shutdown()
        self.server_close()

    @property
    def asked(self):
        return [request.path for request in self.log]


class Mokuji:
    """The commands, each in a process of its own, on one output folder."""

    def __init__(self, output):
        self.output = Path(output)
        self.env = {**os.environ, "MOKUJI_OUTPUT": str(output)}

    def start(self, *command, module="mokuji", **popen):
        arguments = [sys.executable, "-m", module, *map(str, command)]
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        return subprocess.Popen(arguments, **{"env": self.env, "cwd": PROJECT, **streams, **popen})

    def __call__(self, *command, status=0, **popen):
        with self.start(*command, **popen) as process:
            try:
                out, err = process.communicate(timeout=150)
            finally:
                process.kill()
        assert "Traceback" not in err, err
        assert process.returncode == status, err
        return subprocess.CompletedProcess(command, process.returncode, out, err)

    def crawl(self, *urls_and_options, status=0):
        return self("crawl", "--delay", "0", *urls_and_options, status=status)

    def scrapy(self, status=0, **arguments):
        given = [part for name, value in arguments.items() for part in ("-a", f"{name}={value}")]
        return self("crawl", "site", *given, module="scrapy", status=status)

    def export(self, table):
        return [json.loads(line) for line in self("export", table, "--format", "jsonl").stdout.split("\n") if line]

    def directory(self):
        return json.loads((self.output / "directory.json").read_text(encoding="utf-8"))

    def pages(self, site):
        """The titles of a served site's pages, by path."""
        rows = self.export("pages")
        return {
            row["url"].removeprefix(site.url): row["title"] for row in rows if row["url"].startswith(site.url + "/")
        }

    def status(self):
        return json.loads(self("status", "--format", "json").stdout)

    def skipped(self):
        (site,) = self.status()
        return {reason: skipped["count"] for reason, skipped in site["skipped"].items()}
