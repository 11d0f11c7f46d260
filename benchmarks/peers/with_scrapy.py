"""A stock CrawlSpider. Arguments: START_URL FILE"""

import sys
from collections.abc import Iterator
from typing import Any

from page_record import FILES, page_record
from scrapy.crawler import AsyncCrawlerProcess
from scrapy.http import HtmlResponse, Response
from scrapy.linkextractors import LinkExtractor
from scrapy.spiders import CrawlSpider, Rule

START, FILE = sys.argv[1:]


class Stock(CrawlSpider):
    name = "stock"
    rules = (Rule(LinkExtractor(allow=f"^{START}", deny_extensions=FILES), callback="page", follow=True),)

    def page(self, response: Response) -> Iterator[dict[str, Any]]:
        if isinstance(response, HtmlResponse):
            yield page_record(response.url, response.selector)


process = AsyncCrawlerProcess(
    {
        "FEEDS": {FILE: {"format": "jsonlines"}},
        "LOG_LEVEL": "ERROR",
        "COOKIES_ENABLED": False,
        "TELNETCONSOLE_ENABLED": False,
        "REMOTE_CONTROL_ENABLED": False,
    }
)
process.crawl(Stock, start_urls=[START])
process.start()
