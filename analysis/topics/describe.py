"""Sites' descriptions, kept in output/state/descriptions/ so that only changed sites are described again."""

import gc
import hashlib
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import msgspec

from analysis.topics.description import Description
from analysis.topics.portrait import describe_site
from crawler import naming, words
from crawler.output import replace_file
from crawler.stored import StoredSite

FOLDER = Path("state", "descriptions")
_PAGES_PER_PROCESS = 1500  # fewer are described before another process has started
_MOST_PROCESSES = 8  # each holds a dictionary and a site


def ensure_description(site: StoredSite, output: Path) -> Path:
    """The site's description file, written anew unless it is current. It depends on that store alone."""
    path = _path(site, output)
    if not _is_current(site, path):
        description = describe_site(list(site.pages()), site.pairs(), site.info.home)
        replace_file(path, _stamp(site) + msgspec.msgpack.encode(description))
    return path


def descriptions(sites: list[StoredSite], output: Path) -> list[Description]:
    """Every site's description. Those of sites that are gone are removed."""
    for path in set((output / FOLDER).glob("*")) - {_path(site, output) for site in sites}:
        path.unlink()
    stale = [site for site in sites if not _is_current(site, _path(site, output))]
    pages = sum(site.info.pages for site in stale)
    if (processes := min(os.cpu_count() or 1, _MOST_PROCESSES, len(stale), pages // _PAGES_PER_PROCESS)) > 1:
        describe_in_parallel(stale, output, processes)
    return [_load(site, output) for site in sites]


def describe_in_parallel(sites: list[StoredSite], output: Path, processes: int) -> None:
    """Share the sites between this process and helpers. What a helper fails at is left for `_load` to do or report.

    Unlike multiprocessing's, these helpers import nothing of the caller's, and end when it does.
    """
    largest_first = sorted(sites, key=lambda site: -site.info.pages)
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    helpers = []
    try:
        for first in range(1, processes):
            command = [sys.executable, "-m", __name__, str(output), str(os.getpid())]
            helper = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment)
            helpers.append(helper)
            assert helper.stdin
            with helper.stdin:
                helper.stdin.write(msgspec.json.encode([str(it.path) for it in largest_first[first::processes]]))
        for site in largest_first[::processes]:
            ensure_description(site, output)
        for helper in helpers:
            helper.wait()
    finally:
        for helper in helpers:
            helper.kill()
            helper.wait()


def _help(output: Path, parent: int) -> None:
    gc.disable()  # describing makes no cycles
    for store in msgspec.json.decode(sys.stdin.buffer.read()):
        if os.getppid() == parent:
            ensure_description(StoredSite(Path(store)), output)


def _load(site: StoredSite, output: Path) -> Description:
    def read() -> Description:
        content = ensure_description(site, output).read_bytes()
        return msgspec.msgpack.decode(content[len(_stamp(site)) :], type=Description)

    try:
        return read()
    except msgspec.DecodeError:
        _path(site, output).unlink()
        return read()


def _path(site: StoredSite, output: Path) -> Path:
    return output / FOLDER / f"{site.info.id}.msgpack"


def _is_current(site: StoredSite, path: Path) -> bool:
    if not path.exists():
        return False
    with path.open("rb") as file:
        return file.readline() == _stamp(site)


def _stamp(site: StoredSite) -> bytes:
    return f"{_describer_version()} {site.info.fingerprint}\n".encode()


@cache
def _describer_version() -> str:
    """A digest of the method's code, so that no change to it can leave an old description in use."""
    sources = [*sorted(Path(__file__).parent.glob("*.py")), Path(naming.__file__), Path(words.__file__)]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]


if __name__ == "__main__":
    _help(Path(sys.argv[1]), int(sys.argv[2]))
