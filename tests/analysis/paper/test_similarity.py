import numpy as np
import pytest

from analysis.paper import similarity
from analysis.paper.similarity import PageSimilarity


def between(these, those):
    return PageSimilarity([these, those]).among(np.arange(2))[0, 1]


@pytest.mark.parametrize(
    ("these", "those", "expected"),
    [
        ([("入試", "情報")], [("入試", "案内")], 2 * 1 / (2 + 2)),
        ([("博士", "前期", "課程")], [("博士", "課程")], 2 * 2 / (3 + 2)),
        ([("入試", "情報")], [("情報", "入試")], 1),
        ([("研究", "研究")], [("研究", "紹介")], 2 * 1 / (2 + 2)),
        ([("研究", "研究")], [("研究", "研究", "紹介")], 2 * 2 / (2 + 3)),
        ([("交通", "案内"), ("アクセス",)], [("入試", "案内"), ("アクセス", "マップ")], max(1 / 2, 0, 0, 2 / 3)),
        ([("入試",)], [("教員",)], 0),
        ([()], [()], 0),
        ([], [], 0),
    ],
)
def test_equation_1_is_the_best_dice_coefficient_of_any_two_anchor_texts(these, those, expected):
    assert between(these, those) == between(those, these) == pytest.approx(expected)


def test_a_page_is_fully_similar_to_itself_even_without_nouns():
    pages = PageSimilarity([[()], [("入試",)]])
    assert pages.among(np.array([0, 1, 0])).tolist() == [[1, 0, 1], [0, 1, 0], [1, 0, 1]]


@pytest.mark.parametrize("cells", [1, 10**6])
def test_components_join_through_chains_and_through_one_pages_texts(cells, monkeypatch):
    monkeypatch.setattr(similarity, "CELLS", cells)
    pages = PageSimilarity([[("a",)], [("a", "b")], [("b",), ("z",)], [("z",)], [("a", "x", "y")], [()]])
    component = list(pages.growing_components(0.6))[-1].tolist()
    assert component[:4] == [component[0]] * 4
    assert len(set(component)) == 3
