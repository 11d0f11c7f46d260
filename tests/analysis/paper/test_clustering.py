from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analysis.paper import clustering
from analysis.paper.clustering import cluster_pairs
from analysis.paper.similarity import PageSimilarity
from benchmarks.naive_paper import naive_clusters
from crawler.errors import MokujiError


def clusters(pairs, alpha):
    """Each pair is (upper, lower), each page one anchor text, and each letter a noun."""
    pages = [[tuple(text)] for pair in pairs for text in pair]
    return cluster_pairs([(2 * n, 2 * n + 1) for n in range(len(pairs))], PageSimilarity(pages), alpha)


@pytest.mark.parametrize("side", [1, -1], ids=["equation 2", "equation 3"])
def test_a_cluster_is_as_similar_as_the_mean_over_its_pairs(side):
    # 0 and 1 join at 6/7. Pair 2 is 2·2/(3+3) = 2/3 like 0 and 2·2/(4+3) = 4/7 like 1: 13/21 = 0.619 on average.
    pairs = [pair[::side] for pair in [("abc", "x"), ("abcd", "x"), ("abe", "x")]]
    assert clusters(pairs, 0.61) == [[0, 1, 2]]
    assert clusters(pairs, 0.62) == [[0, 1]]


def test_both_sides_must_reach_alpha_whatever_their_mean():
    assert clusters([("a", "xy"), ("a", "xz")], 0.6) == []


def test_exactly_alpha_is_enough():
    assert clusters([("abcde", "x"), ("abcfg", "x")], 0.6) == [[0, 1]]


def test_the_best_mean_joins_first():
    # 1 is 2/3 like 0 and 4/5 like 2, and 0 is only 1/2 like 2.
    assert clusters([("a", "x"), ("ab", "x"), ("abc", "x")], 0.6) == [[1, 2]]


def test_a_union_may_take_a_pair_that_each_part_refused():
    # 2 is (1, 3/4) like 0 and (3/4, 1) like 1, so (7/8, 7/8) like the two together.
    texts = [["abcd", "u"], ["wxyq", "v"], ["abce", "u"], ["wxyz", "v"], ["abcd"], ["wxyz"]]
    pages = PageSimilarity([[tuple(text) for text in page] for page in texts])
    assert cluster_pairs([(0, 1), (2, 3), (4, 5)], pages, 0.8) == [[0, 1, 2]]


def test_too_many_related_pairs_are_refused(monkeypatch):
    monkeypatch.setattr(clustering, "MAX_RELATED_PAIRS", 2)
    assert clusters([("a", "x"), ("a", "x"), ("b", "x"), ("b", "x")], 0.6) == [[0, 1], [2, 3]]
    with pytest.raises(MokujiError, match="at most 2 page pairs that resemble each other"):
        clusters([("a", "x")] * 3, 0.6)


PAGES = 12
texts = st.lists(st.lists(st.sampled_from("abcde"), max_size=4).map(tuple), max_size=3)
page_numbers = st.integers(0, PAGES - 1)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(
    pages=st.lists(texts, min_size=PAGES, max_size=PAGES),
    pairs=st.lists(st.tuples(page_numbers, page_numbers), min_size=8, max_size=25, unique=True),
    alpha=st.sampled_from(["0.3", "0.5", "0.6", "0.75", "1"]),
)
def test_the_clusters_are_those_of_the_naive_algorithm_in_exact_arithmetic(pages, pairs, alpha):
    expected = naive_clusters(pairs, pages, Fraction(alpha), Fraction)
    assert cluster_pairs(pairs, PageSimilarity(pages), float(alpha)) == expected
