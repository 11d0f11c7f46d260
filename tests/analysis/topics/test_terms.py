import pytest

from analysis.topics.terms import core, language_of, sound, sounds, terms


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("アクセス", "Access"),
        ("お問い合わせ", "問合せ"),
        ("会社案内", "会社情報"),
        ("Organising Committees", "organizing committee"),
        ("メンバー一覧", "List of members"),
    ],
)
def test_spellings_of_one_name_have_one_core(one, other):
    assert core(terms(one)) == core(terms(other)) != ()


def test_different_names_keep_apart():
    assert core(terms("会社概要")) != core(terms("会社情報"))


@pytest.mark.parametrize(
    ("name", "slug"), [("概要", "gaiyou"), ("概要", "gaiyo"), ("沿革", "enkaku"), ("施設", "shisetsu")]
)
def test_a_name_sounds_like_its_romaji(name, slug):
    assert sound(slug) in sounds(name)


@pytest.mark.parametrize(
    ("text", "language"), [("Python と Rust の話", "ja"), ("About our lab", "en"), ("研究所简介" * 20, "zh")]
)
def test_languages(text, language):
    assert language_of(text) == language
