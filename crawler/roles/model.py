"""A log-linear model over the sets of roles that the paper allows.

Every feature adds to nine scores: one for each role, and one for having no role but `top` or `navigation`. A set's
score is the sum of its parts' scores, and its probability is proportional to exp(score).
"""

from functools import lru_cache
from math import exp
from operator import add
from typing import NamedTuple

from crawler.roles.circumstances import names_of
from crawler.roles.modelfile import ModelFile, Scores
from crawler.roles.verdict import ROLES, Verdict
from crawler.roles.wording import coverage, exact_feature, read_wording

ADDED = ("top", "navigation")  # these may join any role
EXCLUSIVE = tuple(role for role in ROLES if role not in ADDED)
COLUMNS = (*EXCLUSIVE, "none", *ADDED)
NONE, TOP, NAVIGATION = (COLUMNS.index(name) for name in ("none", *ADDED))
SCALE = 100  # weights are stored as whole hundredths
ALWAYS = "any link"
NOTABLE = 50  # the weight from which a circumstance is given as a reason

_ZERO = (0,) * len(COLUMNS)


class Evidence(NamedTuple):
    scores: Scores
    features: list[str]
    leaning: str  # the role with the best score


class Model:
    def __init__(self, stored: ModelFile) -> None:
        self._weights = stored.weights
        self._generic = frozenset(stored.generic)
        self._taught = any(name.startswith(exact_feature("")) for name in stored.weights)
        # Bounded, since one model serves every site of a process.
        self.of_text = lru_cache(maxsize=50_000)(self._of_text)
        self.verdict = lru_cache(maxsize=50_000)(self._verdict)
        self._of_circumstances = lru_cache(maxsize=10_000)(self._weigh_circumstances)

    def _of_text(self, text: str) -> Evidence:
        features, words = read_wording(text)
        features += coverage(words, self._generic)
        if self._taught:
            features.append(exact_feature(text))
        return self._weigh(features, self._weights.get(ALWAYS, _ZERO))

    def _weigh_circumstances(self, circumstances: int) -> Evidence:
        return self._weigh(names_of(circumstances), _ZERO)

    def _weigh(self, features: list[str], start: Scores) -> Evidence:
        weights = self._weights
        known = [feature for feature in features if feature in weights]
        scores = tuple(map(sum, zip(start, *map(weights.__getitem__, known), strict=True)))
        best = scores.index(max(scores[:TOP]))
        if best == NONE:
            best = TOP if scores[TOP] > scores[NAVIGATION] else NAVIGATION
        return Evidence(scores, known, COLUMNS[best])

    def _verdict(self, text: str, circumstances: int) -> Verdict:
        wording, place = self.of_text(text), self._of_circumstances(circumstances)
        columns, confidence = most_probable(list(map(add, wording.scores, place.scores)))
        reasons = [self._strongest(wording, column, 0) for column in columns]
        reasons.append(self._strongest(place, columns[0], NOTABLE))
        reason = "; ".join(dict.fromkeys(filter(None, reasons))) or "nothing points elsewhere"
        return Verdict(_roles(columns), round(confidence, 2), reason)

    def _strongest(self, evidence: Evidence, column: int, least: int) -> str:
        strongest = ""
        for feature in evidence.features:
            if (weight := self._weights[feature][column]) > least:
                strongest, least = feature, weight
        return strongest


def most_probable(scores: list[int]) -> tuple[tuple[int, ...], float]:
    """The columns of the most probable set of roles, and its probability."""
    *exclusive, none, top, navigation = scores
    best = max(exclusive)
    added = (TOP,) * (top > 0) + (NAVIGATION,) * (navigation > 0)
    gain = max(top, 0) + max(navigation, 0)
    if none + (gain or max(top, navigation)) > best + gain:  # a link needs at least one role
        columns, score = added or (TOP if top > navigation else NAVIGATION,), none + (gain or max(top, navigation))
    else:
        columns, score = (exclusive.index(best), *added), best + gain
    with_added = exp(top / SCALE) + exp(navigation / SCALE) + exp((top + navigation) / SCALE)
    total = sum([exp((each - score) / SCALE) for each in exclusive]) * (1 + with_added)
    return columns, 1 / (total + exp((none - score) / SCALE) * with_added)


@lru_cache
def _roles(columns: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(role for role in ROLES if COLUMNS.index(role) in columns)
