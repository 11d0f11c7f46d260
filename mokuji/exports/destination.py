"""Where an export goes: standard output, or a file that is replaced whole or not at all."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from crawler.errors import MokujiError


@contextmanager
def standard_output() -> Iterator[BinaryIO]:
    try:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        # The reader (`head`, say) has had enough. Python flushes again at exit, so give it somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def export_file(path: Path) -> Iterator[BinaryIO]:
    try:
        is_device_or_pipe = path.exists() and not path.is_file()
        with path.open("wb") if is_device_or_pipe else _replacing(path.resolve()) as stream:
            yield stream
    except OSError as error:
        raise MokujiError(f"cannot write {path}: {error.strerror}") from error


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    # A temporary folder, since a temporary file would be private to its owner whatever the umask.
    with tempfile.TemporaryDirectory(prefix=".mokuji-export-", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        with draft.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
