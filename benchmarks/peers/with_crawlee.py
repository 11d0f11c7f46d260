"""Crawlee's ParselCrawler with memory storage, its fastest form. Arguments: START_URL FILE"""

import asyncio
import re
import sys
from pathlib import Path

from crawlee import ConcurrencySettings
from crawlee.crawlers import ParselCrawler, ParselCrawlingContext
from crawlee.storage_clients import MemoryStorageClient
from page_record import FILES, page_record


async def main(start: str, file: str) -> None:
    crawler = ParselCrawler(
        storage_client=MemoryStorageClient(),
        concurrency_settings=ConcurrencySettings(min_concurrency=8, desired_concurrency=8, max_concurrency=16),
        configure_logging=False,
    )
    files = re.compile(rf".*\.(?:{'|'.join(FILES)})$")

    @crawler.router.default_handler
    async def page(context: ParselCrawlingContext) -> None:
        await context.push_data(page_record(context.request.url, context.selector))
        await context.enqueue_links(strategy="same-origin", exclude=[files])

    await crawler.run([start])
    await crawler.export_data(Path(file))


asyncio.run(main(*sys.argv[1:]))
