"""Crawled text and addresses, made unable to act in a page, a terminal or a file."""

import re
from urllib.parse import quote

# Controls, line separators, the overrides that reverse the text after them, and what XML cannot hold.
# Full-width spaces and the joiners inside emoji are text, and stay.
_RANGES = ((0x00, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xFFFE, 0xFFFF))
CONTROL_CHARACTERS = "".join(chr(code) for first, last in _RANGES for code in range(first, last + 1))
_CONTROL = re.compile(f"[{CONTROL_CHARACTERS}]")
_WEB = re.compile("https?://", re.IGNORECASE | re.ASCII)
_ENDS_A_LINK = re.compile(f'[{CONTROL_CHARACTERS} "<>\\\\`]')


def inert_text(text: str) -> str:
    return _CONTROL.sub(" ", text)


def web_url(url: str) -> str:
    """`url` as it may stand in a link, or "" if it is not an http(s) address."""
    return _ENDS_A_LINK.sub(lambda found: quote(found[0]), url) if _WEB.match(url) else ""
