"""Upper and lower pages (the directory paper, section 3.1).

A link makes a pair if its target is
  1.  in a folder below the source's, or
  2a. in the same folder, and the source is the folder's centre, or
  2b. in the same folder, and the centre links to the source but not to the target.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping

from msgspec import Struct

from crawler.reading import Reading
from crawler.site import Pair, Rule
from crawler.urls import DEFAULT_DOCUMENT, folder_of


class PairDraft(Struct, array_like=True):
    """What one page says alone: the rule of each link that needs no other page, and None for those that wait."""

    links: dict[str, Rule | None]
    frames: list[str]


def draft_pairs(key: str, reading: Reading) -> PairDraft:
    targets = dict.fromkeys(link.target for link in reading.links if link.kind == "anchor")
    folder = folder_of(key)
    return PairDraft(
        {target: _rule_by_folder(folder, key == folder, target) for target in targets if target.startswith("/")},
        [link.target for link in reading.links if link.kind == "frame" and link.on_site],
    )


def _rule_by_folder(folder: str, from_centre: bool, target: str) -> Rule | None:
    if not target.startswith(folder):
        return None
    return "1" if folder_of(target) != folder else "2a" if from_centre else None


def settle_pairs(
    pages: Collection[str], aliases: Mapping[str, str], draft: Callable[[str], PairDraft]
) -> Iterator[Pair]:
    """All pairs of a site, a folder at a time, so that its links are never all in memory."""
    frames = {key: [aliases.get(f, f) for f in draft(key).frames if aliases.get(f, f) in pages] for key in pages}
    framed = {frame for key, held in frames.items() for frame in held if frame != key}
    folders = defaultdict(list)
    for key in sorted(pages):
        folders[folder_of(key)].append(key)

    def links_of(key: str) -> dict[str, Rule | None]:
        """A provisional rule stands unless the link turned out to lead elsewhere, or to be written in a frame."""
        links: dict[str, Rule | None] = {}
        for document in _with_frames(key, frames):
            for address, rule in draft(document).links.items():
                target = aliases.get(address, address)
                if target != key and target in pages:
                    links[target] = rule if document == key and target == address else None
        return links

    for folder, keys in folders.items():
        index = _index_page(folder, keys, aliases)
        uppers = [key for key in keys if key not in framed or key == index]
        if not uppers:
            continue
        centre = index or max(uppers, key=lambda key: sum(folder_of(target) == folder for target in links_of(key)))
        from_centre = links_of(centre)
        for upper in uppers:
            for lower, provisional in links_of(upper).items():
                rule = provisional or _rule_by_folder(folder, upper == centre, lower)
                if not rule and upper in from_centre and lower not in from_centre and lower != centre:
                    rule = "2b" if folder_of(lower) == folder else None
                if rule:
                    yield Pair(upper, lower, rule)


def _index_page(folder: str, keys: list[str], aliases: Mapping[str, str]) -> str | None:
    """The page at the folder's own address, or else its index.html."""
    own = aliases.get(folder, folder)
    defaults = (key for key in keys if DEFAULT_DOCUMENT.sub("", key) == folder)
    return next((key for key in (own, folder + "index.html", *defaults) if key in keys), None)


def _with_frames(key: str, frames: Mapping[str, list[str]]) -> list[str]:
    documents = [key]
    for document in documents:
        documents.extend(frame for frame in dict.fromkeys(frames[document]) if frame not in documents)
    return documents
