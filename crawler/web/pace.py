"""One pace for each host, shared by every site and process that writes to the output folder."""

import asyncio
import sqlite3
import time
from collections import defaultdict
from email.utils import parsedate_to_datetime
from pathlib import Path

from crawler.output import locked

PATIENCE = 600  # seconds that a crawl will wait for a host
LONGEST_PAUSE = 86400  # a wait beyond this is a typing slip, or a clock that was set back


class HostAsksToWait(Exception):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"the site asks crawlers to wait {seconds / 60:.0f} more minutes")


class Pace:
    """A turn is taken only when it is due, so a killed process leaves no queue behind it."""

    def __init__(self, output: Path) -> None:
        path = output / "state" / "pace.sqlite"
        with locked(path.with_suffix(".lock"), f"another run holds {path}", wait=30):
            try:
                self._database = _open(path)
            except sqlite3.DatabaseError as error:
                if isinstance(error, sqlite3.OperationalError):
                    raise
                path.unlink()  # damaged, and it holds nothing worth a message
                self._database = _open(path)
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def take_turn(self, host: str, gap: float) -> None:
        """Return when the host may be asked, and keep everyone else away for `gap` seconds."""
        async with self._queues[host]:
            while True:
                due, now = self._due(host), time.time()
                wait = (due or 0) - now
                if wait <= 0 or wait > LONGEST_PAUSE:
                    if not gap or self._database.execute(_CLAIM, (host, now + gap, due)).rowcount:
                        return
                elif wait > max(PATIENCE, gap if gap <= 3600 else 0):
                    raise HostAsksToWait(wait)
                else:
                    await asyncio.sleep(wait)

    def wait_for(self, host: str) -> float:
        return max(0.0, (self._due(host) or 0) - time.time())

    def _due(self, host: str) -> float | None:
        row = self._database.execute("SELECT due FROM hosts WHERE host = ?", (host,)).fetchone()
        return row[0] if row else None

    def pause(self, host: str, seconds: float) -> None:
        self._database.execute(_POSTPONE, (host, time.time() + min(seconds, LONGEST_PAUSE)))

    def close(self) -> None:
        self._database.close()


_CLAIM = "INSERT INTO hosts VALUES (?, ?) ON CONFLICT (host) DO UPDATE SET due = excluded.due WHERE due IS ?"
_POSTPONE = "INSERT INTO hosts VALUES (?, ?) ON CONFLICT (host) DO UPDATE SET due = max(due, excluded.due)"


def _open(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=30, isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
        "CREATE TABLE IF NOT EXISTS hosts (host TEXT PRIMARY KEY, due REAL) WITHOUT ROWID"
    )
    return database


def retry_after(value: str, date: str = "") -> float | None:
    """Seconds to wait, from either form of the header. A date is read against the server's own clock."""
    try:
        if value.strip().replace(".", "", 1).isdecimal():
            return float(value)
        then = parsedate_to_datetime(value).timestamp()
    except (ValueError, OverflowError):
        return None
    try:
        return max(0.0, then - parsedate_to_datetime(date).timestamp())
    except (ValueError, OverflowError):
        return max(0.0, then - time.time())
