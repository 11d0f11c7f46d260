"""The files that a build leaves: how they are put in place, and read back."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from analysis.directory import FORMAT, Directory
from crawler.errors import MokujiError

State = TypeVar("State")

DRAFT = "state/draft.json"
PUBLISHED = "directory.json"
STAGE = "state/staged"


class _Versioned(msgspec.Struct):
    format: int


def read_state(path: Path, kind: type[State], version: int, cure: str) -> State | None:
    """The file's content, or None if there is no such file. `cure` says what to do if it is damaged."""
    try:
        content = path.read_bytes()
        if msgspec.json.decode(content, type=_Versioned).format > version:
            raise MokujiError(f"{path} was written by a newer Mokuji; upgrade to read it")
        return msgspec.json.decode(content, type=kind)
    except FileNotFoundError:
        return None
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise MokujiError(f"{path} is damaged; {cure}") from None


def load_draft(output: Path) -> Directory:
    """The last build's directory, before the edits."""
    return _load_directory(output, DRAFT)


def load_published(output: Path) -> Directory:
    return _load_directory(output, PUBLISHED)


def _load_directory(output: Path, name: str) -> Directory:
    directory = read_state(output / name, Directory, FORMAT, "`mokuji build` writes it anew")
    if directory is None:
        raise not_built(output)
    return directory


def not_built(output: Path) -> MokujiError:
    return MokujiError(f"no directory has been built in {output}; run `mokuji build` first")


@contextmanager
def staged(output: Path) -> Iterator[Path]:
    """A folder to write in place of `output`. The caller holds the build lock.

    Its files take their places only once all are written, so a full disk or an error changes none.
    """
    stage = output / STAGE
    shutil.rmtree(stage, ignore_errors=True)  # what a killed build left
    try:
        yield stage
        # State before results: whichever move a kill prevents, the next build knows all that was published.
        files = sorted(filter(Path.is_file, stage.rglob("*")), key=lambda path: (path.parent == stage, path))
        moves = {path: output / path.relative_to(stage) for path in files}
        try:
            _move(moves)
        except KeyboardInterrupt:
            _move({source: target for source, target in moves.items() if source.exists()})
            raise
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _move(moves: dict[Path, Path]) -> None:
    for source, target in moves.items():
        source.replace(target)
