"""Looking names up in the shipped lexicon."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analysis.topics.lexicon import Lexicon, load_lexicon


def found(matches):
    return {match.section.id: match.core for match in matches}


SPELLINGS = {
    "contact": [
        "お問い合わせ",
        "お問合せ",
        "問合わせ",
        "御問い合せ",
        "おといあわせ",
        "ＣＯＮＴＡＣＴ　ＵＳ",
        "contact_us.php",
    ],
    "greeting": ["ご挨拶", "ごあいさつ", "御挨拶", "店主あいさつ", "goaisatu.html", "Message from the Dean"],
    "access": ["ｱｸｾｽ", "あくせす", "■ 交通のご案内 ≫", "アクセスについて", "kotsu", "koutuu", "kōtsū"],
    "news": ["お知らせ一覧", "2024年のお知らせ", "What’s New!", "whatsnew", "news2.html"],
    "admissions": ["令和6年度 入試情報", "受験生のみなさまへ", "受験生向け", "入学を希望する方へ", "Admission"],
    "history": ["沿　革", "当社の沿革", "Our History"],
    "publications": ["Publication", "List of Publications", "研究業績一覧"],
    "annual-meeting": ["第12回 全国大会のご案内", "3rd Annual Meeting"],
}


@pytest.mark.parametrize(("section", "name"), [(s, name) for s, names in SPELLINGS.items() for name in names])
def test_spelling_and_trimmings_are_ignored(section, name):
    assert found(load_lexicon().lookup(name))[section] is True


@pytest.mark.parametrize("name", ["", " ", "→", "2024", "こちら", "戻る", "一覧", "知る人", "量子計算", "page01.html"])
def test_what_names_no_section_finds_none(name):
    assert load_lexicon().lookup_within(name) == ()


@pytest.mark.parametrize(
    ("name", "section"),
    [
        ("会社案内", "company"),
        ("会社概要", "outline"),
        ("市長あいさつ", "mayor"),
        ("家庭ごみ", "waste"),
        ("知らせ", "news"),
    ],
)
def test_near_names_stay_apart(name, section):
    assert [match.section.id for match in load_lexicon().lookup(name) if match.core] == [section]


def test_one_kanji_does_not_join_two_words():
    assert "news" not in found(load_lexicon().lookup("知る"))


def test_every_candidate_is_offered_with_core_ones_first():
    lexicon = load_lexicon()
    assert found(lexicon.lookup("募集要項")) == {
        "job-requirements": True,
        "application-guide": True,
        "event-rules": False,
    }
    staff = lexicon.lookup("スタッフ")
    assert (staff[0].section.id, staff[0].core) == ("members", True)
    assert found(staff)["committee"] is False


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("沿革・組織図", {"history": True, "organization": True}),
        ("沿革Enkaku", {"history": True}),
        ("Sitemap & Links", {"sitemap": True, "links": True}),
        ("青葉研究室の沿革", {"history": False}),
        ("History of the Lab", {"history": False}),
        ("About Mokuji", {"about": False}),
        ("prehistory", {}),
    ],
)
def test_longer_names_are_read_by_their_parts_or_their_end(name, expected):
    assert load_lexicon().lookup(name) == ()
    assert found(load_lexicon().lookup_within(name)) == expected


def test_every_shipped_name_finds_its_section():
    lexicon = load_lexicon()
    for section in lexicon:
        assert all(found(lexicon.lookup(name))[section.id] for name in section.names), section.id
        assert all(section.id in found(lexicon.lookup(name)) for name in section.loose), section.id


def test_sections_know_their_place_and_their_entries():
    sections = load_lexicon().sections
    assert sections["history"].parents == ("company", "about")
    assert sections["history"].entries is None
    assert sections["news"].entries.text("en") == "News articles"
    assert (sections["news"].field, sections["inpatients"].field) == ("", "health")


def test_an_empty_lexicon_finds_nothing():
    assert Lexicon({}).lookup_within("沿革") == ()


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from(["沿革", "news", "の", "・", " ", "一覧", "about "]) | st.text(max_size=3)).map("".join)
)
def test_any_text_gives_each_section_once_with_core_ones_first(name):
    matches = load_lexicon().lookup_within(name)
    assert len(found(matches)) == len(matches)
    assert list(matches) == sorted(matches, key=lambda match: not match.core)


def test_looking_up_needs_no_heavy_library():
    script = (
        "import sys; from analysis.topics.lexicon import load_lexicon; load_lexicon().lookup_within('研究室の沿革');"
        "print(sorted({'fugashi', 'numpy', 'scrapy'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
