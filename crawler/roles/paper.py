"""Ohtsuka and Yoshioka's rules, in their order (section 4.1, table 4)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

import msgspec

from crawler.reading import Link, Reading
from crawler.roles.modelfile import ModelFile
from crawler.roles.verdict import ROLES, FetchedSite, Verdict
from crawler.words import morphemes

RULES_VERSION = 1
Words = tuple[str, ...]


@lru_cache(maxsize=20_000)
def words_of(text: str) -> Words:
    """Morphemes in lower case: the paper's keywords "top" and "HOME" match its anchors "TOP" and "Home"."""
    return tuple(morpheme.surface.lower() for morpheme in morphemes(text))


class KeywordLists:
    """A keyword matches where its morphemes stand in a row among the text's."""

    def __init__(self, lists: Mapping[str, Iterable[str]]) -> None:
        self._by_first_word: dict[str, list[tuple[Words, str, str]]] = defaultdict(list)
        for role, keywords in lists.items():
            for keyword in keywords:
                if words := words_of(keyword):
                    self._by_first_word[words[0]].append((words, role, keyword))

    def found_in(self, text: str) -> dict[str, str]:
        """Role -> the first of its keywords in the text."""
        words = words_of(text)
        found: dict[str, str] = {}
        for start, word in enumerate(words):
            for wanted, role, keyword in self._by_first_word.get(word, ()):
                if words[start : start + len(wanted)] == wanted:
                    found.setdefault(role, keyword)
        return found


class Evidence(msgspec.Struct, array_like=True):
    """What the source page alone says of an anchor."""

    keywords: dict[str, str]
    same_folder: bool
    is_address: bool


def decide(evidence: Evidence, in_target: bool) -> Verdict:
    keywords = evidence.keywords
    reasons: dict[str, str] = {role: f"keyword {keywords[role]}" for role in ("top", "navigation") if role in keywords}
    if "function" in keywords and in_target:
        reasons["function"] = f"keyword {keywords['function']}, words in the target"
    elif "relation" in keywords and evidence.same_folder:
        reasons["relation"] = f"keyword {keywords['relation']}, same folder"
    elif "index" in keywords:
        reasons["index"] = f"keyword {keywords['index']}"
    elif evidence.is_address:
        reasons["url"] = "text is the address"
    elif in_target:
        reasons["content"] = "words in the target"
    elif not reasons:
        reasons["other"] = "no rule applies"
    roles = tuple(role for role in ROLES if role in reasons)
    return Verdict(roles, 1.0, "; ".join(reasons[role] for role in roles))


class PaperClassifier:
    def __init__(self, model: ModelFile) -> None:
        self.version = f"paper-{RULES_VERSION}-{model.digest()}"
        self._lists = KeywordLists(model.keywords)

    def draft(self, key: str, url: str, reading: Reading) -> bytes:
        return msgspec.msgpack.encode([self._evidence(key, url, link) for link in reading.links])

    def settle(self, site: FetchedSite) -> Iterator[tuple[str, list[Verdict]]]:
        confirmed = _texts_found_in_targets(site)
        for key, reading, draft in site.drafts():
            drafted = msgspec.msgpack.decode(draft, type=list[Evidence])
            yield (
                key,
                [
                    decide(evidence, (link.target, link.text) in confirmed) if link.kind == "anchor" else Verdict(())
                    for link, evidence in zip(reading.links, drafted, strict=True)
                ],
            )

    def judge_text(self, text: str, target: str = "") -> Verdict:
        """The verdict on a link whose page is not at hand. Rules that need either page cannot apply."""
        is_address = bool(text) and text.rstrip("/") == target.rstrip("/")
        return decide(Evidence(self._lists.found_in(text), False, is_address), in_target=False)

    def _evidence(self, key: str, url: str, link: Link) -> Evidence:
        base = url.removesuffix(key[1:])
        address = base + link.target[1:] if link.on_site else link.target
        spellings = (address.rstrip("/"), f"{address}#{link.fragment}")
        return Evidence(
            self._lists.found_in(link.text), _folder(link.target) == _folder(key), link.text.rstrip("/") in spellings
        )


def _folder(address: str) -> str:
    return address.partition("?")[0].rpartition("/")[0]


def _texts_found_in_targets(site: FetchedSite) -> set[tuple[str, str]]:
    """The (target, text) pairs whose words, symbols aside, all occur in the target's title or text."""
    texts: dict[str, set[str]] = defaultdict(set)
    for _, reading, _ in site.drafts():
        for link in reading.links:
            if link.on_site and link.kind == "anchor":
                texts[link.target].add(link.text)
    found = set()
    for key, reading, _ in site.drafts():
        if key not in texts:
            continue
        vocabulary = {word for line in (reading.title, *reading.lines) for word in words_of(line)}
        for text in texts[key]:
            words = [word for word in words_of(text) if any(map(str.isalnum, word))]
            if words and vocabulary.issuperset(words):
                found.add((key, text))
    return found
