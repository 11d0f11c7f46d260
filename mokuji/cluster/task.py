"""What a Dask worker runs."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from distributed import get_worker


def crawl_bundle(bundle: bytes) -> bytes:
    """In a process of its own, because Scrapy runs once in a process."""
    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    with tempfile.TemporaryDirectory(dir=worker.local_directory) as scratch:
        folder, command = Path(scratch), [sys.executable, "-m", "mokuji.cluster.process", scratch]
        (folder / "in").write_bytes(bundle)
        with (folder / "log").open("wb") as log, subprocess.Popen(command, stdin=subprocess.PIPE, stderr=log) as crawl:
            while crawl.poll() is None:
                if task.state == "cancelled":  # the run has ended, and Dask cannot stop a task by itself
                    crawl.kill()
                time.sleep(0.1)
        if crawl.returncode:
            complaint = (folder / "log").read_text(encoding="utf-8", errors="replace").strip().rpartition("\n")[2]
            raise RuntimeError(complaint or f"exit status {crawl.returncode}")
        return (folder / "out").read_bytes()
