"""What holds for any sequence of edits."""

import json
import random

import msgspec
import pytest

from analysis.directory import walk
from analysis.edits.apply import apply_edits
from tests.support.editing import Result, name_of, sample, write_edits

PAGES = sorted(Result(sample()).everything)
TOPICS = [f"[#{node.id}]" for node, _ in walk(sample().roots)] + ["/", "Made", "Articles", "Gone", "About / Made"]


def url(name):
    return f"https://{name[0]}.example{name[1:]}"


def random_file(chance, hiding):
    def topic():
        return chance.choice(TOPICS)

    def page():
        return url(chance.choice(PAGES))

    makers = [
        lambda: {"rename": topic(), "to": chance.choice(["Made", "Articles", "News"])},
        lambda: {"merge": topic(), "into": topic()},
        lambda: {"graft": topic(), "onto": topic()},
        lambda: {"move": topic(), chance.choice(["to", "before", "after"]): topic()},
        lambda: {"create": "Made", chance.choice(["under", "before"]): topic()},
        lambda: {chance.choice(["move", "list", "keep", "add"]): page(), "to": topic()},
        lambda: {"unlist": page(), "from": topic()},
        *[lambda: {chance.choice(["hide", "show"]): chance.choice([topic, page])()}] * hiding,
    ]
    return {
        "categories": chance.sample(
            ["History", {"Made": ["About"]}, {"Articles": ["News", "Top"]}], chance.randrange(3)
        ),
        "rules": [{"file": chance.choice(["/news/**", "*.pdf"]), "under": topic()} for _ in range(chance.randrange(3))],
        "edits": [chance.choice(makers)() for _ in range(chance.randrange(16))],
    }


@pytest.mark.parametrize("seed", range(8))
def test_rearranging_loses_no_page_and_keeps_a_tree(tmp_path, seed):
    chance, draft = random.Random(seed), sample()
    for _ in range(40):
        write_edits(tmp_path, text := json.dumps(random_file(chance, hiding=0)))
        result = Result(apply_edits(draft, tmp_path).directory)
        nodes = [node for node, _ in walk(result.directory.roots)]
        filed = {name_of(entry) for node in nodes for entry in node.pages}
        assert result.everything == set(PAGES), text
        assert filed.isdisjoint(result.unfiled.split()), text
        assert len({node.id for node in nodes}) == len(nodes) and len(result.directory.roots) <= 1, text
        assert all(len(set(map(name_of, node.pages))) == len(node.pages) for node in nodes), text
        assert msgspec.json.encode(apply_edits(sample(), tmp_path).directory) == msgspec.json.encode(result.directory)
    assert draft == sample()


@pytest.mark.parametrize("seed", range(8))
def test_only_show_brings_a_hidden_page_back(tmp_path, seed):
    chance = random.Random(seed)
    for _ in range(40):
        file, hidden = random_file(chance, hiding=2), chance.choice(PAGES[3:])
        file["edits"] = [edit for edit in file["edits"] if edit.get("show") != url(hidden)]
        file["edits"].insert(chance.randint(0, len(file["edits"])), {"hide": url(hidden)})
        write_edits(tmp_path, text := json.dumps(file))
        assert hidden not in Result(apply_edits(sample(), tmp_path).directory).everything, text
