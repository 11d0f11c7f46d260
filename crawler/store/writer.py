"""A store while its site is being crawled.

The running crawl's visits stand beside those of the last finished one, and replace them in a single transaction.
"""

import hashlib
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import msgspec
import zstandard

from crawler.identity import Candidate, own_text_length
from crawler.pairs import PairDraft
from crawler.reading import Reading
from crawler.roles.verdict import Verdict
from crawler.site import Pair, SiteInfo
from crawler.store import database
from crawler.store.database import compress, pack, unpack
from crawler.store.records import Document, Settings, Source, Visit

T = TypeVar("T")

COMMIT_INTERVAL = 0.5  # seconds of work that a kill can cost
_VISIT = ", ".join(Visit.__struct_fields__)


class SiteStore:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._database = database.connect(path)
        self._database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -512"
        )
        self._committed = 0.0

    def close(self) -> None:
        """Whatever was not committed is dropped."""
        self._database.close()

    def commit(self) -> None:
        self._database.commit()
        self._committed = time.monotonic()

    def rollback(self) -> None:
        self._database.rollback()

    def get(self, name: str, kind: type[T]) -> T | None:
        return database.get_meta(self._database, name, kind)

    def set(self, name: str, value: object) -> None:
        database.set_meta(self._database, name, value)

    def remember(self, settings: Settings) -> None:
        """A new name shows at once, with no new crawl."""
        self.set("settings", settings.remembered())
        if (info := self.get("info", SiteInfo)) and info.name != settings.name:
            info.name, info.label = settings.name, settings.label(self.get("own_name", str))
            self.set("info", info)
        self.commit()

    def visit(self, key: str, *, finished: bool) -> Visit | None:
        query = f"SELECT {_VISIT} FROM visits WHERE finished = ? AND key = ?"
        row = self._database.execute(query, (finished, key)).fetchone()
        return None if row is None else Visit(*row)

    def visits(self, *, finished: bool) -> list[Visit]:
        query = f"SELECT {_VISIT} FROM visits WHERE finished = ? ORDER BY key"
        return [Visit(*row) for row in self._database.execute(query, (finished,))]

    def record(self, visit: Visit) -> None:
        values = msgspec.structs.astuple(visit)
        self._database.execute(f"REPLACE INTO visits (finished, {_VISIT}) VALUES (0{', ?' * len(values)})", values)
        if time.monotonic() - self._committed > COMMIT_INTERVAL:
            self.commit()

    def forget_visits(self, keys: Iterable[str]) -> None:
        self._database.executemany("DELETE FROM visits WHERE NOT finished AND key = ?", ((key,) for key in keys))

    def add_document(self, document: Document, source: Source, role_draft: bytes, pair_draft: PairDraft) -> int | None:
        reading, encoded = document.reading, msgspec.msgpack.encode(document.reading)
        made = document.digest, document.versions, document.signature, hashlib.sha256(encoded).digest()[:16]
        summary = reading.title, reading.canonical, reading.redirect, reading.noindex, own_text_length(reading)
        row = *made, *summary, pack(pair_draft), compress(role_draft), compress(encoded)
        identifier = self._database.execute(f"INSERT INTO documents VALUES (NULL{', ?' * len(row)})", row).lastrowid
        kept = identifier, source.url, source.content_type, source.robots_tag, compress(source.body)
        self._database.execute("INSERT INTO sources VALUES (?, ?, ?, ?, ?)", kept)
        return identifier

    def digest(self, identifier: int) -> bytes:
        return self._column("digest", identifier)

    def reading(self, identifier: int) -> Reading:
        return unpack(self._column("reading", identifier), Reading)

    def role_draft(self, identifier: int) -> bytes:
        return zstandard.decompress(self._column("role_draft", identifier))

    def pair_draft(self, identifier: int) -> PairDraft:
        return unpack(self._column("pair_draft", identifier), PairDraft)

    def document(self, identifier: int) -> Document:
        query = "SELECT reading, digest, versions, signature, id FROM documents WHERE id = ?"
        reading, *rest = self._database.execute(query, (identifier,)).fetchone()
        return Document(unpack(reading, Reading), *rest)

    def source(self, identifier: int) -> Source:
        query = "SELECT url, body, content_type, robots_tag FROM sources WHERE document = ?"
        url, body, *headers = self._database.execute(query, (identifier,)).fetchone()
        return Source(url, zstandard.decompress(body), *headers)

    def _column(self, column: str, identifier: int) -> bytes:
        query = f"SELECT {column} FROM documents WHERE id = ?"
        value: bytes = self._database.execute(query, (identifier,)).fetchone()[0]
        return value

    def candidates(self) -> Iterator[Candidate]:
        """The running crawl's documents, by key."""
        query = f"""SELECT {", ".join(Candidate.__struct_fields__)}
                    FROM visits JOIN documents ON id = document WHERE NOT finished ORDER BY key"""
        with closing(self._database.execute(query)) as rows:
            yield from (Candidate(*row) for row in rows)

    def newly_alike(self, least: int) -> list[str]:
        """The keys of pages that differed in the last crawl and are now one and the same, `least` or more together."""
        query = """SELECT json_group_array(now.key) FROM visits now JOIN documents new ON new.id = now.document
                   JOIN visits was ON was.finished = 1 AND was.key = now.key JOIN documents old ON old.id = was.document
                   WHERE now.finished = 0 AND new.id != old.id AND new.redirect = '' AND NOT new.noindex
                   GROUP BY new.signature HAVING count(DISTINCT old.signature) >= ?"""
        return sorted(key for (keys,) in self._database.execute(query, (least,)) for key in msgspec.json.decode(keys))

    def redirects(self) -> dict[str, str]:
        return dict(self._database.execute("SELECT key, detail FROM visits WHERE NOT finished AND state = 'redirect'"))

    def clear_pages(self, aliases: Mapping[str, str]) -> None:
        for table in ("pages", "aliases"):
            self._database.execute(f"DELETE FROM {table}")
        self._database.executemany("INSERT INTO aliases VALUES (?, ?)", aliases.items())

    def add_page(self, key: str, depth: int, verdicts: list[Verdict]) -> None:
        self._database.execute("INSERT INTO pages VALUES (?, ?, 1, ?)", (key, depth, pack(verdicts)))

    def set_ranks(self, ranks: Mapping[str, float]) -> None:
        self._database.executemany("UPDATE pages SET rank = ? WHERE key = ?", ((r, key) for key, r in ranks.items()))

    def replace_pairs(self, pairs: Iterable[Pair]) -> None:
        self._database.execute("DELETE FROM pairs")
        self._database.executemany("INSERT INTO pairs VALUES (?, ?, ?)", map(msgspec.structs.astuple, pairs))

    def finish(self, info: SiteInfo) -> None:
        """Make the running crawl the finished one, together with the pages and pairs written since the last commit."""
        self._database.execute("DELETE FROM visits WHERE finished")
        self._database.execute("UPDATE visits SET finished = 1")
        self.set("info", info)
        self.set("held", None)
        self.abandon()

    def abandon(self) -> None:
        """Drop the running crawl."""
        self._database.execute("DELETE FROM visits WHERE NOT finished")
        self.set("began", None)
        self.tidy()

    def tidy(self) -> None:
        """Commit, and free the documents that no visit needs, so that the file stops growing."""
        self._database.execute("DELETE FROM documents WHERE id NOT IN (SELECT document FROM visits WHERE document)")
        self.commit()
