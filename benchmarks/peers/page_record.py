"""What a peer saves of each page."""

from typing import Any

from parsel import Selector

FILES = "py txt pdf gif jpg png svg zip gz bz2".split()  # Mokuji does not download these either


def page_record(url: str, page: Selector) -> dict[str, Any]:
    return {
        "url": url,
        "title": page.css("title::text").get(),
        "headings": [heading.xpath("string()").get() for heading in page.xpath("//h1|//h2|//h3|//h4|//h5|//h6")],
        "text": page.xpath("string(//body)").get(),
        "links": [(link.attrib["href"], link.xpath("string()").get()) for link in page.xpath("//a[@href]")],
    }
