"""Scrapy settings: closed by default, and with nothing switched on that the crawl does not use."""

BOT_NAME = "mokuji"
SPIDER_MODULES = ["crawler.spiders"]
COMMANDS_MODULE = "crawler.commands"

ITEM_PIPELINES = {
    "crawler.pipelines.RolePipeline": 100,
    "crawler.pipelines.PairPipeline": 200,
    "crawler.pipelines.StorePipeline": 300,
}

# HTTP(S) only: no file:, data:, ftp: or s3:.
DOWNLOAD_HANDLERS_BASE = dict.fromkeys(("http", "https"), "crawler.web.handler.HttpHandler")

# Robots rules, pace, retries and redirects are per site and outlive the process, so crawler.web keeps them.
DOWNLOADER_MIDDLEWARES_BASE: dict[str, int] = {}
SPIDER_MIDDLEWARES_BASE: dict[str, int] = {}
CONCURRENT_REQUESTS = 0
CONCURRENT_REQUESTS_PER_DOMAIN = 8
RESPONSE_MAX_ACTIVE_SIZE = 0
SCHEDULER_PRIORITY_QUEUE = "scrapy.pqueues.ScrapyPriorityQueue"

# No extensions, and so no telnet console and no remote-control port.
EXTENSIONS_BASE: dict[str, int] = {}
TELNETCONSOLE_ENABLED = False
REMOTE_CONTROL_ENABLED = False

LOG_LEVEL = "ERROR"
LOG_VERSIONS: list[str] = []
STATS_DUMP = False
