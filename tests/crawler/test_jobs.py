"""Crawls that are stopped, doubled or short of disk."""

import os
import resource
import signal
import socket
import threading
from contextlib import contextmanager

import psutil
import pytest

from tests.support.web import html

SIZE = 60


def edition(name, padding=lambda: ""):
    pages = {f"/{n}.html": html(f"{name} {n}", body=padding()) for n in range(SIZE)}
    return {"/": html("Top", *pages), **pages}


@contextmanager
def halfway(mokuji, site):
    """A running recrawl that is waiting for the 40th page."""
    reached, released, page = threading.Event(), threading.Event(), site.pages["/40.html"]

    def stalls(_):
        reached.set()
        released.wait(60)
        return page

    site.pages["/40.html"] = stalls
    with mokuji.start("crawl", "--delay", "0.03") as run:
        try:
            assert reached.wait(120)
            yield run
        finally:
            released.set()


@pytest.fixture
def site(serve, mokuji):
    served = serve(edition("Old"))
    mokuji.crawl(served.url)
    served.pages = edition("New")
    return served


def titles(mokuji):
    return {page["title"].split()[0] for page in mokuji.export("pages")}


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGKILL, -9), (signal.SIGINT, 130), (signal.SIGTERM, 130)])
def test_a_stopped_crawl_leaves_the_last_results_and_is_resumed(mokuji, site, stop, status):
    with halfway(mokuji, site) as run:
        run.send_signal(stop)
        complaint = run.communicate(timeout=15)[1]
    assert (run.returncode, len(complaint.strip().splitlines())) == (status, stop != signal.SIGKILL)
    assert titles(mokuji) == {"Top", "Old"}
    assert mokuji.status()[0]["unfinished"]
    site.log.clear()
    mokuji.crawl()
    assert (titles(mokuji), len(mokuji.export("pages"))) == ({"Top", "New"}, SIZE + 1)
    assert len(site.asked) < SIZE - 10


def test_a_running_crawl_holds_the_lock_opens_no_port_and_disturbs_no_reader(mokuji, site):
    with halfway(mokuji, site) as run:
        assert "another run" in mokuji.scrapy(start=site.url, status=4).stderr
        assert titles(mokuji) == {"Top", "Old"}
        connections = psutil.Process(run.pid).net_connections()
        assert {(c.type, c.status) for c in connections} == {(socket.SOCK_STREAM, psutil.CONN_ESTABLISHED)}
        run.kill()


def test_a_full_disk_gets_one_line_and_loses_nothing(mokuji, site):
    site.pages = edition("New", lambda: os.urandom(8000).hex())
    done = mokuji("crawl", status=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000)))
    (line,) = done.stderr.splitlines()
    assert "last results stand" in line
    assert titles(mokuji) == {"Top", "Old"}
    mokuji("crawl")
    assert titles(mokuji) == {"Top", "New"}


def test_a_store_stops_growing(mokuji, site):
    sizes = []
    for number in range(5):
        site.pages = edition(f"Edition{number}", lambda: os.urandom(1000).hex())
        mokuji("crawl")
        sizes.append(sum(path.stat().st_size for path in mokuji.output.glob("sites/*")))
    assert sizes[-1] <= sizes[1] * 1.05
