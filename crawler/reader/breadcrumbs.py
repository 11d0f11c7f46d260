"""Breadcrumb trails, marked up or typed as plain text."""

import re

from lxml import etree

from crawler.reader.names import BLOCKS, UNSEEN, Element, name_of, tidy
from crawler.reading import Reading

MAX_STEPS = 12
_SEPARATOR = re.compile(r"\s*[>＞›»≫〉→▶►▸]+\s*|(?:^|\s)[/|／｜](?:\s|$)")
_PLAIN_TRAIL = re.compile(r"\W{0,3}(?:home|top|ホーム|トップ)\s?(?:page|ページ)?\s*[>＞›»≫〉→].{1,200}", re.I)
_LEAD_IN = re.compile(r"(?:you are here|現在位置|現在地|現在の位置|現在のページ)\s*[:：]?\s*", re.I)


def trail_steps(trail: Element) -> list[str]:
    pieces: list[str] = []
    walker = etree.iterwalk(trail, events=("start", "end"))
    for event, element in walker:
        gap = ">" if element.tag in BLOCKS else ""
        if event == "end":
            pieces.append(gap + ("" if element is trail else element.tail or ""))
        elif element.tag == "a" or element.tag in UNSEEN:
            pieces.append(f">{name_of(element)[0]}>" if element.tag == "a" else "")
            walker.skip_subtree()
        else:
            pieces.append(gap + (element.text or ""))
    return _steps("".join(pieces))


def mark_plain_trail(reading: Reading) -> None:
    """Find a line like "HOME > 会社案内 > 沿革" on a page whose markup names no trail."""
    lines = reading.lines[:200]
    if reading.breadcrumb or not any(map(_PLAIN_TRAIL.match, lines)):
        return
    for number, line in enumerate(lines):
        if _PLAIN_TRAIL.fullmatch(line) and len(steps := _steps(line)) > 1:
            reading.breadcrumb, reading.regions[number] = steps, "breadcrumb"
            for link in reading.links:
                if link.line == number:
                    link.region = "breadcrumb"
            return


def _steps(text: str) -> list[str]:
    steps = (_LEAD_IN.sub("", step) for step in _SEPARATOR.split(tidy(text)))
    return [step.strip() for step in steps if any(map(str.isalnum, step))][:MAX_STEPS]
