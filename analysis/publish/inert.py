"""Crawled text and addresses, made unable to act in a page, a terminal or a file."""

import re
from urllib.parse import quote

# Controls, line separators, the overrides that reverse the text after them, and what XML cannot hold.
# Full-width spaces and the joiners inside emoji are text, and stay.
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
_WEB = re.compile("https?://", re.IGNORECASE | re.ASCII)
_ENDS_A_LINK = re.compile(f'{CONTROLS.pattern}|[ "<>\\\\`]')


def inert_text(text: str) -> str:
    return CONTROLS.sub(" ", text)


def web_url(url: str) -> str:
    """`url` as it may stand in a link, or "" if it is not an http(s) address."""
    return _ENDS_A_LINK.sub(lambda found: quote(found[0]), url) if _WEB.match(url) else ""
