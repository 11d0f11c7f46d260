"""Make the paper's keyword lists from labelled anchors (section 4.2)."""

from collections import Counter
from collections.abc import Mapping, Sequence

from crawler.roles.labels import Label
from crawler.words import morphemes

LEAST_COUNT = 10
TOP_KEYWORDS = ["トップ", "top", "HOME", "ホーム"]
# The paper's table 2 has 次 and 前 but not the へ and の that follow them.
_PARTICLES = ("助詞", "助動詞")


def keyword_lists(labels: Sequence[Label], least_count: int = LEAST_COUNT) -> dict[str, list[str]]:
    """Frequent words for function, navigation and index; whole texts for relation; four fixed words for top.

    As in the paper's experiment, only anchors with a single role count.
    """

    def texts(role: str) -> list[str]:
        return [label.text for label in labels if label.roles == {role} and label.text]

    lists = {"top": TOP_KEYWORDS, "relation": sorted({text.lower() for text in texts("relation")})}
    for role in ("function", "navigation", "index"):
        found = (morpheme for text in texts(role) for morpheme in morphemes(text))
        counts = Counter(morpheme.surface.lower() for morpheme in found if morpheme.pos not in _PARTICLES)
        lists[role] = sorted(word for word, count in counts.items() if count >= least_count)
    return lists


def joined(old: Mapping[str, list[str]], new: Mapping[str, list[str]]) -> dict[str, list[str]]:
    return {role: list(dict.fromkeys([*old.get(role, ()), *new.get(role, ())])) for role in {**old, **new}}
