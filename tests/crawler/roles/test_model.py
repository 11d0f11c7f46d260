import random
from math import exp

import pytest

from crawler.roles.fitting import ROLE_SETS
from crawler.roles.model import COLUMNS, EXCLUSIVE, SCALE, best_set, probability


def test_the_allowed_sets_are_the_papers():
    assert len(set(ROLE_SETS)) == 6 * 4 + 3
    assert all(roles and len(roles.intersection(EXCLUSIVE)) <= 1 for roles in ROLE_SETS)


def test_the_best_set_and_its_probability_equal_those_found_by_listing_every_set():
    chance = random.Random(1)
    for _ in range(500):
        named = {name: chance.randint(-600, 600) for name in COLUMNS}
        totals = {s: sum(map(named.get, s)) + named["none"] * s.isdisjoint(EXCLUSIVE) for s in ROLE_SETS}
        scores = tuple(named.values())
        columns, score = best_set(scores)
        assert score == totals[frozenset(COLUMNS[column] for column in columns)] == max(totals.values())
        whole = sum(exp(total / SCALE) for total in totals.values())
        assert probability(scores, score) == pytest.approx(exp(score / SCALE) / whole)


def test_extreme_scores_give_a_probability():
    chance = random.Random(2)
    for _ in range(500):
        scores = tuple(chance.choice((-200_000, 0, 200_000)) for _ in COLUMNS)
        assert 0 < probability(scores, best_set(scores)[1]) <= 1
