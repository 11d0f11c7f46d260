"""The user's own table, in the output folder."""

import re
from pathlib import Path

import pytest

from analysis.topics.lexicon import Label, Section, load_lexicon
from crawler.errors import UsageError

MANUAL = (Path(__file__).parents[3] / "docs" / "lexicon.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```csv\n(.*?)```", MANUAL, re.DOTALL)[1]


def load(folder, text, name="lexicon.csv", encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return load_lexicon(folder)


def test_the_manuals_example_adds_a_section_and_a_name(tmp_path):
    lexicon = load(tmp_path, EXAMPLE)
    assert lexicon.sections["science-cafe"] == Section(
        id="science-cafe",
        field="",
        label=Label("サイエンスカフェ", "Science cafe"),
        parents=("outreach", "events"),
        like=("public-lectures",),
        entries=Label("各回の記録", "Past cafes"),
        names=("サイエンスカフェ", "Science cafe", "科学カフェ", "哲学カフェ", "cafe scientifique"),
        loose=("談話室",),
    )
    assert [(match.section.id, match.core) for match in lexicon.lookup("来し方について")] == [("history", True)]
    assert lexicon.sections["history"].parents == ("company", "about")
    assert lexicon.lookup("沿革")[0].section.label.ja == "沿革"
    assert load_lexicon().lookup("来し方") == ()


@pytest.mark.parametrize(
    ("text", "name", "encoding"),
    [
        (EXAMPLE.replace("\n", "\r\n"), "lexicon.csv", "cp932"),
        (EXAMPLE.replace(",", "\t"), "lexicon.txt", "utf-16"),
        (EXAMPLE.replace(",", "\t").replace("|", "｜"), "lexicon.tsv", "utf-8-sig"),
        (
            "私の辞書,,\n\n" + EXAMPLE.replace("科学カフェ|", "科学カフェ、").replace("history", "History"),
            "lexicon.csv",
            "utf-8",
        ),
    ],
)
def test_tables_as_people_save_them(tmp_path, text, name, encoding):
    (clean := tmp_path / "clean").mkdir()
    assert load(tmp_path, text, name, encoding).sections == load(clean, EXAMPLE).sections


@pytest.mark.parametrize("column", ["like", "among"])
def test_a_relation_to_an_unknown_section_is_refused(tmp_path, column):
    with pytest.raises(UsageError, match=f"line 2: in the column {column}, no section has the id 'nwes'.*'news'"):
        load(tmp_path, f"id,{column}\nhistory,nwes\n")


def test_labels_and_parents_replace_the_shipped_ones(tmp_path):
    history = load(tmp_path, "id,ja,under,notes\nhistory,来歴,home,ours\n").sections["history"]
    assert (history.label, history.parents) == (("来歴", "History"), ("home",))
    assert {"沿革", "来歴"} <= set(history.names)


def test_one_label_serves_both_languages(tmp_path):
    section = load(tmp_path, "id,ja,entries\ncats,看板猫,猫たち\n").sections["cats"]
    assert (section.label.en, section.entries.en) == ("看板猫", "猫たち")


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "id,names\n"])
def test_an_empty_table_changes_nothing(tmp_path, text):
    assert load(tmp_path, text).sections == load_lexicon().sections


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("history,来し方\n", "line 1: a header row is needed"),
        ("id,nmes\nhistory,来し方\n", "line 1: no column is called 'nmes' (did you mean 'names'?)"),
        ("id,words\nhistory,来し方\n", "line 1: the header needs, beside id, some of ja, en"),
        ("id,names\n,来し方\n", "line 2: the first row needs an id"),
        ("id,names\n\n# ours\nhistroy,来し方\n", "line 4: no section has the id 'histroy' (did you mean 'history'?)"),
        ("id,names\nhistory,来し方,足跡\n", "line 2: more cells than the header has"),
        (
            "id,ja,under\ncats,猫,沿革\n",
            "line 2: in the column under, no section has the id '沿革' (did you mean 'history'?)",
        ),
        ("id,under\nnews,home\nabout,history\n", "line 3: a section cannot stand under itself"),
        ("id,under\nnews,news\n", "line 2: a section cannot stand under itself: 'news' under 'news'"),
        ("id,ja\ncats,猫|ねこ\n", "line 2: ja and en take one label each"),
        ("id,entries\nnews,a|b|c\n", "line 2: entries takes one label, or two"),
        ("id,names\nnews,???\n", "line 2: the name '???' has no letters"),
        ("id,names\nnews," + "長" * 201, "line 2: a name is longer than 200 characters"),
        (
            "id,names\nnews," + "|".join(f"n{n}" for n in range(2001)),
            "line 2: the section 'news' has more than the limit",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_gets_one_line_with_its_place(tmp_path, text, message):
    with pytest.raises(UsageError) as error:
        load(tmp_path, text)
    assert str(error.value).startswith(f"{tmp_path / 'lexicon.csv'}, {message}")
    assert "\n" not in str(error.value)
