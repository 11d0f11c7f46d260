"""Publishing in the background, so that an edit never waits for a large directory or for a running build."""

import os
import subprocess
import sys
import threading
from pathlib import Path

from crawler.errors import Exit

QUIET = 0.4  # seconds without a further edit before publishing starts


class Publisher:
    def __init__(self, output: Path) -> None:
        self._output = output
        self._changed = threading.Condition()
        self._wanted = 0
        self._done = 0
        self._closing = False
        self.error = ""
        self._thread = threading.Thread(target=self._run, name="publisher", daemon=True)
        self._thread.start()

    @property
    def pending(self) -> bool:
        return self._done != self._wanted

    def request(self) -> None:
        with self._changed:
            self._wanted += 1
            self._changed.notify_all()

    def wait(self) -> None:
        """Until everything requested so far has been published, or has failed."""
        with self._changed:
            wanted = self._wanted
            self._changed.wait_for(lambda: self._done >= wanted)

    def close(self) -> None:
        """Publish what is pending, then stop."""
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join()

    def _run(self) -> None:
        while wanted := self._next():
            status, message = self._publish()
            if status == Exit.LOCKED and not self._closing:
                continue  # the build that holds the lock may have read the edits before the last was saved
            self.error = "" if status in (Exit.DONE, Exit.PARTIAL) else message
            with self._changed:
                self._done = wanted
                self._changed.notify_all()

    def _publish(self) -> tuple[int, str]:
        """In a process of its own, since a thread would hold up every request for as long as it works."""
        surroundings = {"MOKUJI_OUTPUT": str(self._output), "PYTHONPATH": os.pathsep.join(sys.path)}
        try:
            ended = subprocess.run(
                [sys.executable, "-P", "-m", "mokuji", "edit", "--publish"],
                env=os.environ | surroundings,
                capture_output=True,
                encoding="utf-8",
                start_new_session=True,  # out of reach of the Ctrl+C that stops the editor
            )
        except OSError as error:
            return Exit.FAILED, str(error)
        last_line = ended.stderr.strip().rpartition("\n")[2].removeprefix("mokuji: ")
        return ended.returncode, last_line or f"publishing ended with status {ended.returncode}"

    def _next(self) -> int:
        """The number of the last request, once requests pause; 0 when it is time to stop."""
        with self._changed:
            self._changed.wait_for(lambda: self.pending or self._closing)
            while not self._closing and self._changed.wait(QUIET):
                pass
            return self._wanted if self.pending else 0
