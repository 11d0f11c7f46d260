"""`mokuji crawl`, with the CPU time of its role classifier counted. Arguments: FILE_FOR_THE_SHARE ARGUMENT..."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from crawler import jobs
from crawler.reading import Reading
from crawler.roles.choose import classifier
from crawler.roles.verdict import FetchedSite, Verdict
from mokuji.cli import cli


class CountedClassifier:
    def __init__(self) -> None:
        self.seconds = 0.0
        with self._counted():
            self._inner = classifier(None, None)
            self.version = self._inner.version

    @contextmanager
    def _counted(self) -> Iterator[None]:
        began = time.process_time()
        yield
        self.seconds += time.process_time() - began

    def draft(self, key: str, url: str, reading: Reading) -> bytes:
        with self._counted():
            return self._inner.draft(key, url, reading)

    def settle(self, site: FetchedSite) -> Iterator[tuple[str, list[Verdict]]]:
        with self._counted():
            pages = iter(self._inner.settle(site))
        while True:
            with self._counted():
                page = next(pages, None)
            if page is None:
                return
            yield page


if __name__ == "__main__":
    counted = CountedClassifier()
    jobs.shared_classifier = lambda *_: counted
    cli.main(["crawl", *sys.argv[2:]], standalone_mode=False)
    Path(sys.argv[1]).write_text(str(counted.seconds / time.process_time()))
