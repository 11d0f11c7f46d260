"""The page as a whole, in Chromium."""

import shutil

import pytest
from playwright.sync_api import expect

from analysis.changes import Update, compare, snapshot
from analysis.edits.read import FILE_NAME
from analysis.publication import publish
from analysis.publish.page import write_page
from analysis.topics.reasons import Reason, in_japanese
from tests.support.browser import NARROW, watched_tab
from tests.support.drafts import directory, topic
from tests.support.samples import AWKWARD_TEXTS, AWKWARD_URL, CONTROLLED, awkward, entry, schools

VIEWS = ("#/", "#/compare", "#/map", "#/sites", "#/sites/a", "#/sites/b", "#/changes", "#/search?q=a")


def update(before, after):
    return Update(number=1, time="2026-04-02T03:00:00Z", changes=compare(snapshot(before), snapshot(after)))


def visit(tab, address):
    tab.evaluate("(hash) => new Promise((shown) => { onhashchange = () => shown(); location.hash = hash; })", address)


def test_the_demo_is_built_browsed_searched_and_compared(mokuji, demo_output, tab):
    shutil.copytree(demo_output, mokuji.output)
    mokuji("build")
    topic = mokuji.directory()["roots"][0]["children"][0]
    first = topic["pages"][0]
    tab.goto((mokuji.output / "index.html").as_uri())
    listed = tab.locator(f'main a[href="{first["url"]}"]')
    tab.get_by_role("treeitem").first.click()
    expect(tab.get_by_role("heading", level=1)).to_have_text(topic["label"])
    expect(listed).to_have_text(first["title"])
    tab.get_by_role("searchbox").fill(first["title"])
    expect(listed.locator("mark")).to_have_text(first["title"])
    tab.get_by_role("link", name="Compare").click()
    expect(tab.get_by_role("columnheader")).to_have_count(1 + len(mokuji.directory()["sites"]))
    tab.locator(f'td a[href="#{topic["id"]}?site={first["site_id"]}"]').click()
    expect(listed).to_be_visible()


def test_from_a_web_host_it_asks_for_nothing_but_itself(serve, tab, tmp_path):
    write_page(tmp_path, schools(), [], {})
    host = serve({"/any/folder/": (tmp_path / "index.html").read_bytes()})
    tab.goto(f"{host.url}/any/folder/")
    for address in (*VIEWS, "#news"):
        visit(tab, address)
    assert tab.requests == [f"{host.url}/any/folder/"]


def test_crawled_text_stays_text_in_every_view(show):
    tab = show(directory=awkward(), updates=[update(directory(), awkward())])
    assert tab.title() == AWKWARD_TEXTS[0]
    for n, text in enumerate([*AWKWARD_TEXTS, CONTROLLED]):
        visit(tab, f"#t{n}")
        assert tab.locator("h1, .entry a, .explanation li").all_text_contents() == [text, text, *text.split("; ")]
    for address in (*VIEWS, "#links"):
        visit(tab, address)
        assert (
            tab.locator("main :is(img, script), a:not([href^='#'], [href^='https:'], [href='feed.atom'])").all() == []
        )
    expect(tab.locator(".entry .outside")).to_have_text(["Script", "Odd"])
    expect(tab.locator(".entry a")).to_have_attribute("href", AWKWARD_URL)


def test_what_is_hidden_or_held_is_in_no_published_file(tmp_path):
    draft = schools()
    draft.roots[0].children[0].pages.append(entry("a/roster", "Class of 2020", held=Reason.ROSTER))
    publish(draft, tmp_path, "build")
    assert "How to apply" in (tmp_path / "index.html").read_text(encoding="utf-8")
    (tmp_path / FILE_NAME).write_text("edits:\n  - hide: Admissions\n  - hide: https://c.example/boat\n")
    publish(draft, tmp_path, "edit")
    for name in ("index.html", "directory.json", "feed.atom"):
        text = (tmp_path / name).read_text(encoding="utf-8")
        assert [
            word for word in ("Class of", "/roster", "Admissions", "How to apply", "fees", "/boat") if word in text
        ] == []


def test_the_same_directory_gives_the_same_bytes(tmp_path):
    for folder in ("one", "two"):
        write_page(tmp_path / folder, schools(), [], {})
    assert (tmp_path / "one/index.html").read_bytes() == (tmp_path / "two/index.html").read_bytes()


def test_the_language_follows_the_browser_until_the_reader_chooses(browser, show):
    with watched_tab(browser, locale="ja-JP") as tab:
        show("#news", into=tab)
        expect(tab.locator(".tabs a")).to_have_text(["目次", "比較", "全体図", "サイト", "更新履歴"])
        tab.get_by_role("button", name="English").click()
        tab.reload()
        expect(tab.locator("html")).to_have_attribute("lang", "en")
        expect(tab.locator(".heading .facts span")).to_have_text(["5 pages", "at 3 of 3 sites"])


