"""How sketched groups of sites come out as trees."""

import pytest

from analysis.topics.lexicon import load_lexicon
from analysis.topics.reasons import Reason, in_japanese
from tests.analysis.topics.sketches import built, entries, outline, site


def alike(count, *arguments, **options):
    return [site(*arguments, **options) for _ in range(count)]


def items(section, language="ja"):
    return load_lexicon().sections[section].entries.text(language)


def test_synonyms_romaji_and_english_meet_in_one_topic():
    nameless = {"/": '<title>青葉</title><a href="/enkaku.html"><img src="a.gif"></a>', "/enkaku.html": "<p>創業</p>"}
    named = [site({"/a.html": name}) for name in ("沿革", "あゆみ", "沿革について", "Our story")]
    directory = built(*named, nameless)
    assert outline(directory)["沿革"] == ["0/a.html", "1/a.html", "2/a.html", "3/a.html", "4/enkaku.html"]
    assert entries(directory)["4/enkaku.html"].title == "沿革 (enkaku.html)"


@pytest.mark.parametrize("lexicon", [True, False])
def test_a_topic_that_the_lexicon_lacks_is_found(lexicon):
    names = ["たき火の会", "たき火の会のご案内", "たき火の会"]
    own = ["陶芸", "囲碁", "釣り"]
    sites = [site({f"/p{n}.html": names[n], f"/x{n}.html": own[n]}) for n in range(3)]
    directory = built(*sites, lexicon=lexicon)
    assert outline(directory) == {"": ["0/", "1/", "2/"], "たき火の会": ["0/p0.html", "1/p1.html", "2/p2.html"]}
    assert [(entry.title, entry.reason) for entry in directory.unfiled["1"]] == [("囲碁", Reason.UNSHARED)]


def test_an_ambiguous_name_follows_the_group():
    schools = alike(3, {"/a/": "入試情報", "/b.html": "学費"}, {"/a/": {"/a/y.html": "募集要項"}})
    firms = alike(3, {"/a/": "採用情報", "/b.html": "会社情報"}, {"/a/": {"/a/y.html": "募集要項"}})
    concepts = [built(*group).roots[0].children for group in (schools, firms)]
    assert [[it.concept for top in tops for it in top.children if it.label == "募集要項"] for tops in concepts] == [
        ["application-guide"],
        ["job-requirements"],
    ]


def test_a_rare_part_goes_with_its_whole_and_a_common_one_stands_below_it():
    plain, with_alumni = {"/m.html": "メンバー"}, {"/m.html": "メンバー", "/ob.html": "卒業生"}
    assert "3/ob.html" in outline(built(*alike(3, plain), site(with_alumni)))["メンバー"]
    nested = alike(3, plain, {"/m.html": {"/ob.html": "卒業生"}})
    assert outline(built(*nested, site(plain)))["メンバー > 卒業生"] == ["0/ob.html", "1/ob.html", "2/ob.html"]


def test_like_sections_are_one_only_if_sites_have_either():
    news, blog = {"/n.html": "お知らせ"}, {"/b.html": "ブログ"}
    assert len(outline(built(*alike(4, news), *alike(3, blog)))) == 2
    assert len(outline(built(*alike(4, news | blog)))) == 3


@pytest.mark.parametrize("lexicon", [True, False])
def test_topics_nest_as_the_sites_nest_them(lexicon):
    sites = alike(3, {"/a/": "灯台", "/c.html": "連絡先"}, {"/a/": {"/a/x.html": "霧笛"}})
    assert set(outline(built(*sites, lexicon=lexicon))) == {"", "灯台", "灯台 > 霧笛", "連絡先"}


def test_sites_that_keep_topics_side_by_side_outvote_the_lexicon():
    assert set(outline(built(*alike(4, {"/a.html": "会社情報", "/h.html": "沿革"})))) == {"", "会社情報", "沿革"}


@pytest.mark.parametrize("lexicon", [True, False])
def test_articles_go_below_their_topic_newest_first(lexicon):
    def news(*days):
        listed = {f"/news/{day}.html": f"催し{day}の報告" for day in days} | {"/news/page/2/": "2"}
        return site({"/news/": "お知らせ"}, {"/news/": listed})

    directory = built(news("20230105", "20240301"), news("20231224"), lexicon=lexicon)
    (topic,) = directory.roots[0].children
    (items,) = topic.children
    assert [entry.key for entry in topic.pages] == ["/news/", "/news/"]
    assert (items.kind, [entry.date for entry in items.pages]) == ("items", ["2024-03-01", "2023-12-24", "2023-01-05"])
    assert entries(directory)["0/news/page/2/"].reason == Reason.ARCHIVE


