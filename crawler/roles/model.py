"""A log-linear model over the sets of roles that the paper allows.

Every feature adds to nine scores: one for each role, and one for having no role but `top` or `navigation`. A set's
score is the sum of its parts' scores, and its probability is proportional to exp(score).
"""

from collections.abc import Iterable
from functools import lru_cache
from math import exp
from operator import add

from msgspec import Struct

from crawler.roles.circumstances import names_of
from crawler.roles.memo import Memo
from crawler.roles.modelfile import ModelFile, Scores
from crawler.roles.verdict import ROLES, Verdict
from crawler.roles.vocabulary import coverage
from crawler.roles.wording import FORM, exact_feature, read_wording

ADDED = ("top", "navigation")  # these may join any role
EXCLUSIVE = tuple(role for role in ROLES if role not in ADDED)
COLUMNS = (*EXCLUSIVE, "none", *ADDED)
NONE, TOP, NAVIGATION = (COLUMNS.index(name) for name in ("none", *ADDED))
SCALE = 100  # weights are stored as whole hundredths
ALWAYS = FORM + "any"
NOTABLE = 50  # the weight from which a circumstance is given as a reason

NO_SCORES = (0,) * len(COLUMNS)


class Evidence(Struct, eq=False, gc=False):
    """What some features say together. Texts with the same known features share one, and so share their verdicts."""

    features: tuple[str, ...]
    scores: Scores
    leaning: str  # the role that they suggest


class Model:
    def __init__(self, stored: ModelFile) -> None:
        self._weights, self._grades = stored.weights, stored.grades
        self._taught = any(name.startswith(exact_feature("")) for name in stored.weights)
        # Bounded, since one model serves every site of a process.
        self.of_text = Memo(self._of_text, 50_000)
        self._verdicts = Memo(self._judge, 50_000)
        self._evidence = lru_cache(maxsize=20_000)(self._weigh)
        self._of_circumstances = lru_cache(maxsize=10_000)(lambda found: self._weigh(*names_of(found)))
        self._strongest = lru_cache(maxsize=10_000)(self._find_strongest)
        self._reason = lru_cache(maxsize=10_000)(self._give_reason)

    def verdict(self, text: str, circumstances: int = 0) -> Verdict:
        return self._verdicts[self.of_text[text], circumstances]

    def verdicts(self, texts: Iterable[str], circumstances: Iterable[int]) -> list[Verdict]:
        cases = zip(map(self.of_text.__getitem__, texts), circumstances, strict=True)
        return list(map(self._verdicts.__getitem__, cases))

    def _of_text(self, text: str) -> Evidence:
        wording = read_wording(text)
        features = wording.features
        if wording.words:
            features += coverage(wording, self._grades)
        if self._taught:
            features.append(exact_feature(text))
        return self._evidence(ALWAYS, *filter(self._weights.__contains__, features))

    def _weigh(self, *features: str) -> Evidence:
        rows = [self._weights.get(feature, NO_SCORES) for feature in features]
        scores = tuple(map(sum, zip(NO_SCORES, *rows, strict=True)))
        return Evidence(features, scores, COLUMNS[best_set(scores)[0][0]])

    def _judge(self, case: tuple[Evidence, int]) -> Verdict:
        wording, circumstances = case
        place = self._of_circumstances(circumstances)
        scores = tuple(map(add, wording.scores, place.scores))
        columns, score = best_set(scores)
        reason = self._reason(wording, columns, self._strongest(place, columns[0], NOTABLE))
        return Verdict(_roles(columns), round(probability(scores, score), 2), reason)

    def _give_reason(self, wording: Evidence, columns: tuple[int, ...], circumstance: str) -> str:
        reasons = [*(self._find_strongest(wording, column, 0) for column in columns), circumstance]
        return "; ".join(dict.fromkeys(filter(None, reasons))) or "its length and form"

    def _find_strongest(self, evidence: Evidence, column: int, least: int) -> str:
        strongest = ""
        for feature in evidence.features:
            if (weight := self._weights.get(feature, NO_SCORES)[column]) > least and not feature.startswith(FORM):
                strongest, least = feature, weight
        return strongest


def best_set(scores: Scores) -> tuple[tuple[int, ...], int]:
    """The columns of the most probable set of roles, and its score."""
    none, top, navigation = scores[NONE:]
    best = max(scores[:NONE])
    added = (TOP,) * (top > 0) + (NAVIGATION,) * (navigation > 0)
    gain = (top if top > 0 else 0) + (navigation if navigation > 0 else 0)
    alone = none + (gain or max(top, navigation))  # a link needs at least one role
    if alone > best + gain:
        return added or (TOP if top > navigation else NAVIGATION,), alone
    return (scores.index(best), *added), best + gain


def probability(scores: Scores, best: int) -> float:
    """That of the best set, whose score is `best`. The sum over all sets factors into exclusive and added roles."""
    top, navigation = scores[TOP:]
    gain = (top if top > 0 else 0) + (navigation if navigation > 0 else 0)  # taken out, so that exp() cannot overflow
    sums = (top + navigation, top, navigation)
    added = sum([exp((score - gain) / SCALE) for score in sums]) + exp(-gain / SCALE)
    exclusive = sum([exp((score + gain - best) / SCALE) for score in scores[:NONE]])
    return 1 / (exclusive * added + sum([exp((scores[NONE] + score - best) / SCALE) for score in sums]))


@lru_cache
def _roles(columns: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(role for role in ROLES if COLUMNS.index(role) in columns)
