"""advertools saves titles, headings, text and links by default. Arguments: START_URL FILE"""

import os
import sys
from pathlib import Path

import advertools
from page_record import FILES

start, file = sys.argv[1:]
os.environ["PATH"] = str(Path(sys.executable).parent)  # it runs `scrapy` by name
os.chdir(Path(file).parent)  # away from this project's scrapy.cfg
advertools.crawl(
    start,
    file,
    follow_links=True,
    allowed_domains=["127.0.0.1"],
    include_url_regex=f"^{start}",
    exclude_url_regex=rf"\.(?:{'|'.join(FILES)})$",
    custom_settings={
        "LOG_LEVEL": "ERROR",
        "COOKIES_ENABLED": False,
        "TELNETCONSOLE_ENABLED": False,
        "REMOTE_CONTROL_ENABLED": False,
    },
)
