"""The changes as an Atom feed (RFC 4287), one entry for each."""

import uuid
from collections.abc import Sequence
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from analysis.changes import Change, Step, Update
from analysis.directory import Directory
from analysis.history import Track
from analysis.publish.inert import inert_text, web_url
from analysis.publish.wording import directory_title

FEED = "feed.atom"
PAGE = "index.html"
WORDS = {
    "en": {
        "title": "{}: changes",
        "page": "Page",
        "section": "Section",
        "document": "Document",
        "topic": "Topic",
        "added": "{} added",
        "removed": "{} removed",
        "moved": "{} moved",
        "retitled": "{} retitled",
        "page nowhere": "(unfiled)",
        "topic nowhere": "(top level)",
        "old address": "; was at {}",
        "omitted": "{:,} more changes",
    },
    "ja": {
        "title": "{}の更新情報",
        "page": "ページ",
        "section": "セクション",
        "document": "文書",
        "topic": "トピック",
        "added": "{}追加",
        "removed": "{}削除",
        "moved": "{}移動",
        "retitled": "{}名変更",
        "page nowhere": "（未分類）",
        "topic nowhere": "（最上位）",
        "old address": "（旧アドレス {}）",
        "omitted": "ほか{:,}件の変更",
    },
}


def headline(change: Change, language: str = "en") -> str:
    title = f"{change.old_title} → {change.title}" if change.action == "retitled" else change.title
    words = WORDS[language]
    return f"{words[change.action].format(words[change.kind or change.subject])}: {title}"


def whereabouts(change: Change, language: str = "en") -> str:
    """Its site, and where in the directory it is, was or went."""

    def trail(path: list[Step]) -> str:
        return " > ".join(step.label for step in path) or WORDS[language][f"{change.subject} nowhere"]

    place = trail(change.path)
    if change.action == "moved" and not (change.old_url and change.old_path == change.path):
        place = f"{trail(change.old_path)} → {place}"
    if change.old_url:
        place += WORDS[language]["old address"].format(change.old_url)
    return f"{change.site}: {place}" if change.site else place


def atom_feed(track: Track, updates: Sequence[Update], directory: Directory) -> bytes:
    """Links to the directory are relative, so the feed works wherever the output folder is published."""
    language = directory.language if directory.language in WORDS else "en"
    feed_id = uuid.UUID(track.id)
    feed = Element("feed", {"xmlns": "http://www.w3.org/2005/Atom", "xml:lang": language})
    title = WORDS[language]["title"].format(directory_title(directory))
    _add_texts(feed, id=feed_id.urn, title=title, updated=updates[0].time if updates else track.started)
    _add_texts(SubElement(feed, "author"), name="Mokuji")
    SubElement(feed, "link", rel="self", type="application/atom+xml", href=FEED)
    SubElement(feed, "link", rel="alternate", type="text/html", href=PAGE)
    for update in updates:
        for change in update.changes:
            name = f"{track.started} {update.number} {change.action} {change.id} {change.site_id} {change.key}"
            entry = _add_entry(feed, uuid.uuid5(feed_id, name), update.time, headline(change, language), _link(change))
            _add_texts(entry, summary=whereabouts(change, language))
            SubElement(entry, "category", term=f"{change.subject}-{change.action}")
        if update.omitted:
            rest = WORDS[language]["omitted"].format(update.omitted)
            _add_entry(feed, uuid.uuid5(feed_id, f"{track.started} {update.number}"), update.time, rest, PAGE)
    indent(feed)
    content: bytes = tostring(feed, encoding="utf-8", xml_declaration=True)
    return content + b"\n"


def _link(change: Change) -> str:
    if change.action == "removed":  # its own address leads nowhere now
        return f"{PAGE}#{quote(change.path[-1].id)}" if change.path else PAGE
    return web_url(change.url) or f"{PAGE}#{quote(change.id)}"


def _add_entry(feed: Element, id_: uuid.UUID, time: str, title: str, link: str) -> Element:
    entry = SubElement(feed, "entry")
    _add_texts(entry, id=id_.urn, title=title, updated=time)
    SubElement(entry, "link", rel="alternate", href=link)
    return entry


def _add_texts(parent: Element, **texts: str) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = inert_text(text)
