"""A real scheduler and real worker processes, on loopback."""

import json
import re
import subprocess
import sys
import threading
import time
from itertools import pairwise

import psutil
import pytest
import trustme

from mokuji.demo import SITES
from tests.support.web import PROJECT, Mokuji, html, with_etag


class Cluster:
    def __init__(self, folder, *options):
        self.folder, self.options, self.processes = folder, options, []
        self.contact = folder / "scheduler.json"
        self.dask("scheduler", "--port", "0", "--dashboard-address", "127.0.0.1:0")
        self.workers = []

    def dask(self, *arguments):
        common = ["--host", "127.0.0.1", "--no-dashboard", "--scheduler-file", self.contact, *self.options]
        with (self.folder / f"{len(self.processes)}.log").open("w") as log:
            command = [sys.executable, "-m", "dask", *arguments, *common]
            self.processes.append(subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log))
        return self.processes[-1]

    def add_worker(self):
        own = ["--local-directory", self.folder / f"worker{len(self.processes)}", "--dashboard-address", "127.0.0.1:0"]
        self.workers.append(self.dask("worker", "--nthreads", "1", "--no-nanny", *own))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.wait()

    @property
    def address(self):
        for _ in range(600):
            if self.contact.exists() and (content := self.contact.read_text()).endswith("}"):
                return json.loads(content)["address"]
            time.sleep(0.1)
        raise TimeoutError


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as started:
        started.add_worker()
        started.add_worker()
        yield started


def from_disk(folder):
    def answer(request):
        path = folder / request.path[1:] / ("index.html" if request.path.endswith("/") else "")
        return with_etag(path.read_bytes())(request) if path.is_file() else None

    return answer


def test_the_directory_equals_the_single_machine_one_even_if_a_worker_is_killed(serve, cluster, mokuji, tmp_path):
    folders = sorted(path for path in SITES.iterdir() if path.is_dir())[:4]
    sites = [serve(otherwise=from_disk(folder), host=f"127.0.0.{n}") for n, folder in enumerate(folders, 1)]
    urls = [site.url for site in sites]
    alone = Mokuji(tmp_path / "alone")
    alone("run", *urls, "--delay", "0")
    answer, killed = sites[0].otherwise, threading.Event()

    def kills_its_worker(request):
        if len(sites[0].log) > 5 and not killed.is_set():
            killed.set()
            for worker in cluster.workers:
                crawls = psutil.Process(worker.pid).children()
                if any(c.laddr == request.client_address for crawl in crawls for c in crawl.net_connections()):
                    worker.kill()
        return answer(request)

    sites[0].log.clear()
    sites[0].otherwise = kills_its_worker
    done = mokuji("run", *urls, "--delay", "0", "--scheduler", cluster.address)
    assert sorted(worker.poll() or 0 for worker in cluster.workers) == [-9, 0]
    cluster.add_worker()
    assert done.stderr == ""
    assert mokuji.directory()["roots"] == alone.directory()["roots"]
    assert mokuji.export("anchors") == alone.export("anchors")
    for site in sites:
        site.log.clear()
    mokuji("run", "--scheduler", cluster.address)
    assert {asked.status for site in sites for asked in site.log} == {304, 404}
    assert mokuji.directory()["roots"] == alone.directory()["roots"]


def test_one_hosts_sites_keep_one_pace_and_a_dead_one_stops_no_other(serve, cluster, mokuji):
    site = serve({"/x/": html("X"), "/y/": html("Y"), "/robots.txt": "User-agent: *\nCrawl-delay: 0.2"})
    urls = [f"{site.url}/{folder}/" for folder in "xyz"]
    done = mokuji("crawl", *urls, "--delay", "0.3", "--scheduler", cluster.address, status=3)
    assert "404" in done.stderr
    assert min(later.at - earlier.at for earlier, later in pairwise(site.log)) >= 0.15
    assert mokuji.pages(site) == {"/x/": "X", "/y/": "Y"}


def test_a_run_that_is_stopped_takes_its_crawls_with_it(serve, cluster, mokuji):
    site = serve({"/": html("Top", *map(str, range(900)))})
    with mokuji.start("crawl", site.url, "--delay", "0.2", "--scheduler", cluster.address) as run:
        while not site.log and run.poll() is None:
            time.sleep(0.1)
        run.kill()
    crawls = [crawl for w in cluster.workers if w.poll() is None for crawl in psutil.Process(w.pid).children()]
    assert site.log
    assert psutil.wait_procs(crawls, timeout=60)[1] == []


def test_tls_as_the_docs_set_it_up(serve, mokuji, tmp_path):
    authority = trustme.CA()
    own = authority.issue_cert("127.0.0.1")
    for name, content in {"ca": authority.cert_pem, "cert": own.cert_chain_pems[0], "key": own.private_key_pem}.items():
        content.write_to_path(tmp_path / f"{name}.pem")
    docs = (PROJECT / "docs" / "cluster.md").read_text(encoding="utf-8")
    mokuji.env |= {name: str(tmp_path / file) for name, file in re.findall(r"export (\w+)=(.+)", docs)}
    site = serve({"/": html("Top")})
    with Cluster(tmp_path, *re.search('TLS="(.+)"', docs)[1].split()) as secure:
        secure.add_worker()
        assert secure.address.startswith("tls://")
        mokuji.crawl(site.url, "--scheduler", secure.address)
    assert mokuji.pages(site) == {"/": "Top"}


def test_a_scheduler_that_is_not_there(serve, mokuji):
    closed = serve()
    closed.stop()
    (line,) = mokuji(
        "crawl", closed.url, "--scheduler", closed.url.replace("http", "tcp"), status=1
    ).stderr.splitlines()
    assert "no Dask scheduler" in line
