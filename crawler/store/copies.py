"""A whole store as bytes, to crawl its site on another machine."""

import sqlite3
from contextlib import closing
from pathlib import Path

from crawler.output import replace_file
from crawler.store.database import connect, explained, snapshot

_WAL_FLAGS = slice(18, 20)  # in SQLite's file header; a database in memory cannot be in WAL mode


def copy_of(path: Path) -> bytes:
    with snapshot(path) as database:
        content = bytearray(database.serialize())
    content[_WAL_FLAGS] = b"\1\1"
    return bytes(content)


def restore(path: Path, content: bytes) -> None:
    """In one transaction, since a build may be reading the store. The caller holds the site's lock."""
    if not path.exists():
        return replace_file(path, content)
    with explained(path), closing(sqlite3.connect(":memory:")) as copy, closing(connect(path)) as store:
        copy.deserialize(content)
        store.execute("PRAGMA journal_mode = WAL")
        copy.backup(store)
