import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from crawler.words import Morpheme, fold, has_japanese, morphemes, nouns


def test_a_morpheme_carries_its_part_of_speech_lemma_and_source():
    assert morphemes("コンピュータの")[0] == Morpheme(
        "コンピュータ", "名詞", "普通名詞", "コンピューター", "computer", "コンピューター"
    )


def test_an_unknown_word_is_its_own_lemma():
    assert [(m.lemma, m.reading) for m in morphemes("Mokuji")] == [("Mokuji", "")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("入試の情報", ("入試", "情報")),
        ("ＦＡＱ", ("faq",)),
        ("ｱｸｾｽ", ("アクセス",)),
        ("戻る", ()),
        ("入試\0情報\ud800教員", ("入試", "情報", "教員")),
    ],
)
def test_nouns(text, expected):
    assert nouns(text) == expected


def test_fold_evens_out_width_case_kana_and_spaces():
    assert fold(" ｱｸｾｽ\u3000 Ｍａ\u200bp ") == "あくせす map"


def test_has_japanese():
    assert [has_japanese(text) for text in ("沿革", "ｱｸｾｽ", "Café · menu")] == [True, True, False]


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(exclude_categories=())))
@example("あ" * 3000 + "a" * 3000)
def test_no_string_fails_or_loses_a_letter(text):
    letters = "".join(m.surface for m in morphemes(text))
    assert list(filter(str.isalnum, letters)) == list(filter(str.isalnum, text))
