"""Generic or specific? A section's label is generic in every word, which no sum of weights on single words can say."""

from collections.abc import Mapping

from crawler.roles.wording import FORM, Wording, size

SPECIFIC, COMMON, GENERIC, STOCK = range(4)
_GRADE_NAMES = ("specific", "common", "generic", "stock")
_SUMMARIES = ("a specific word", "everyday words", "only generic words", "only stock words of menus")
STOCK_USES = 4


def grade(in_labels: int, in_names: int) -> int:
    """How generic a word is, from the numbers of `function` and `content` examples that it stands in."""
    if not in_labels:
        return SPECIFIC
    if in_labels <= in_names:
        return COMMON
    return STOCK if in_labels >= STOCK_USES else GENERIC


def coverage(wording: Wording, grades: Mapping[str, int]) -> list[str]:
    words = wording.words
    if not words:
        return []
    found = [grades.get(word, SPECIFIC) for word in words]
    least, length = min(found), size(len(words))
    features = [
        _SUMMARIES[least],
        f"{FORM}{min(found.count(least), 3)} of {length} words {_GRADE_NAMES[least]}",
    ]
    if len(words) > 1:
        features += [
            f"{FORM}opens with a {_GRADE_NAMES[found[0]]} word",
            f"{FORM}closes with a {_GRADE_NAMES[found[-1]]} word",
        ]
    if wording.marked:
        features += sorted({how for word, how in wording.marked.items() if not grades.get(word) and word in words})
    return features
