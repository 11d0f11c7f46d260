"""The spider: any number of sites, side by side in one process."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from scrapy import Spider

from crawler.crawl.site import Services
from crawler.errors import MokujiError
from crawler.jobs import run_job
from crawler.plan import Job
from crawler.report import Report
from crawler.store.database import explained
from crawler.web.pace import Pace

SITES_PER_HOST = 2  # they share one pace, so more would only hold memory


class SiteSpider(Spider):
    """Each site's frontier lives in its crawl and its store, so requests bypass Scrapy's scheduler."""

    name = "site"

    def __init__(self, jobs: Sequence[Job], reports: Mapping[str, Report], output: Path, at_once: int) -> None:
        super().__init__()
        self.jobs, self.reports, self.output, self.at_once = jobs, reports, output, at_once

    async def start(self) -> AsyncIterator[Any]:
        try:
            with explained(self.output / "state" / "pace.sqlite"), closing(Pace(self.output)) as pace:
                await self._crawl_all(pace)
        except (MokujiError, OSError) as error:
            for report in self.reports.values():
                if not report.ended:
                    report.fail(str(error))
        return
        yield

    async def _crawl_all(self, pace: Pace) -> None:
        engine = self.crawler.engine
        # The engine's way to the handlers is a tenth of a crawl's time, and only middlewares need it.
        direct = engine.downloader.handlers.download_request_async
        download = engine.download_async if self.settings["DOWNLOADER_MIDDLEWARES"] else direct
        services = Services(download, engine.scraper.itemproc.process_item_async, pace)
        running = asyncio.Semaphore(self.at_once)
        on_host: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(SITES_PER_HOST))

        async def crawl(job: Job) -> None:
            async with on_host[job.host], running:
                await run_job(job, self.output, services, self.reports[job.id])

        await asyncio.gather(*map(crawl, self.jobs))
