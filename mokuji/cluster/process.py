"""Crawl and describe one bundle's sites in a scratch folder on a worker."""

import os
import sys
import threading
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import msgspec

from analysis.topics.describe import ensure_description
from crawler.known import known_site
from crawler.launch import crawl_here
from crawler.output import replace_file
from crawler.report import Report
from crawler.store.copies import copy_of
from crawler.store.database import store_path
from crawler.stored import StoredSite
from crawler.web.pace import Pace
from mokuji.cluster.bundle import Bundle


def work_on(bundle: Bundle, output: Path) -> Bundle:
    if bundle.version != version("mokuji"):
        sys.exit(f"the worker has Mokuji {version('mokuji')}, not {bundle.version}")
    _unpack(bundle, output)
    paths = {job.id: store_path(output, job.id) for job in bundle.jobs}
    before = {site_id: _fingerprint(path) for site_id, path in paths.items()}
    result = Bundle(bundle.version, reports={job.id: Report() for job in bundle.jobs})
    crawl_here(bundle.jobs, result.reports, output)
    for site_id, path in paths.items():
        if _fingerprint(path) not in ("", before[site_id]):
            description = ensure_description(StoredSite(path), output)
            result.descriptions[description.relative_to(output).as_posix()] = description.read_bytes()
        if path.exists():
            result.stores[site_id] = copy_of(path)
    with closing(Pace(output)) as pace:
        result.pauses = {job.host: pace.wait_for(job.host) for job in bundle.jobs}
    return result


def _unpack(bundle: Bundle, output: Path) -> None:
    for job in bundle.jobs:
        if job.id in bundle.stores:
            replace_file(store_path(output, job.id), bundle.stores.pop(job.id))
        if job.id in bundle.models:
            job.model_copy = str(output / "models" / job.id)
            replace_file(Path(job.model_copy), bundle.models[job.id])
    with closing(Pace(output)) as pace:
        for host, seconds in bundle.pauses.items():
            pace.pause(host, seconds)


def _fingerprint(path: Path) -> str:
    info = known_site(path).info
    return info.fingerprint if info else ""


def _end_with_the_worker() -> None:
    """Dask gives a dead worker's task to another, and two crawls of one host would double its pace."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_the_worker, daemon=True).start()
    scratch = Path(sys.argv[1])
    done = work_on(msgspec.msgpack.decode((scratch / "in").read_bytes(), type=Bundle), scratch / "output")
    (scratch / "out").write_bytes(msgspec.msgpack.encode(done))
