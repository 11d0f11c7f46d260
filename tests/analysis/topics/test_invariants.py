"""What holds for any group of sites, checked on seeded tangles of links."""

import random
from collections import Counter

import numpy as np
import pytest
from scipy import sparse

from analysis.directory import walk
from analysis.topics.neighbours import nearest
from analysis.topics.reasons import JAPANESE, Reason, in_japanese
from tests.analysis.topics.sketches import built

NAMES = [
    *"概要 沿革 会社概要 会社情報 お知らせ ブログ メンバー".split(),
    *"卒業生 アクセス 採用情報 新卒採用 製品 内科 診療案内".split(),
    *"About History News Program Calls Venue 灯台 霧笛 こちら 2024年 第3回 会員専用 ホーム → <b> “;”".split(),
    "",
]
FOLDERS = ["", "", "a/", "a/b/", "news/", "en/", "2024/04/"]
FILES = ["", "x.html", "y.html", "about.html", "20240401.html", "page2.html", "%E6%B2%BF%E9%9D%A9.html", "?p=1"]


def tangle(rng):
    keys = list(dict.fromkeys(["/", *(f"/{rng.choice(FOLDERS)}{rng.choice(FILES)}" for _ in range(rng.randrange(25)))]))
    names = {key: rng.choice(NAMES) for key in keys}
    targets = {key: rng.choices(keys, k=rng.randrange(4)) for key in keys}
    for place, key in enumerate(keys[1:], 1):
        targets[rng.choice(keys[:place])].append(key)

    def page(key):
        listed = "".join(f'<li><a href="{to}">{rng.choice([names[to], *NAMES[:3]])}</a></li>' for to in targets[key])
        parts = "".join(
            f'<h2>{name}</h2><p>{rng.choice(NAMES)} <a href="/{rng.randrange(9)}.pdf">{name}</a></p>'
            for name in rng.choices(NAMES, k=rng.randrange(3))
        )
        wrapper = rng.choice(["nav", "main", "div", 'div class="breadcrumb"'])
        return f"<title>{rng.choice([names[key], '青葉'])}</title>{parts}<{wrapper}><ul>{listed}</ul>"

    return {key: page(key) for key in keys}


@pytest.mark.parametrize("seed", range(40))
def test_any_group_gives_a_sound_tree(seed):
    rng = random.Random(seed)
    sites = [tangle(rng) for _ in range(rng.randint(2, 7))]
    directory = built(*sites, lexicon=seed % 4 > 0)
    nodes = [node for node, _ in walk(directory.roots)]
    listed = [entry for holder in [*(it.pages for it in nodes), *directory.unfiled.values()] for entry in holder]

    assert Counter((entry.site, entry.key) for entry in listed if entry.kind == "page") == Counter(
        (str(number), key) for number, pages in enumerate(sites) for key in pages
    )
    assert len({(entry.site, entry.key) for entry in listed}) == len(listed)
    assert [title for title, count in Counter((it.site, it.title) for it in listed).items() if count > 1] == []
    assert all(it.title and 0 < it.confidence <= 1 and in_japanese(it.reason) != it.reason for it in listed)
    for node in nodes:
        assert node.label
        assert node.pages
        assert len({child.label.casefold() for child in node.children}) == len(node.children)
        assert node.kind == "topic" or not node.children


def test_every_reason_has_a_japanese_wording_with_the_same_blanks():
    assert {reason: JAPANESE[reason].count("{}") for reason in Reason} == {it: it.count("{}") for it in Reason}


def test_nearest_rows_are_those_of_the_full_product():
    matrix = sparse.random_array((60, 40), density=0.2, format="csr", rng=np.random.default_rng(1))
    products = (matrix @ matrix.T).toarray()
    for row, found in zip(products, nearest(matrix, matrix, 5, 0.1), strict=True):
        assert list(found) == [column for column in np.argsort(-row)[:5] if row[column] >= 0.1]
