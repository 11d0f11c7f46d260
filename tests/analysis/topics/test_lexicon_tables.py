"""What the shipped tables must hold, in every field."""

from pathlib import Path

import pytest

from analysis.topics.lexicon import SHIPPED, load_lexicon
from analysis.topics.senses import Senses
from analysis.topics.terms import name

MANUAL = (Path(__file__).parents[3] / "docs" / "lexicon.md").read_text(encoding="utf-8")

MENUS = {
    "join": ["入部案内", "新歓イベント", "団員募集", "会員手続き", "Auditions"],
    "calendar": ["活動スケジュール", "年間の行事", "Diary Dates"],
    "past-concerts": ["過去公演", "定期演奏会の記録", "Past Productions"],
    "match-results": ["戦績", "個人成績", "Results"],
    "back-issues": ["バックナンバー", "総目次", "All Issues"],
    "about-me": ["自己紹介", "プロフィール", "About Me"],
    "lessons": ["コース紹介", "クラス紹介", "Private Lessons"],
    "course-labs": ["Labs", "Recitations"],
    "notes": ["ご来場の注意", "ご注意"],
    "beliefs": ["Doctrine", "Statement of Faith"],
    "bugs": ["Issue Tracking", "Reporting Bugs"],
}


@pytest.mark.parametrize(("section", "label"), [(s, label) for s, labels in MENUS.items() for label in labels])
def test_usual_menu_wordings_mean_their_section(section, label):
    assert section in [match.section.id for match in load_lexicon().lookup(label) if match.core]


@pytest.mark.parametrize(
    ("label", "wrong"),
    [("Travel Policy", "public-safety"), ("鑑賞会", "about"), ("Role Play", "join")],
)
def test_a_short_word_does_not_pull_names_into_another_field(label, wrong):
    assert Senses(load_lexicon()).of(name(label)).get(wrong, 0) < 0.3


def test_no_section_is_related_to_itself():
    assert [it.id for it in load_lexicon() if it.id in it.like + it.among] == []


def test_a_sections_entries_are_labelled_apart_from_it():
    assert [it.id for it in load_lexicon() if it.entries and set(it.entries) & set(it.label)] == []


def test_the_manual_lists_the_tables_and_counts_their_contents():
    sections = list(load_lexicon())
    names = sum(len(it.names) + len(it.loose) for it in sections)
    assert [path.name for path in SHIPPED.glob("*.csv") if f"`{path.name}`" not in MANUAL] == []
    assert f"about {round(len(sections), -1)} sections and {round(names, -3):,} names" in MANUAL
