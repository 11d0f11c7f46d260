"""Run one job: lock its store, crawl, and leave a report whatever happens."""

import asyncio
import logging
import sqlite3
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path

from crawler.crawl.entrance import SiteMoved
from crawler.crawl.site import Services, SiteCrawl
from crawler.errors import MokujiError
from crawler.known import delete_store, site_lock
from crawler.plan import Job
from crawler.report import Report, days_since, now
from crawler.roles.choose import classifier
from crawler.site import SiteInfo
from crawler.store.database import create, explained, store_path
from crawler.store.records import Settings
from crawler.store.writer import SiteStore

RESUME_DAYS = 8  # a weekly cron job still resumes; older progress is too stale to trust

logger = logging.getLogger(__name__)
shared_classifier = lru_cache(maxsize=8)(classifier)


async def run_job(job: Job, output: Path, services: Services, report: Report) -> None:
    """Never raises, so that one site cannot stop the others."""
    path = store_path(output, job.id)
    try:
        with site_lock(output, job.id), explained(path):
            if not path.exists():
                delete_store(path)  # a log left by a store that was deleted by hand would corrupt the new one
                create(path, job.settings(None).remembered())
            with closing(SiteStore(path)) as store:
                misplaced = await _crawl(job, store, services, report)
            if misplaced:
                delete_store(path)
    except MokujiError as error:
        report.fail(str(error), error.status)
    except OSError as error:
        report.fail(f"cannot write {error.filename or path}: {error.strerror}")


async def _crawl(job: Job, store: SiteStore, services: Services, report: Report) -> bool:
    """Returns whether the store is of no use: a new site that turned out to be somewhere else."""
    remembered, last_report = store.get("settings", Settings), store.get("report", Report)
    crawled_before = store.get("info", SiteInfo) is not None
    misplaced = False
    try:
        with explained(store.path):
            settings = job.settings(remembered)
            options = settings.options
            judge = shared_classifier(options.roles or None, job.model_copy or options.model or None)
            _begin(store, settings, remembered)
            guarded = not options.accept and store.get("coverage", str) == settings.coverage
            await SiteCrawl(settings, store, judge, services, report).run(guarded=guarded)
    except asyncio.CancelledError:
        store.commit()
        raise
    except Exception as error:
        if not isinstance(error, MokujiError):
            logger.debug("The crawl of %s failed", job.name, exc_info=True)
        cause = str(error) if isinstance(error, MokujiError) else f"unexpected {error!r}"
        misplaced = isinstance(error, SiteMoved) and not crawled_before
        if isinstance(error, SiteMoved) and crawled_before:
            cause = f"it has moved to {error.url}; to follow it, run `mokuji sites move {job.id} URL` with that address"
        if crawled_before:
            cause += "; its last results stand"
        elif not misplaced:
            cause += f"; `mokuji run` will try it again, unless you run `mokuji sites remove {job.id}`"
        report.fail(cause)
        store.rollback()
    report.ended = now()
    report.repeats_notes = last_report is not None and last_report.notes == report.notes
    with suppress(sqlite3.Error):  # on a full disk, the outcome above is the thing to tell
        store.set("report", report)
        store.tidy()
    return misplaced


def _begin(store: SiteStore, settings: Settings, remembered: Settings | None) -> None:
    began = store.get("began", str)
    renders_alike = remembered is not None and remembered.options.render == settings.options.render
    if began and (days_since(began) > RESUME_DAYS or not renders_alike):
        store.abandon()
    store.set("began", store.get("began", str) or now())
    # A new address is remembered only once it has answered, so a slip in typing cannot lose a working one.
    answered = remembered is not None and store.get("info", SiteInfo) is not None
    store.remember(remembered.changed(options=settings.options) if remembered and answered else settings)
