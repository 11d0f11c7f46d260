"""What describing one site finds: names, titles, parents, articles, parts, and pages set aside."""

import pytest

from analysis.topics.reasons import Reason
from tests.analysis.topics.sketches import by_key, described, links, site

MENU = {"/about/": "会社案内", "/news/": "お知らせ", "/access.html": "アクセス", "/contact.html": "お問い合わせ"}
PROSE = "<p>" + "当社は地域の皆さまに支えられて事業を続けてきました。" * 5 + "</p>"


def parents(pages):
    found = described(pages).pages
    return {page.key: found[page.parent].key for page in found if page.parent >= 0}


@pytest.mark.parametrize("title", ["{page} | {site}", "{site} - {page}", "{site}", "無題ドキュメント"])
def test_titles_tell_pages_apart_whatever_the_title_tag_says(title):
    pages = by_key(site(MENU, name="青葉工業", title=title))
    assert {key: pages[key].title for key in MENU} == MENU


def test_a_title_that_disagrees_with_every_other_name_gives_way():
    pages = site(MENU)
    pages["/access.html"] = pages["/access.html"].replace("<title>アクセス", "<title>新規ページ")
    assert by_key(pages)["/access.html"].title == "アクセス"


def test_pages_of_one_name_are_told_apart_by_their_parents():
    lists = {"/about/": {"/about/faq.html": "よくある質問"}, "/news/": {"/news/faq.html": "よくある質問"}}
    pages = by_key(site(MENU, lists))
    assert pages["/about/faq.html"].title == "よくある質問 (会社案内)"
    assert pages["/news/faq.html"].title == "よくある質問 (お知らせ)"


def test_links_that_name_nothing_are_no_names():
    pointing = '<a href="/access.html">こちら</a> <a href="/access.html">戻る</a>'
    pages = by_key(site(MENU, bodies={"/about/": pointing}))
    assert [name.text for name in pages["/access.html"].names] == ["アクセス"]


def test_a_jump_menu_names_its_pages():
    jump = '<select onchange="location.href=this.value"><option value="/p1.html">沿革</option></select>'
    assert by_key({"/": jump, "/p1.html": "<p>創業</p>"})["/p1.html"].title == "沿革"


def test_parents_come_from_folders_breadcrumbs_menus_and_lists():
    trail = '<p class="breadcrumb"><a href="/">HOME</a> > <a href="/about/">会社案内</a> > 沿革</p>'
    lists = {"/": {"/about/x.html": "理念", "/h.html": "沿革", "/p.html": "駐車場"}, "/news/": {"/open.html": "開店"}}
    nested = f'<nav><ul><li><a href="/access.html">アクセス</a>{links({"/p.html": "駐車場"})}</li></ul></nav>'
    found = parents(site(MENU, lists, {"/h.html": trail, "/": nested}))
    assert [found[key] for key in ("/about/x.html", "/h.html", "/p.html", "/open.html", "/news/")] == [
        "/about/",
        "/about/",
        "/access.html",
        "/news/",
        "/",
    ]


def test_a_link_inside_a_sentence_makes_no_parent():
    sentence = f'<p>{"詳しい事情は長くなりますが、" * 6}<a href="/far.html">遠方の方へ</a>をご覧ください。</p>'
    pages = site(MENU, bodies={"/news/": sentence}) | {"/far.html": "<title>遠方の方へ</title>"}
    assert parents(pages)["/far.html"] == "/"


def test_articles_are_dated_by_their_address_or_their_list():
    listed = '<p>令和6年4月1日 <a href="/news/a.html">新しい工場が完成しました</a></p>'
    pages = site(MENU, {"/news/": {"/news/20230105.html": "新年のご挨拶"}}, {"/news/": listed})
    pages = by_key(pages | {"/news/a.html": "<title>新しい工場が完成しました</title>"})
    assert [(pages[key].kind, pages[key].date) for key in ("/news/a.html", "/news/20230105.html", "/access.html")] == [
        ("article", "2024-04-01"),
        ("article", "2023-01-05"),
        ("page", ""),
    ]


@pytest.mark.parametrize(
    ("key", "text", "html", "note"),
    [
        ("/news/page/2/", "2", "<title>お知らせ</title>", Reason.ARCHIVE),
        ("/news/page2.html", "次へ", "<title>お知らせ</title>", Reason.ARCHIVE),
        ("/2024/04/", "2024年4月", "<title>2024年4月</title>", Reason.ARCHIVE),
        ("/tag/factory/", "工場", "<title>工場</title>", Reason.ARCHIVE),
        ("/en/access.html", "English", "<title>Access</title><p>Take the train.</p>", Reason.TRANSLATION),
        ("/news/attachment/x/", "写真", "<title>IMG_1</title>", Reason.PICTURE),
        ("/page2.html", "沿革", "<title>沿革</title>", ""),
        ("/?page=2", "沿革", "<title>沿革</title>", ""),
    ],
)
def test_what_is_set_aside(key, text, html, note):
    page = by_key(site(MENU, {"/news/": {key: text}}) | {key: html})[key]
    assert (page.kind == "aside", page.note) == (bool(note), note)


def test_a_copy_is_set_aside_and_names_its_original():
    pages = site(MENU, {"/news/": {"/copy.html": "交通"}}, {"/access.html": PROSE})
    assert by_key(pages | {"/copy.html": pages["/access.html"]})["/copy.html"].note == Reason.DUPLICATE.of("アクセス")


def test_a_frame_shell_and_its_content_are_one_page_and_menus_none():
    shell = '<title>青葉</title><frameset><frame src="/menu.html"><frame src="{}"></frameset>'
    pages = by_key(
        {
            "/": shell.format("/top.html"),
            "/menu.html": links({"/f1.html": "沿革", "/plain.html": "アクセス"}),
            "/top.html": PROSE,
            "/f1.html": shell.format("/c1.html"),
            "/c1.html": "<title>沿革</title><p>最終更新日 2020年5月7日</p><p>創業から今日までの歩みです。</p>",
            "/plain.html": "<title>アクセス</title>",
        }
    )
    assert sorted(pages) == ["/", "/f1.html", "/plain.html"]
    assert (pages["/f1.html"].title, pages["/f1.html"].date) == ("沿革", "2020-05-07")


def test_sections_and_documents_are_kept_as_parts():
    body = (
        '<h2 id="h">沿革</h2><p>創業</p><h2>所在地</h2><p>駅前</p><h2>空の見出し</h2><h2>資料</h2>'
        '<p>令和7年度 募集要項 <a href="/a.pdf">PDF</a></p><p><a href="/m.pdf">会員名簿</a></p>'
    )
    parts = by_key(site(MENU, bodies={"/about/": body}))["/about/"].parts
    assert [(part.kind, part.key, part.title, part.date) for part in parts if part.title != "資料"] == [
        ("section", "/about/#h", "沿革", ""),
        ("section", "/about/#:~:text=%E6%89%80%E5%9C%A8%E5%9C%B0", "所在地", ""),
        ("document", "/a.pdf", "令和7年度 募集要項", "2025"),
    ]


def test_a_home_pages_own_heading_is_no_section():
    assert by_key({"/": "<title>Aoba</title><h1>Home</h1><p>Welcome.</p>"})["/"].parts == []
