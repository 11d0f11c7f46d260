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
        self.seconds = self.shared = 0.0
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

    def _leave_out_reading(self, site: FetchedSite) -> None:
        """The pass over all stored pages is shared with PageRank, and a crawl without roles would make it too."""
        pages = site.drafts()

        def uncounted() -> Iterator[tuple[str, Reading, bytes]]:
            for key in site.pages:
                began = time.process_time()
                site.reading(key)
                self.shared += time.process_time() - began
                yield next(pages)

        site.drafts = uncounted

    def settle(self, site: FetchedSite) -> Iterator[tuple[str, list[Verdict]]]:
        self._leave_out_reading(site)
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
    total = time.process_time()
    Path(sys.argv[1]).write_text(f"{(counted.seconds - counted.shared) / total:.0%} ({counted.seconds / total:.0%})")
