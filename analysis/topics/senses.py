"""How well a name fits each section of the lexicon, whatever the group of sites."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations

from analysis.topics.description import Name
from analysis.topics.lexicon import Lexicon
from analysis.topics.lexicon_keys import parts, plain
from analysis.topics.terms import core, terms
from analysis.topics.wording import subject_of

Scores = dict[str, float]
# The worth of a match, where a whole name that means a section has 1.
LOOSE = 0.45  # a name that may mean it
HEAD = 0.7  # the noun that heads a short phrase
_FIRST_PART, _LATER_PART = 0.8, 0.6  # a part of 沿革・組織
_WITH_HEAD, _WITHOUT_HEAD = 0.85, 0.6  # some of a name's terms, times their share
_SHORT, _LONGEST = 4, 7  # terms; a longer name is a headline
# A phrase's last noun says what it is, unless an English preposition comes first: 青葉の沿革, History of the lab.
_HEADED = re.compile(r"(?P<english>[a-z' ]+?) (?:for|of|from|to) [ -~]+|.+の(?P<japanese>[^の]{2,})", re.IGNORECASE)


class Senses:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._known: dict[str, Scores] = {}
        self._phrases = _phrases(lexicon)
        self._vocabulary = {term for phrase in self._phrases for term in phrase}

    def of(self, name: Name) -> Scores:
        """From 0 to 1 for each section that it fits at all."""
        if name.text not in self._known:
            scores = self._whole(name.text) or self._partial(name) if self._phrases and len(name.terms) < 12 else {}
            self._known[name.text] = {section: score for section, score in scores.items() if section != "home"}
        return self._known[name.text]

    def _whole(self, text: str) -> Scores:
        return {match.section.id: 1.0 if match.core else LOOSE for match in self.lexicon.lookup(text)}

    def _partial(self, name: Name) -> Scores:
        words = core(name.terms)
        known = [word for word in dict.fromkeys(words) if word in self._vocabulary]
        if not known or len(words) > _LONGEST:
            return {}
        found = []
        head = words[-1]
        if phrase := _HEADED.fullmatch(name.text):
            noun = phrase["english"] or phrase["japanese"]
            head = (core(terms(noun)) or words)[-1]
            if len(words) <= _SHORT:
                found.append({section: HEAD * score for section, score in self._whole(noun).items()})
        if len(pieces := parts(plain(name.text))) > 1:
            for index, piece in enumerate(pieces[:3]):
                share = (_LATER_PART if index else _FIRST_PART) * min(1, 3.5 * len(piece) / len(name.text))
                found.append({section: share * score for section, score in self._whole(piece).items()})
        for size in range(1, 4):
            for some in combinations(known, size):
                if sections := self._phrases.get(frozenset(some)):
                    score = size / len(set(words)) * (_WITH_HEAD if head in some else _WITHOUT_HEAD)
                    found.append(dict.fromkeys(sections, score))
        return best_of(found)


def best_of(findings: Iterable[Scores]) -> Scores:
    best: Scores = {}
    for scores in findings:
        for section, score in scores.items():
            best[section] = max(score, best.get(section, 0))
    return best


def _phrases(lexicon: Lexicon) -> dict[frozenset[str], list[str]]:
    """The sections by their names' terms. "Sponsor us" has the terms of "Sponsors", but the plainer name keeps them."""
    whole: defaultdict[frozenset[str], set[str]] = defaultdict(set)
    trimmed: defaultdict[frozenset[str], set[str]] = defaultdict(set)
    for section in lexicon:
        for words in (terms(text) for text in section.names if not subject_of(text)):  # 教室について names no 教室
            if core(words) == words:
                whole[frozenset(words)].add(section.id)
            elif section.id != "about" and len("".join(core(words))) > 1:  # nor does 教室紹介
                trimmed[frozenset(core(words))].add(section.id)
    return {words: sorted(sections) for words, sections in (trimmed | whole).items()}
