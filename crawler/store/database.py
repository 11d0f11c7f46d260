"""The store's schema, and how it is opened."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import zstandard

from crawler.errors import MokujiError
from crawler.output import replace_file

T = TypeVar("T")

FORMAT = 1
APPLICATION_ID = 0x4D4F4B55  # "MOKU"
SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE documents (
    id INTEGER PRIMARY KEY, digest BLOB, versions TEXT, signature BLOB, content BLOB,
    title TEXT, canonical TEXT, redirect TEXT, noindex INTEGER, own_text INTEGER,
    pair_draft BLOB, role_draft BLOB, reading BLOB
);
CREATE TABLE sources (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    url TEXT, content_type TEXT, robots_tag TEXT, body BLOB
);
CREATE TABLE visits (
    finished INTEGER, key TEXT, state TEXT, detail TEXT, document INTEGER, etag TEXT, modified TEXT, since TEXT,
    depth INTEGER, referrer TEXT, PRIMARY KEY (finished, key)
) WITHOUT ROWID;
CREATE TABLE pages (key TEXT PRIMARY KEY, depth INTEGER, rank REAL, verdicts BLOB);
CREATE TABLE aliases (address TEXT PRIMARY KEY, key TEXT) WITHOUT ROWID;
CREATE TABLE pairs (upper TEXT, lower TEXT, rule TEXT, PRIMARY KEY (upper, lower)) WITHOUT ROWID;
"""


class DamagedStore(MokujiError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(
            f"the store {path} is damaged ({cause}); restore it from a backup, "
            f"or run `mokuji sites remove {path.stem}` and crawl the site again"
        )


def store_path(output: Path, site_id: str) -> Path:
    return output / "sites" / f"{site_id}.sqlite"


def store_paths(output: Path) -> list[Path]:
    return sorted(output.glob("sites/[!.]*.sqlite"))


def create(path: Path, settings: object) -> None:
    """The file appears whole, so an empty or half-made one is known to be damaged."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(SCHEMA)
        set_meta(database, "settings", settings)
        database.commit()
        replace_file(path, database.serialize())


def connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True, timeout=30)
    try:
        if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise DamagedStore(path, "it is not a Mokuji store")
        if (found := database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
            raise MokujiError(f"the store {path} has format {found}, from a newer Mokuji; upgrade to read it")
    except BaseException:
        database.close()
        raise
    return database


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the failures of a store into messages."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if type(error) is sqlite3.DatabaseError or getattr(error, "sqlite_errorname", "") == "SQLITE_ERROR":
            raise DamagedStore(path, error) from error
        raise MokujiError(f"cannot use the store {path}: {error}") from error
    except (zstandard.ZstdError, msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DamagedStore(path, error) from error


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """A view that a crawl finishing meanwhile does not change."""
    with explained(path), closing(connect(path)) as database:
        database.execute("BEGIN")
        yield database


def get_meta(database: sqlite3.Connection, name: str, kind: type[T]) -> T | None:
    row = database.execute("SELECT value FROM meta WHERE name = ?", (name,)).fetchone()
    return None if row is None else msgspec.json.decode(row[0], type=kind)


def set_meta(database: sqlite3.Connection, name: str, value: object) -> None:
    if value is None:
        database.execute("DELETE FROM meta WHERE name = ?", (name,))
    else:
        database.execute("REPLACE INTO meta VALUES (?, ?)", (name, msgspec.json.encode(value).decode()))


_COMPRESSOR = zstandard.ZstdCompressor(level=1, write_checksum=True)  # only the crawl's one thread writes


def compress(content: bytes) -> bytes:
    return _COMPRESSOR.compress(content)


def pack(value: object) -> bytes:
    return compress(msgspec.msgpack.encode(value))


def unpack(blob: bytes, kind: type[T]) -> T:
    value: T = _decoder(kind).decode(zstandard.decompress(blob))  # type: ignore[arg-type]
    return value


@cache
def _decoder(kind: type) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(kind)
