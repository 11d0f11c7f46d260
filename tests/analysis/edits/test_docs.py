"""The examples of docs/editing.md."""

import re
from itertools import pairwise

import pytest

from analysis.directory import walk
from analysis.edits.outline import read_categories
from analysis.edits.read import GRAMMAR, edits_in
from tests.support.editing import built
from tests.support.web import PROJECT

PAGE = (PROJECT / "docs" / "editing.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)
EXAMPLES = [(edits, tree) for (kind, edits), (_, tree) in pairwise([("yaml", ""), *BLOCKS]) if kind == "yaml"]


@pytest.mark.parametrize(("edits", "tree"), EXAMPLES, ids=["draft", "edits", "rules", "categories"])
def test_each_file_gives_the_tree_shown_below_it(tmp_path, edits, tree):
    result = built(tmp_path, edits)
    nodes = walk(result.directory.roots[0].children)
    assert "".join(f"{'  ' * len(above)}{node.label} ({len(node.pages)})\n" for node, above in nodes) == tree
    assert result.problems == []


@pytest.mark.parametrize("suffix", ["txt", "csv"])
def test_the_outline_and_the_table_give_the_categories_of_the_example(tmp_path, suffix):
    (file := tmp_path / f"categories.{suffix}").write_text(dict(BLOCKS)[suffix], encoding="utf-8")
    assert read_categories(file) == edits_in(EXAMPLES[-1][0], tmp_path).categories


def test_every_verb_is_in_a_table():
    subjects = " ".join(re.findall(r"^\| ([^|]+) \|", PAGE, re.MULTILINE))
    assert [verb for verbs in GRAMMAR.values() for verb in verbs if f"`{verb}`" not in subjects] == []
