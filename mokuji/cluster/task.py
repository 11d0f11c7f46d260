"""What a Dask worker runs."""

import subprocess
import sys
import tempfile
from pathlib import Path

from distributed import get_worker


def crawl_bundle(bundle: bytes) -> bytes:
    """In a process of its own, because Scrapy runs once in a process."""
    with tempfile.TemporaryDirectory(dir=get_worker().local_directory) as scratch:
        (Path(scratch) / "in").write_bytes(bundle)
        command = [sys.executable, "-m", "mokuji.cluster.process", scratch]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as process:
            complaint = process.stderr.read() if process.stderr else ""
            if process.wait():
                raise RuntimeError(complaint.strip().rpartition("\n")[2] or f"exit status {process.returncode}")
        return (Path(scratch) / "out").read_bytes()
