import random

import networkx
import pytest

from crawler.rank import DAMPING, link_weight, page_ranks


def test_with_equal_weights_it_is_the_usual_pagerank():
    graph = networkx.gnp_random_graph(40, 0.06, seed=4, directed=True)
    ranks = page_ranks([str(n) for n in graph], [(str(n), {str(to): 1.0 for to in graph[n]}) for n in graph])
    usual = networkx.pagerank(graph, DAMPING, tol=1e-12, max_iter=500)
    assert ranks == pytest.approx({str(n): 40 * rank for n, rank in usual.items()}, abs=1e-5)


@pytest.mark.parametrize("weak", [("top",), ("navigation",), ("index",), ("function", "navigation")])
def test_a_weak_link_passes_a_tenth_of_what_a_named_one_does(weak):
    ranks = page_ranks("abcd", [("a", {"b": link_weight(("content",)), "c": link_weight(weak)})])
    assert ranks["b"] - ranks["d"] == pytest.approx(10 * (ranks["c"] - ranks["d"]), rel=1e-4)
    assert ranks["b"] > ranks["c"] > ranks["d"]


def test_a_lone_back_link_stays_weak():
    back, named = (page_ranks("abc", [("a", {"b": link_weight((role,))})]) for role in ("navigation", "content"))
    assert back["b"] < 1.1 < 1.4 < named["b"]


def test_links_to_itself_and_to_unknown_pages_count_for_nothing():
    assert page_ranks("ab", [("a", {"a": 1.0, "https://other.example/": 1.0})]) == {"a": 1.0, "b": 1.0}


def test_the_order_of_pages_does_not_matter():
    chance = random.Random(8)
    keys = [f"/{n}" for n in range(60)]
    links = [(key, {to: chance.choice((0.1, 1.0)) for to in chance.sample(keys, 5)}) for key in keys]
    assert page_ranks(keys, links) == page_ranks(keys[::-1], links[::-1])
