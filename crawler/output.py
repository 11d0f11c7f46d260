"""The output folder, and the two habits that keep it whole: atomic writes and locks."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from crawler.errors import LockedError


def output_folder() -> Path:
    return Path(os.environ.get("MOKUJI_OUTPUT") or "output").expanduser().absolute()


def replace_file(path: Path, content: bytes) -> None:
    """Write `path` whole or not at all. The caller holds the lock that covers it.

    The temporary name is fixed, so the next write clears what a killed run left.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.new")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError as error:
        error.filename = error.filename or str(path)  # a full disk names no file
        raise
    finally:
        temporary.unlink(missing_ok=True)


@contextmanager
def locked(path: Path, refusal: str, wait: float = 0) -> Iterator[None]:
    """Hold an operating-system lock, which ends with its process and so cannot go stale."""
    from filelock import FileLock, Timeout  # slow to import, and readers take no lock

    lock = FileLock(path, timeout=wait, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise LockedError(refusal) from None
    try:
        yield
    finally:
        lock.release()