def test_every_reason_is_told_in_japanese(browser, show):
    reasons = [reason.of("概要 $& {}") for reason in Reason]
    built = directory(topic("All", [entry("a/1", "One", reason="; ".join(reasons))], id="all"))
    with watched_tab(browser, locale="ja-JP") as tab:
        told = show("#all", built, into=tab).locator(".explanation li").all_text_contents()
    assert told == [in_japanese(reason) for reason in reasons]


def test_dark_mode_follows_the_system_until_the_reader_chooses(show):
    def brightness():
        return tab.evaluate("+getComputedStyle(document.documentElement).backgroundColor.match(/\\d+/)[0]")

    tab = show()
    assert brightness() > 200
    tab.emulate_media(color_scheme="dark")
    assert brightness() < 50
    tab.get_by_role("button", name="Dark mode").click()
    tab.reload()
    assert brightness() > 200


def test_on_a_phone_no_view_is_wider_than_the_screen(browser, show):
    built = awkward()
    built.roots[0].children[0].label = built.roots[0].children[0].pages[0].title = "W" * 300
    with watched_tab(browser, viewport=NARROW) as tab:
        show(directory=built, updates=[update(directory(), built)], into=tab)
        for address in (*VIEWS, "#t0", "#t0?site=a"):
            visit(tab, address)
            assert tab.evaluate("document.documentElement.scrollWidth") <= NARROW["width"], address
        expect(tab.get_by_role("tree")).to_be_hidden()
        tab.get_by_role("button", name="Topics").click()
        tab.get_by_role("treeitem", name="Links").click()
        expect(tab.get_by_role("heading", level=1)).to_have_text("Links")
        expect(tab.get_by_role("tree")).to_be_hidden()


def test_without_scripts_it_is_a_list_of_links(browser, show):
    with watched_tab(browser, java_script_enabled=False) as tab:
        show(directory=awkward(), into=tab)
        assert tab.locator("h2").all_text_contents()[1:] == [*AWKWARD_TEXTS, CONTROLLED, "Links"]
        assert tab.locator("#links a").all_text_contents() == ["Odd"]


def test_changes_are_listed_and_new_pages_marked(show):
    before, after = schools(), schools()
    news, admissions = after.roots[0].children
    news.label = "Notices"
    news.pages[1:] = [entry("b/blog", "Blog"), admissions.pages.pop(), news.pages[2]]
    tab = show("#/changes", after, [update(before, after)])
    expect(tab.locator(".change")).to_have_text(
        [
            "RetitledNoticesTopicSchoolswas “News”",
            "AddedBlogBNotices",
            "MovedHow to applyAAdmissions → Notices",
            "RemovedニュースBNews",
        ]
    )
    tab.get_by_role("link", name="Notices").first.click()
    expect(tab.locator(".entry:has(.added) a")).to_have_text(["Blog"])


def test_a_change_names_a_pages_former_address_and_a_sections_kind(tab, tmp_path):
    before, after = schools(), schools()
    news, admissions = after.roots[0].children
    news.pages.pop()
    admissions.pages = [entry("a/2026/apply", "How to apply")]
    for draft in (before, after):
        publish(draft, tmp_path, "build")
    tab.goto((tmp_path / "index.html").as_uri() + "#/changes")
    expected = ["MovedHow to applyAAdmissionswas at a.example/apply", "RemovedTopicsSectionCNews"]
    expect(tab.locator(".change")).to_have_text(expected)


def test_each_site_has_a_chart_of_roles_and_its_unfiled_pages(show):
    tab = show("#/sites")
    expect(tab.get_by_role("img", name="Content 30%, Function 60%, Top 10%")).to_be_visible()
    tab.get_by_role("link", name="A", exact=True).click()
    widths = [bar.bounding_box()["width"] for bar in tab.locator(".bar span").all()]
    assert [width / widths[1] for width in widths] == pytest.approx([1 / 2, 1, 0, 1 / 6, 0, 0, 0, 0], abs=0.01)
    visit(tab, "#/sites/c")
    expect(tab.locator(".missing a")).to_have_text(["Admissions", "Fees"])
    expect(tab.locator(".entry a")).to_have_text(["Title of c/boat"])


def test_a_directory_without_topics_says_so(show):
    empty = schools()
    empty.roots = []
    tab = show(directory=empty)
    for address in ("#/", "#/compare", "#/map"):
        visit(tab, address)
        expect(tab.get_by_text("no topic in common")).to_be_visible()
