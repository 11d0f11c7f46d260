import random
import subprocess
import sys

import pytest

from crawler.roles.choose import classifier
from crawler.roles.model import EXCLUSIVE
from tests.support.anchors import verdicts
from tests.support.web import PROJECT, html

MODEL = classifier(None, None)
CASES = {
    "content": "Yahoo! JAPAN|熊本大学|Twitter|九州大学ホームページ|Tuning the Query Cache"
    "|socket.bind()|Back pain|老人ホーム ひなた",
    "function": "アクセス|Call for Papers|申込フォーム|slides|2017年度 卒業論文|Program 2020|トップメッセージ|Links",
    "relation": "English|日本語|PDF|[bib]|DOI|テキスト版|旧サイト|公式サイト|View page source",
    "top": "HOME|トップページ|Main page|🏠 Home|ホームへ",
    "navigation": "戻る|前の記事|こちら|詳しく見る|here|Read more →|«",
    "index": "6|あ行|2014|2013年度|2024年03月|第17回|3.8.1|Page002",
    "url": "https://example.org/home|www.example.net|URL: https://example.net/a|https://example.net/ (外部サイト)",
    "other": "image|logo|IMG_0815.jpg|18歳未満|{{ link.title }}",
    "top+navigation": "トップへ戻る|Back to home",
    "function+navigation": "お問い合わせはこちら|イベント一覧へ戻る|Back to publications",
    "content+navigation": "Next: Installing on Solaris|次の記事 琵琶湖を一周した",
    "content+top": "熊本大学トップ",
}


def roles_of(text):
    return "+".join(MODEL.judge_text(text).roles)


@pytest.mark.parametrize(("text", "roles"), [(text, roles) for roles, row in CASES.items() for text in row.split("|")])
def test_a_text_gets_its_roles(text, roles):
    assert roles_of(text) == roles


@pytest.mark.parametrize(
    ("roles", "variants"),
    [
        ("function", "ｱｸｾｽ|あくせす|ＡＣＣＥＳＳ|access|交通案内|» アクセス|Accessアクセス"),
        ("function", "お問合わせ|おといあわせ|御問合せ|会 社 概 要|Galleryギャラリー"),
        ("top", "ﾄｯﾌﾟ|ｈｏｍｅ|H O M E|Homeホーム|トップ Top"),
        ("navigation", "Next 次へ|戻る Back|ＮＥＸＴ"),
    ],
)
def test_variants_and_two_language_labels_get_the_same_roles(roles, variants):
    assert {text: roles_of(text) for text in variants.split("|")} == dict.fromkeys(variants.split("|"), roles)


def test_neighbours_settle_a_doubtful_text():
    menu = html("Top", *((f"/{n}.html", text) for n, text in enumerate(["会社概要", "採用情報", "リンク", "地図"])))
    prose = '<p>この催しの詳しい内容と申し込みの方法は、主催者が用意した<a href="https://x.example/a">リンク</a>先にあります。'
    assert verdicts(MODEL, {"/": f"<nav>{menu}</nav>"})["リンク"].roles == ("function",)
    assert verdicts(MODEL, {"/": prose})["リンク"].roles == ("navigation",)


def test_a_tag_is_a_section_whatever_it_is_named_after():
    assert verdicts(MODEL, {"/": html("Top", ("/tags/haskell/", "Haskell"))})["Haskell"].roles == ("function",)
    assert verdicts(MODEL, {"/": html("Top", ("https://haskell.example/", "Haskell"))})["Haskell"].roles == ("content",)


def test_codes_in_a_run_are_an_index():
    run = html("Top", *((f"/QZ{n}.pdf", f"QZ{n}") for n in range(101, 107)))
    assert verdicts(MODEL, {"/": run})["QZ103"].roles == ("index",)
    assert verdicts(MODEL, {"/": html("Top", ("/products/a.html", "QZ103"))})["QZ103"].roles == ("content",)


def test_a_frame_has_no_roles():
    assert [v.roles for v in verdicts(MODEL, {"/": '<frameset><frame src="a.html"></frameset>'}).values()] == [()]


def test_any_text_gets_an_allowed_set_with_a_confidence_and_a_short_reason():
    pieces = [*"|".join(CASES.values()).split("|"), *" 　\x00\ud800()[.:_-/²٣½İ", "ア" * 3000, "1." * 3000]
    chance = random.Random(3)
    for _ in range(1500):
        verdict = MODEL.judge_text("".join(chance.choices(pieces, k=chance.randrange(5))))
        assert verdict.roles
        assert len(set(verdict.roles).intersection(EXCLUSIVE)) <= 1
        assert 0 < verdict.confidence <= 1
        assert 0 < len(verdict.reason) < 150


def test_a_crawl_gives_the_same_verdicts_in_any_order():
    texts = "|".join(CASES.values()).split("|")
    chance = random.Random(5)
    keys = ["/", *(f"/{n}.html" for n in range(12))]
    pages = [(key, html("Lab", *((chance.choice(keys), text) for text in chance.sample(texts, 20)))) for key in keys]
    first, second = (verdicts(classifier(None, None), dict(order)) for order in (pages, pages[::-1]))
    assert len(first) == 20
    assert first == second


def test_judging_loads_no_numeric_library():
    script = (
        "import sys; from crawler.roles.choose import classifier; classifier(None, None).judge_text('地図');"
        "print(sorted({'numpy', 'scipy', 'sklearn'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=PROJECT, text=True) == "[]\n"
