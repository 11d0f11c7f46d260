"""Run jobs in this process, for `scrapy crawl site` and `mokuji crawl` alike."""

import gc
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from scrapy.crawler import AsyncCrawlerProcess, CrawlerProcessBase
from scrapy.settings import Settings

from crawler.descriptors import allow_descriptors
from crawler.jobs import shared_classifier
from crawler.plan import Job
from crawler.report import Report
from crawler.spiders.site import SiteSpider
from crawler.web import render

SITES_AT_ONCE = 250
DESCRIPTORS_PER_SITE = 16  # a store's three files, a lock, and connections


def crawl_here(
    jobs: Sequence[Job], reports: Mapping[str, Report], output: Path, process: CrawlerProcessBase | None = None
) -> None:
    """Fill in each job's report. Twisted allows this once in a process. Raises KeyboardInterrupt if stopped."""
    for job in jobs:
        roles, model = job.given.get("roles"), job.model_copy or job.given.get("model")
        if roles or model:
            shared_classifier(roles or None, model or None)  # a mistake here is the user's, not each site's
    if process is None:
        settings = Settings()
        settings.setmodule("crawler.settings", priority="project")
        process = AsyncCrawlerProcess(settings)
    if any(job.renders for job in jobs) and not render.missing_for_rendering():
        render.switch_on(process.settings)
    at_once = max(1, allow_descriptors(SITES_AT_ONCE * DESCRIPTORS_PER_SITE) // DESCRIPTORS_PER_SITE)
    process.crawl(SiteSpider, jobs=jobs, reports=reports, output=output, at_once=at_once)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # PageRank loads numpy, whose idle threads would spin
    # Reading pages makes many objects and almost no cycles.
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)
    process.start()
    gc.freeze()
    if not all(report.ended for report in reports.values()):
        raise KeyboardInterrupt
