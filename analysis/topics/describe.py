"""Sites' descriptions, kept in output/state/descriptions/ so that only changed sites are described again."""

import hashlib
import os
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import repeat
from multiprocessing import get_context
from pathlib import Path

import msgspec

from analysis.topics.description import Description
from analysis.topics.portrait import describe_site
from crawler.output import replace_file
from crawler.stored import StoredSite

FOLDER = Path("state", "descriptions")
_PAGES_PER_WORKER = 1500  # fewer are described before a worker has started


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
    workers = min(os.cpu_count() or 1, len(stale), sum(site.info.pages for site in stale) // _PAGES_PER_WORKER)
    if workers > 1:
        largest_first = [site.path for site in sorted(stale, key=lambda site: -site.info.pages)]
        with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
            list(pool.map(_describe_store, largest_first, repeat(output)))
    return [_load(site, output) for site in sites]


def _describe_store(store: Path, output: Path) -> None:
    ensure_description(StoredSite(store), output)


def _load(site: StoredSite, output: Path) -> Description:
    def read() -> Description:
        return msgspec.msgpack.decode(
            ensure_description(site, output).read_bytes()[len(_stamp(site)) :], type=Description
        )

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
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
