"""Saving: the file stays as people wrote it, and nobody's change is lost."""

import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from analysis.edits.write import Conflict, Step
from crawler.errors import MokujiError
from mokuji.editor.workspace import Workspace
from tests.support.editing import built, write_edits

BY_HAND = """\
# Ours.
format: 1

edits:
    # Agreed in April.
    - rename: Access   # too vague
      to: 'Map'

    - hide: [Topics, History]  # for now

# The end.
"""
FILES = [
    BY_HAND,
    "",
    "# only a comment",
    "edits: [] # none yet\nrules:\n",
    "--- # first\nrules:\n- hide: /x # one\n-\n  # inside\n  hide: >\n    /y\nedits:\n- {hide: News} # two\n...\n",
    '{"edits": [{"hide": "News"}]} # JSON',
    "  Edits:\n  - hide:\n    - News # a\n    # b\n    - About\n  categories:\n  - A: # c\n    - B",
]
LABELS = [
    "ニュース",
    "a: b",
    "#1",
    "x # y",
    "no",
    "007",
    "*",
    "- x",
    "'\"",
    "[#id]",
    "<b>",
    "😀",
    "a\u2028b",
    "\x07",
    "\\",
]


def appended(**item):
    return [Step(section="edits", insert=item)]


@pytest.fixture
def file(tmp_path):
    built(tmp_path, BY_HAND)
    return tmp_path / "edits.yaml"


def test_an_edit_adds_its_own_lines_and_undo_restores_every_byte(file):
    workspace = Workspace(file.parent)
    inverse = workspace.change(appended(move="Map", to="About"))
    assert file.read_text() == BY_HAND.replace("for now\n", "for now\n    - move: Map\n      to: About\n")
    workspace.change(inverse, undoing=True)
    assert file.read_text() == BY_HAND


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("text", FILES)
def test_any_changes_keep_the_comments_and_can_be_undone(file, text, seed):
    def items():
        loaded = yaml.load(file.read_text(), yaml.BaseLoader) or {}
        return {name.lower(): value for name, value in loaded.items() if value and name != "format"}

    file.write_text(text)
    chance, workspace, undo = random.Random(seed), Workspace(file.parent), []
    for _ in range(10):
        before, label = items(), chance.choice(LABELS)
        section = chance.choice(["edits", "rules", "categories"])
        new = {"edits": {"rename": "[#top]", "to": label}, "rules": {"hide": f"/{label}"}, "categories": label}[section]
        wanted = list(before.get(section, []))
        index = chance.randint(0, len(wanted))
        old = wanted.pop(index) if index < len(wanted) and chance.random() < 0.6 else None
        new = None if old and chance.random() < 0.5 else new
        wanted[index:index] = [new] if new else []
        undo.append((before, workspace.change([Step(section=section, index=index, remove=old, insert=new)])))
        assert items().get(section, []) == wanted
    for before, inverse in reversed(undo):
        workspace.change(inverse, undoing=True)
        assert items() == before
    assert all(comment in file.read_text() for comment in re.findall("# .*", text))


def test_line_ends_permissions_and_a_link_into_a_repository_are_kept(file):
    kept = file.with_name("in-git.yaml")
    kept.write_bytes(BY_HAND.replace("\n", "\r\n").encode())
    kept.chmod(0o640)
    file.unlink()
    file.symlink_to(kept)
    Workspace(file.parent).change(appended(hide="News"))
    assert file.is_symlink() and kept.stat().st_mode & 0o777 == 0o640
    assert b"- hide: News\r\n" in kept.read_bytes() and b"\n" not in kept.read_bytes().replace(b"\r\n", b"")


def test_two_editors_at_once_lose_nothing(file):
    def create(number):
        editors[number % 2].change(appended(create=f"Topic {number}"))

    editors = [Workspace(file.parent), Workspace(file.parent)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(create, range(20)))
    assert sorted(map(int, re.findall(r"Topic (\d+)", file.read_text()))) == list(range(20))


def test_undo_takes_back_only_its_own_edit(file):
    one, other = Workspace(file.parent), Workspace(file.parent)
    inverse = one.change(appended(create="Mine"))
    other.change([Step(section="edits", index=0, insert={"create": "Theirs"})])
    one.change(inverse, undoing=True)
    assert "Theirs" in file.read_text() and "Mine" not in file.read_text()
    with pytest.raises(Conflict, match="changed or removed elsewhere"):
        one.change(inverse, undoing=True)


def test_an_edit_that_another_builds_on_is_not_undone(file):
    workspace = Workspace(file.parent)
    inverse = workspace.change(appended(create="Mine"))
    workspace.change(appended(move="News", to="Mine"))
    with pytest.raises(Conflict, match="there is no topic Mine"):
        workspace.change(inverse, undoing=True)


@pytest.mark.parametrize("item", [{"move": "About", "to": "History"}, {"rename": "News", "to": " "}, {"x": 1}, []])
def test_a_change_is_saved_whole_or_not_at_all(file, item):
    with pytest.raises(MokujiError):
        Workspace(file.parent).change([*appended(hide="News"), Step(section="edits", insert=item)])
    assert file.read_text() == BY_HAND


def test_a_file_with_a_mistake_is_never_overwritten(file):
    workspace = Workspace(file.parent)
    write_edits(file.parent, broken := BY_HAND + "oops")
    with pytest.raises(MokujiError, match="line 12"):
        workspace.change(appended(hide="News"))
    assert file.read_text() == broken
