import pytest

from crawler.roles.cues import take_apart


@pytest.mark.parametrize(
    ("text", "label", "direction", "top"),
    [
        ("ニュース一覧へ戻る", "ニュース一覧", "へ戻る", ""),
        ("トップページに戻る", "", "に戻る", "トップページ"),
        ("next: installing on windows", "installing on windows", "next:", ""),
        ("こちらの手順書をご覧ください。", "手順書", "こちらの", ""),
        ("採用のトップ", "採用", "", "トップ"),
        ("homeホーム", "", "", "homeホーム"),
        ("» 会社概要へ", "会社概要", "", ""),
        ("申込書(pdf:120kb)", "申込書", "", ""),
        ("2020.04.01 移転しました", "移転しました", "", ""),
        ("3.2. limits", "limits", "", ""),
        ("laptop", "laptop", "", ""),
        ("backend", "backend", "", ""),
    ],
)
def test_a_text_is_taken_apart(text, label, direction, top):
    assert take_apart(text)[:3] == (label, direction, top)
