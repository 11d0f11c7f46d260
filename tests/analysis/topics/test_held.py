import pytest

from analysis.topics.reasons import Reason
from tests.analysis.topics.sketches import built, by_key, entries, outline, site

MENU = {"/about.html": "概要", "/access.html": "アクセス"}
PEOPLE = ["山田太郎", "佐藤花子", "鈴木一郎", "高橋健太"]


def rows(names, prefix):
    return "".join(f"<p>{name} {prefix}-0000-000{number}</p>" for number, name in enumerate(names))


@pytest.mark.parametrize(
    ("name", "body", "held"),
    [
        ("サービス", "<p>ここに説明を入れます。サンプルテキスト。</p>", Reason.TEMPLATE),
        ("Services", "<p>Lorem ipsum dolor sit amet.</p>", Reason.TEMPLATE),
        ("Hello world!", "<p>Welcome.</p>", Reason.TEMPLATE),
        ("会員専用ページ", "", Reason.PRIVATE),
        ("連絡先（研究室専用）", "", Reason.PRIVATE),
        ("Members only", "", Reason.PRIVATE),
        ("資料", "<p>このページは関係者限定です。</p>", Reason.PRIVATE),
        ("資料", '<input type="password">', Reason.PRIVATE),
        ("名簿", rows(PEOPLE, "090"), Reason.ROSTER),
        ("連絡先", rows(PEOPLE, "090"), Reason.ROSTER),
        ("会員名簿", rows(["青葉医院", "若葉病院", "紅葉クリニック"], "03"), ""),
        ("メンバー", "".join(f"<p>{name}</p>" for name in PEOPLE), ""),
        ("入会案内", "<p>入会すると会員専用ページを使えます。</p>", ""),
        ("Typography", "<p>Lorem ipsum is filler.</p>" + "<p>Printers have long set sample type.</p>" * 5, ""),
    ],
)
def test_what_is_held(name, body, held):
    assert by_key(site(MENU | {"/x.html": name}, bodies={"/x.html": body}))["/x.html"].held == held


def test_what_only_a_members_page_leads_to_is_held_too():
    pages = by_key(site(MENU | {"/in.html": "部外秘"}, {"/in.html": {"/minutes.html": "議事録"}}))
    assert pages["/minutes.html"].held == Reason.PRIVATE


def test_a_home_page_is_never_held():
    assert by_key(site(MENU, bodies={"/": "<p>Lorem ipsum dolor sit amet.</p>"}))["/"].held == ""


def test_a_held_page_is_filed_but_gives_no_label_or_reason_its_words():
    dummy = site({"/s/": "極秘サービス"}, {"/s/": {"/s/a.html": "清掃"}}, {"/s/": "<p>ダミーテキスト</p>"})
    dummy["/"] += '<a href="/s/a.html">清掃</a>'
    directory = built(dummy, *(site({"/s/": "サービス"}) for _ in range(2)))
    found = entries(directory)
    assert "0/s/" in outline(directory)["サービス"]
    assert found["0/s/"].held == Reason.TEMPLATE
    assert not any("極秘" in entry.reason for entry in found.values() if not entry.held)


def test_held_pages_alone_make_no_topic():
    assert list(outline(built(*(site({"/in.html": "会員専用"}) for _ in range(3))))) == [""]
