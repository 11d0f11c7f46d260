"""Publishing in the background, so that an edit never waits for a large directory or for a running build."""

import threading
from collections.abc import Callable

from crawler.errors import LockedError, MokujiError

QUIET = 0.4  # seconds without a further edit before publishing starts


class Publisher:
    def __init__(self, publish: Callable[[], object]) -> None:
        self._publish = publish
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
            try:
                self._publish()
                self.error = ""
            except LockedError as error:
                # The build that holds the lock may have read the edits before the last of them was saved.
                self.error = str(error) if self._closing else ""
                if not self._closing:
                    continue
            except Exception as error:  # shown in the editor; the thread must outlive it
                self.error = str(error) if isinstance(error, MokujiError | OSError) else repr(error)
            with self._changed:
                self._done = wanted
                self._changed.notify_all()

    def _next(self) -> int:
        """The number of the last request, once requests pause; 0 when it is time to stop."""
        with self._changed:
            self._changed.wait_for(lambda: self.pending or self._closing)
            while not self._closing and self._changed.wait(QUIET):
                pass
            return self._wanted if self.pending else 0
