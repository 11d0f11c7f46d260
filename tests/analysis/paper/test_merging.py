from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analysis.paper import merging
from analysis.paper.merging import merge_directories, noun_vector, similar_directories
from crawler.errors import MokujiError


def shape(tree):
    return sorted(tree.pages), sorted(map(shape, tree.children))


def merged(*texts, beta=0.8):
    """Directory n holds page n, whose nouns are the letters of texts[n]. Even directories are uppers."""
    trees = merge_directories([{n} for n in range(len(texts))], [Counter(text) for text in texts], beta)
    return sorted(map(shape, trees))


def test_equation_4_sums_the_frequencies_over_the_directorys_pages():
    nouns = [Counter(入試=2, 情報=1), Counter(教員=5), Counter(入試=1)]
    assert noun_vector({0, 2}, nouns) == {"入試": 3, "情報": 1}


def test_equation_5_is_the_cosine():
    # (3, 4)·(0, 1) / (5·1) = 0.8
    vectors = [Counter(a=3, b=4), Counter(x=1), Counter(b=1), Counter(y=1)]
    assert list(similar_directories(vectors, 0.8)) == [(0, 2)]
    assert list(similar_directories(vectors, 0.81)) == []


def test_equation_6_unites_the_pages():
    nouns = [Counter("a")] * 3 + [Counter("x"), Counter("y")]
    (tree,) = merge_directories([{0, 1}, {3}, {1, 2}, {4}], nouns, 0.8)
    assert tree.pages == {0, 1, 2}


def test_two_uppers_give_siblings():
    assert merged("a", "x", "a", "y") == [([0, 2], [([1], []), ([3], [])])]


def test_an_upper_and_a_lower_give_three_generations():
    assert merged("a", "x", "x", "y") == [([0], [([1, 2], [([3], [])])])]


def test_lowers_are_not_compared_with_each_other():
    assert merged("a", "x", "b", "x") == [([0], [([1], [])]), ([2], [([3], [])])]


def test_a_cycle_is_skipped():
    assert merged("a", "x", "x", "aaab") == [([0], [([1, 2], [([3], [])])])]
    assert merged("a", "a") == [([0], [([1], [])])]


def test_a_second_parent_is_skipped_and_the_better_one_wins():
    assert merged("a", "xxxz", "b", "x", "x", "y") == [([0], [([1], [])]), ([2], [([3, 4], [([5], [])])])]


def test_siblings_may_merge_since_they_keep_one_parent():
    assert merged("a", "x", "a", "x", "x", "y") == [([0, 2], [([1, 3, 4], [([5], [])])])]


def test_directories_without_nouns_stay_apart():
    assert len(merged("", "", "", "")) == 2
    assert merged() == []


def test_too_many_similar_directories_are_refused(monkeypatch):
    monkeypatch.setattr(merging, "MAX_MERGES", 2)
    assert len(merged("a", "x", "a", "y")) == 1
    with pytest.raises(MokujiError, match="at most 2 pairs of similar directories"):
        merged("a", "x", "a", "y", "a", "z")


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.text("abc", max_size=3), st.text("abc", max_size=3)), max_size=12))
def test_every_directory_stands_once_in_the_forest_and_below_its_upper(pairs):
    parent_of = {}

    def visit(trees, above):
        for pages, children in trees:
            for page in pages:
                assert page not in parent_of
                parent_of[page] = above
            visit(children, pages)

    visit(merged(*(text for pair in pairs for text in pair)), [])
    assert len(parent_of) == 2 * len(pairs)
    assert all(2 * n in parent_of[2 * n + 1] for n in range(len(pairs)))
