"""A frame shell and its content become one page, at the shell's address. Menu frames are no pages."""

from collections import Counter

from msgspec.structs import replace

from crawler.reading import Reading
from crawler.site import Page

_SHELL_PROSE = 200  # characters; a page that says more is content with something embedded
_MENU_PROSE = 40
_SHARED_FRAME = 3  # shells; a frame that so many show is a banner or a menu


def join_frames(pages: dict[str, Page], home: str) -> dict[str, Page]:
    framed = {key: found for key, page in pages.items() if (found := _frames(page, pages, home))}
    if not framed:
        return pages
    shells = Counter(frame for found in framed.values() for frame in found)
    menus = {key for key, count in shells.items() if count >= _SHARED_FRAME or _is_menu(pages[key].reading)}
    repeats = Counter(line for key in framed for line in set(pages[key].reading.lines))
    joined = dict(pages)
    shell_of: dict[str, str] = {}
    # Deepest first, so that a nested frameset is whole before its shell takes it in.
    for key in sorted(framed, key=lambda key: (-shells[key], -pages[key].depth, key)):
        frames = [joined[frame] for frame in framed[key] if frame not in shell_of and shell_of.get(key) != frame]
        contents = [frame for frame in frames if frame.key not in menus or frame.key in framed]
        own = sum(len(line) for line in pages[key].reading.lines if repeats[line] < _SHARED_FRAME)
        if contents and min(own, _prose(pages[key].reading)) < _SHELL_PROSE:
            content = max(contents, key=lambda frame: _prose(frame.reading))
            joined[key] = _with_content(joined[key], content, key == home)
            shell_of[content.key] = key
        for frame in frames:
            if frame.key in menus and frame.key not in shell_of:
                joined[key] = _with_links(joined[key], frame, menu=True)
    kept = {key: page for key, page in joined.items() if key == home or not (key in shell_of or key in menus)}
    return {key: _retargeted(page, shell_of) for key, page in kept.items()}


def _frames(page: Page, pages: dict[str, Page], home: str) -> list[str]:
    targets = (link.target for link in page.reading.links if link.kind == "frame")
    return [key for key in dict.fromkeys(targets) if key in pages and key not in (page.key, home)]


def _prose(reading: Reading) -> int:
    return sum(map(len, reading.lines)) - sum(len(link.text) for link in reading.links if link.named_by == "text")


def _is_menu(reading: Reading) -> bool:
    linked = sum(len(link.text) for link in reading.links if link.on_site)
    return not reading.lines or (linked > 0 and _prose(reading) < max(_MENU_PROSE, linked))


def _with_content(shell: Page, content: Page, is_home: bool) -> Page:
    own, inner = shell.reading, content.reading
    title = (own.title or inner.title) if is_home else (inner.title or own.title)
    whole = replace(shell, reading=replace(inner, title=title), verdicts=content.verdicts)
    return _with_links(whole, shell, menu=False)


def _with_links(page: Page, other: Page, menu: bool) -> Page:
    start = len(page.reading.links)
    links = [
        replace(link, line=-1, parent=link.parent + start * (link.parent >= 0), region="nav" if menu else link.region)
        for link in other.reading.links
    ]
    reading = replace(page.reading, links=page.reading.links + links)
    return replace(page, reading=reading, verdicts=page.verdicts + other.verdicts)


def _retargeted(page: Page, shell_of: dict[str, str]) -> Page:
    def outermost(key: str) -> str:
        for _ in shell_of:
            key = shell_of.get(key, key)
        return key

    links = [replace(it, target=outermost(it.target)) if it.target in shell_of else it for it in page.reading.links]
    return replace(page, reading=replace(page.reading, links=links))
