import json
import random

import pytest

from analysis.edits.model import Category
from analysis.edits.outline import outline_of, read_categories, read_outline, steps_to
from analysis.edits.read import edits_in
from analysis.edits.write import revise
from crawler.errors import UsageError

WANTED = "会社\n  沿革\n  Access = map, 地図\nNews / Events\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", WANTED),
        ("a.txt", "# mine\n\n・会社\n\u3000・沿革\n\u3000・Access＝map、地図\n・News / Events"),
        ("a.md", "1. 会社\n    - 沿革\n    - Access = map, 地図\n2. News / Events"),
        ("a.txt", "会社 > 沿革\n会社＞Access = map, 地図\nNews / Events"),
        ("a.txt", "会社\t沿革\t\n\tAccess = map, 地図\t\nNews / Events\t\t\n"),
        ("a.csv", "Our tree\n大分類,中分類,キーワード\n会社,沿革,\n,Access,map、地図\nNews / Events,,"),
        ("a.csv", 'Parent;Name;Words\n会社;沿革\n会社;Access;"map, 地図"\n;News / Events'),
        ("a.tsv", "id\tparent\tlabel\twords\n2\t1\t沿革\n3\t１\tAccess\tmap;地図\n1\t0\t会社\n4\t\tNews / Events"),
    ],
)
def test_categories_are_read_in_the_forms_that_people_keep(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert outline_of(read_categories(tmp_path / name)) == WANTED


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "About,History\n", "no header row names the columns category"),
        ("a.csv", "id,parent,name\n1,,A\n2,7,B", 'line 3: no row has the id "7"'),
        ("a.csv", "parent,name\nB,A\nA,B", 'line 2: "A" is inside itself'),
        ("a.txt", "# nothing\n", "holds no categories"),
        ("a.txt", "A\n" + " > ".join("x" * 21), "line 2: categories are nested more than 20 deep"),
        ("a.txt", "\n".join(map(str, range(5001))), "line 5001: more than the limit of 5,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(UsageError, match=cause):
        read_categories(tmp_path / name)


def random_categories(chance, depth=0):
    labels = ["A", "B", "E=mc2", "x > y", "- dash", "#1", "1. first", "2.5", "a\\b", "・点", "label", "全　角", "no"]
    return [
        Category(
            label=label,
            words=chance.sample(["w", "語"], chance.randrange(3)),
            children=random_categories(chance, depth + 1) if depth < 2 else [],
        )
        for label in chance.sample(labels, chance.randrange(4))
    ]


@pytest.mark.parametrize("seed", range(30))
def test_any_tree_survives_the_outline_and_the_file(tmp_path, seed):
    chance, edits = random.Random(seed), edits_in("", tmp_path)
    for _ in range(3):
        wanted = [*edits.categories[:1], *random_categories(chance)]
        wanted = list({category.label: category for category in wanted}.values())
        assert read_outline(outline_of(wanted)) == wanted
        slots, _ = revise(edits.items, steps_to(wanted, edits.categories, edits.items["categories"]))
        if slots:
            edits = edits_in(json.dumps({"categories": [item for _, item in slots["categories"]]}), tmp_path)
        assert edits.categories == wanted