@pytest.mark.parametrize("count", [1, 2, 4])
def test_dated_pages_of_a_list_are_entries_however_few(count):
    listed = {f"/news/n{number}.html": f"告知{'甲乙丙丁'[number]}" for number in range(count)}
    dated = site({"/news/": "お知らせ"}, {"/news/": listed}, dict.fromkeys(listed, "<p>2024年4月1日</p>"))
    assert len(outline(built(dated, site({"/news/": "お知らせ"})))["お知らせ > お知らせの記事"]) == count


def test_entries_stay_entries_though_two_sites_share_one():
    goods = ["歯車 軸受 滑車", "歯車 鍋 釜", "机 椅子 棚", "傘 靴 帽子"]
    lists = [{f"/p/{ord(name[0])}.html": name for name in names.split()} for names in goods]
    found = outline(built(*(site({"/p/": "製品情報"}, {"/p/": listed}) for listed in lists)))
    assert {label: len(pages) for label, pages in found.items()} == {
        "": 4,
        "製品情報": 4,
        f"製品情報 > {items('products')}": 12,
    }


def test_numbered_pages_of_a_topic_are_its_entries():
    listed = {f"/hw/{number}.html": f"Homework {number}" for number in (1, 2, 3)}
    found = outline(built(*alike(2, {"/hw/": "Assignments"}, {"/hw/": listed}, name="CS 101")))
    assert [len(found[label]) for label in ("Assignments", f"Assignments > {items('assignments', 'en')}")] == [2, 6]


def test_a_single_service_that_the_lexicon_knows_is_an_entry_wherever_it_stands():
    found = outline(
        built(
            *alike(3, {"/m.html": "診療案内"}),
            site({"/m.html": "診療案内", "/x.html": "小児科", "/y.html": "眼科", "/z.html": "皮膚科"}),
        )
    )
    assert found[f"診療案内 > {items('medical-care')}"] == ["3/x.html", "3/y.html", "3/z.html"]


def test_pages_that_only_share_their_words_make_no_topic():
    text = "<p>潮風 灯台 漁港 岬 航路 霧笛 波止場</p>"
    sites = [site({f"/{n}.html": name}, bodies={f"/{n}.html": text}) for n, name in enumerate(["陶芸", "囲碁", "俳句"])]
    assert list(outline(built(*sites))) == [""]


def test_a_section_stands_in_only_where_a_site_has_no_page():
    body = {"/o.html": '<h2 id="e">沿革</h2><p>創業</p>'}
    both = {"/o.html": "会社概要", "/h.html": "沿革"}
    directory = built(*alike(2, both, bodies=body), site({"/o.html": "会社概要"}, bodies=body))
    assert outline(directory)["沿革"] == ["0/h.html", "1/h.html", "2/o.html#e"]
    assert entries(directory)["2/o.html#e"].kind == "section"


def test_one_page_sites_give_a_tree_of_sections():
    page = "<title>ABC</title><h1>ABC</h1><h2>Program</h2><p>Talks</p><h2>Venue</h2><p>The hall</p>"
    found = outline(built(*[{"/": page}] * 3))
    assert {label: len(pages) for label, pages in found.items()} == {"": 3, "Program": 3, "Venue": 3}


def test_documents_are_filed_by_name_with_the_newest_edition_first():
    files = '<p><a href="/r5.pdf">令和5年度 募集要項</a></p><p><a href="/r7.pdf">令和7年度 募集要項</a></p>'
    menu = {"/a.html": "入試情報"}
    directory = built(*alike(3, menu, {"/a.html": {"/y.html": "募集要項"}}), site(menu, bodies={"/a.html": files}))
    assert outline(directory)["入試情報 > 募集要項"][3:] == ["3/r7.pdf", "3/r5.pdf"]
    assert entries(directory)["3/r7.pdf"].kind == "document"


def test_a_sites_newest_edition_comes_first():
    editions = {f"/{number}/program.html": f"第{number}回 プログラム" for number in (9, 11, 10)}
    pages = outline(built(site(editions), site({"/p.html": "プログラム"})))["プログラム"]
    assert [page for page in pages if page[0] == "0"] == [f"0/{number}/program.html" for number in (11, 10, 9)]


def test_topics_that_more_sites_have_come_first():
    menus = [{"/l.html": "リンク", "/f.html": "よくある質問", "/c.html": "お問い合わせ"}] * 2
    menus += [{"/f.html": "よくある質問", "/c.html": "お問い合わせ"}, {"/c.html": "お問い合わせ"}]
    assert list(outline(built(*map(site, menus)))) == ["", "お問い合わせ", "よくある質問", "リンク"]


