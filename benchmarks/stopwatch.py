"""What one Python command costs."""

import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).parents[1]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float  # its workers' too
    megabytes: float  # the peak of its largest process


def timed(output: Path, *arguments: str, status: int = 0, python: str = sys.executable) -> Cost:
    """Run `python ARGUMENTS` on an output folder, and check its exit status.

    A small process stands in between, since a child's peak memory starts at that of its parent.
    """
    environment = {**os.environ, "MOKUJI_OUTPUT": str(output.absolute())}
    command = [sys.executable, "-m", __name__, python, *arguments]
    done = subprocess.run(command, env=environment, cwd=PROJECT, capture_output=True, encoding="utf-8")
    if done.returncode != status:
        raise RuntimeError(f"python {' '.join(arguments)} ended with {done.returncode}: {done.stderr}")
    return Cost(*json.loads(done.stdout))


def _watch(command: list[str]) -> int:
    started = time.perf_counter()
    status = subprocess.call(command, stdout=subprocess.DEVNULL)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    print(json.dumps(Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, megabytes)))
    return status


if __name__ == "__main__":
    sys.exit(_watch(sys.argv[1:]))
