"""Section 3.4, equations 7 and 8: a directory's label is the run of morphemes that best covers its anchor texts."""

import math
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from crawler.words import Morpheme, morphemes

NEVER_AT_AN_END = {"助詞", "副詞", "接続詞", "記号", "補助記号", "空白"}
NEVER_FIRST = NEVER_AT_AN_END | {"接尾辞", "助動詞"}
NEVER_LAST = NEVER_AT_AN_END | {"接頭辞"}


class Label(NamedTuple):
    text: str
    mean_cover: Fraction


def best_label(anchor_texts: Mapping[str, int]) -> Label:
    """The label for anchor texts with their frequencies; of equals, the earliest in the most frequent text.

    Cover(s, a) = |s| / |a| if all of s's morphemes occur in a, else 0. The label has the largest mean over all a.
    """
    counts: Counter[str] = Counter()
    for text, count in anchor_texts.items():
        counts[unicodedata.normalize("NFKC", text)] += count
    texts = {
        text: words for text in sorted(counts, key=lambda text: (-counts[text], text)) if (words := morphemes(text))
    }
    # Over a common denominator, covers are whole numbers and ties are exact.
    denominator = math.lcm(*map(len, texts.values()))
    weights = {text: counts[text] * denominator // len(words) for text, words in texts.items()}
    holders = defaultdict(set)
    for text, words in texts.items():
        for occurrence in _occurrences(words, 0):
            holders[occurrence].add(text)

    label, most = "", 0
    for text, words in texts.items():
        for start in (start for start, word in enumerate(words) if word.pos not in NEVER_FIRST):
            covered = holders[words[start].surface.casefold(), 1]
            for length, occurrence in enumerate(_occurrences(words, start), 1):
                covered = covered & holders[occurrence]
                weight = sum(weights[holder] for holder in covered)
                if weight * (len(words) - start) <= most:
                    break  # a longer run is in no more texts
                if weight * length > most and _may_end(words, start + length):
                    label, most = _as_written(text, words, start, start + length), weight * length
    return Label(label, Fraction(most, denominator * counts.total() or 1))


def _may_end(words: tuple[Morpheme, ...], stop: int) -> bool:
    """Not inside a verb form either: UniDic parts お知らせ after 知ら, and について after つい."""
    last = words[stop - 1].pos
    ending_follows = stop < len(words) and words[stop].pos in ("助詞", "助動詞")
    return last not in NEVER_LAST and not (last == "動詞" and ending_follows)


def _occurrences(words: tuple[Morpheme, ...], start: int) -> Iterator[tuple[str, int]]:
    """Each morpheme from `start` on, with how often it has come so far."""
    seen: Counter[str] = Counter()
    for position in range(start, len(words)):
        surface = words[position].surface.casefold()
        seen[surface] += 1
        yield surface, seen[surface]


def _as_written(text: str, words: tuple[Morpheme, ...], start: int, stop: int) -> str:
    """The run with the spaces that it has in the text."""
    ends = [0]
    for word in words[:stop]:
        ends.append(text.index(word.surface, ends[-1]) + len(word.surface))
    return text[ends[start + 1] - len(words[start].surface) : ends[stop]]