@pytest.mark.parametrize(("japanese", "english", "label"), [(2, 1, "お問い合わせ"), (1, 2, "Contact us")])
def test_labels_are_in_the_main_language(japanese, english, label):
    sites = alike(japanese, {"/a.html": "お問い合わせ"}) + alike(english, {"/b.html": "Contact us"}, name="Aoba")
    assert {name: len(pages) for name, pages in outline(built(*sites)).items()} == {"": 3, label: 3}


def test_sites_with_nothing_in_common_give_a_root_alone():
    directory = built(site({"/a.html": "陶芸"}), {"/": ""})
    assert outline(directory) == {"": ["0/", "1/"]}
    assert list(entries(directory)) == ["0/", "1/", "0/a.html"]


def test_a_named_page_is_surer_than_a_listed_one_and_both_say_why():
    found = entries(built(*alike(2, {"/s/": "事業内容"}), site({"/s/": "事業内容"}, {"/s/": {"/s/a.html": "清掃"}})))
    assert found["0/s/"].reason == "named “事業内容”; 3 sites have this topic"
    assert in_japanese(found["0/s/"].reason) == "ページ名が「事業内容」。3サイトにあるトピック"
    assert found["2/s/a.html"].reason == "one of the entries under “事業内容”"
    assert found["2/s/a.html"].confidence < found["0/s/"].confidence


def test_a_page_named_after_its_site_is_about_it():
    named = [site({"/a.html": "青葉とは"}, name="青葉の会"), site({"/a.html": "About Aoba"}, name="Aoba Club")]
    others = [site({"/a.html": "俳句とは"}), site({"/a.html": "研究について"}, name="青葉研究室")]
    directory = built(*alike(2, {"/a.html": "概要"}), *named, *others)
    assert outline(directory)["概要"] == ["0/a.html", "1/a.html", "2/a.html", "3/a.html"]
    assert entries(directory)["2/a.html"].title == "青葉とは"


def test_years_and_classes_continue_their_list_and_make_no_topic():
    members = site({"/m.html": "部員紹介"}, {"/m.html": {"/a.html": "2年", "/b.html": "3年", "/c.html": "2023年度"}})
    awards = site({"/w.html": "受賞"}, {"/w.html": {"/d.html": "2010年度"}})
    found = outline(built(members, awards, *alike(2, {"/m.html": "部員紹介", "/w.html": "受賞"})))
    assert {label: len(pages) for label, pages in found.items()} == {"": 4, "部員紹介": 6, "受賞": 4}


def test_a_listed_entry_keeps_out_of_a_topic_that_shares_its_address():
    subjects = {"/r/": {"/r/overview.html": "Seagrass", "/r/b.html": "Coral", "/r/c.html": "Kelp"}}
    directory = built(*alike(3, {"/overview.html": "Overview", "/r/": "Research"}), site({"/r/": "Research"}, subjects))
    assert outline(directory)["Overview"] == [f"{n}/overview.html" for n in range(3)]


def test_entries_of_a_topic_named_by_a_phrase_quote_it():
    listed = {"/t/": {f"/t/{n}.html": name for n, name in enumerate(["薪", "火口", "五徳"])}}
    found = outline(built(site({"/t/": "灯台守の方へ"}, listed), site({"/t/": "灯台守の方へ"}), lexicon=False))
    assert "灯台守の方へ > 「灯台守の方へ」の詳細" in found


def test_documents_of_one_name_are_told_apart_by_their_headings():
    talks = "".join(f'<h2>{name}</h2><p><a href="/{name}.pdf">Program</a></p>' for name in ("Spring", "Autumn"))
    found = entries(built(*alike(2, {"/p.html": "Program"}, bodies={"/p.html": talks})))
    assert [found[f"0/{name}.pdf"].title for name in ("Spring", "Autumn")] == ["Program (Spring)", "Program (Autumn)"]


def test_a_few_like_entries_do_not_take_their_list_into_another_topic():
    talks = {f"/log/lt{n}.html": f"LT{n}. 佐藤" for n in range(3)}
    rest = {f"/log/{n}.html": name for n, name in enumerate("薪 火口 五徳 灯台 霧笛 羅針盤 海図 帆 錨 舵".split())}
    logs = site({"/log/": "速報"}, {"/log/": talks | rest})
    found = outline(built(logs, *alike(2, {"/t.html": "ライトニングトーク"})))
    assert found["ライトニングトーク"][:2] == ["1/t.html", "2/t.html"]
    assert not {"0/log/", "0/log/0.html"} & {page for pages in found.values() for page in pages}
