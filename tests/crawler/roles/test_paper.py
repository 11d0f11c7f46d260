import pytest

from crawler.roles.choose import classifier
from crawler.roles.keywords import keyword_lists
from crawler.roles.labels import Label
from tests.support.anchors import verdicts
from tests.support.web import html

PAPER = classifier("paper", None)
TARGET = html("札幌の地図", body="北海道大学 English 2 ホーム")


@pytest.mark.parametrize(
    ("text", "href", "roles"),
    [
        ("HOME", "/empty.html", "top"),
        ("次へ", "/empty.html", "navigation"),
        ("トップへ戻る", "/empty.html", "top+navigation"),
        ("デスクトップ", "/empty.html", "other"),  # keywords match whole morphemes
        ("地図", "/a.html", "function"),
        ("地図", "/empty.html", "other"),
        ("English", "/empty.html", "relation"),
        ("English", "/en/a.html", "content"),  # another folder, so only the words in the target are left
        ("2", "/a.html", "index"),
        ("<1>", "/a.html", "navigation+index"),  # the confusion of the paper's section 4.3
        ("https://other.example/x", "https://other.example/x", "url"),
        ("https://other.example/x", "https://other.example/y", "other"),
        ("北海道大学", "/a.html", "content"),
        ("北海道大学ホーム", "/a.html", "content+top"),
        ("北海道大学", "https://other.example/", "other"),  # never fetched
    ],
)
def test_table_4(text, href, roles):
    pages = {"/": html("Top", (href, text.replace("<", "&lt;"))), "/a.html": TARGET, "/en/a.html": TARGET}
    assert "+".join(verdicts(PAPER, {**pages, "/empty.html": html("無")})[text].roles) == roles


def test_keyword_lists_hold_words_seen_ten_times_and_whole_relation_texts():
    rows = [("会場の地図", "function", 6), ("地図", "function", 4), ("次へ", "navigation", 10), ("1", "index", 9)]
    labels = [Label(text, frozenset({role})) for text, role, count in rows for _ in range(count)]
    assert keyword_lists([*labels, Label("Text-only version", frozenset({"relation"}))]) == {
        "top": ["トップ", "top", "HOME", "ホーム"],
        "relation": ["text-only version"],
        "function": ["地図"],
        "navigation": ["次"],
        "index": [],
    }
