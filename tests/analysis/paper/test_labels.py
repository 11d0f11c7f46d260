from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analysis.paper.labels import best_label


def test_equations_7_and_8():
    # 入試 covers 1/2, 1/2 and 1 of these, and none of 交通: (1/2 + 1/2 + 1 + 0) / 4.
    # 入試情報 has only (1 + 0 + 0 + 0) / 4.
    assert best_label({"入試情報": 1, "入試案内": 1, "入試": 1, "交通": 1}) == ("入試", Fraction(1, 2))


def test_every_occurrence_counts():
    # 入試情報: (3·1 + 0) / 4. 入試: (3·1/2 + 1/2) / 4.
    assert best_label({"入試情報": 3, "入試案内": 1}) == ("入試情報", Fraction(3, 4))


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("入試について", "入試"),
        ("トップへ", "トップ"),
        ("教員の紹介", "教員の紹介"),
        ("■ アクセス »", "アクセス"),
        ("お知らせ", "お知らせ"),
        ("Call for Papers", "Call for Papers"),
        ("ＦＡＱ", "FAQ"),
        ("→", ""),
        ("", ""),
    ],
)
def test_a_label_neither_starts_nor_ends_with_a_particle_or_symbol(text, label):
    assert best_label({text: 1}).text == label


@settings(derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(["red", "blue", "green", "pink"]), min_size=1, max_size=5), min_size=1))
def test_no_run_of_words_covers_more_than_the_label(anchors):
    def mean_cover(run):
        return sum(Fraction(len(run), len(a)) for a in anchors if Counter(run) <= Counter(a)) / len(anchors)

    runs = [a[i:j] for a in anchors for j in range(len(a) + 1) for i in range(j)]
    label = best_label(Counter(map(" ".join, anchors)))
    assert label.mean_cover == mean_cover(label.text.split()) == max(map(mean_cover, runs))
