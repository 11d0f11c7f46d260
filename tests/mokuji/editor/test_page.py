"""The editor in Chromium."""

import pytest
import yaml
from msgspec.structs import replace
from playwright.sync_api import expect

from analysis.topics.reasons import Reason
from tests.support import drafts
from tests.support.browser import NARROW, watched_tab
from tests.support.editing import built, entry_of, named, node_of, public_text, running_editor, sample, write_edits
from tests.support.editor_page import EditorPage

FITS = "[...document.querySelectorAll('body, main, .tabs')].every((part) => part.scrollWidth <= part.clientWidth)"
MARKUP = "<img src=x onerror=alert(1)>{title}"


def draft():
    made = sample()
    made.roots[0].children.append(named("Directions", "b/map"))
    entry_of(made, "a/history").confidence = 0.6
    entry_of(made, "c/access").confidence = 0.3
    entry_of(made, "b/about").held = Reason.ROSTER
    made.unfiled["c"] = [replace(drafts.page(f"c/en/{n}"), reason=Reason.TRANSLATION) for n in range(9)]
    hostile = entry_of(made, "c/topics/1")
    hostile.title = hostile.reason = made.sites[2].label = MARKUP
    hostile.url = "javascript:alert(1)"
    node_of(made, "Topics").children[0].label = MARKUP
    return made


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    built(output := tmp_path_factory.mktemp("output"), draft=draft())
    with running_editor(output) as editor:
        yield editor


@pytest.fixture
def editor(server):
    write_edits(server.output, "")
    return server


@pytest.fixture
def page(editor, tab):
    return EditorPage(tab, editor.url)


def test_review_comes_first_and_each_queue_can_be_emptied(page, editor):
    assert page.titles() == ["Title of c/access", "Title of a/history"]
    page.press("l", "k", "m")
    page.answer("news")
    assert page.titles() == []
    page.click("Likely merges")
    expect(page.tab.locator(".pair a")).to_have_text(["Topics", "News", "Directions", "Access"])
    page.click("Keep apart")
    page.click("Merge")
    page.click("Held pages")
    page.click("Let in")
    result = editor.published()
    assert (result.pages("Access"), result.pages("About")) == ("a/access c/access b/map", "a/about b/about")
    assert result.pages("News") == "a/news b/news a/history"


def test_topics_are_dragged_into_place(page, editor):
    page.drag(page.topic("Access"), page.topic("About"), height=0.1)
    assert page.labels() == "Access About News Topics Directions"
    page.drag(page.topic("About"), page.topic("News"), height=0.9)
    page.drag(page.topic("Directions"), page.topic("Access"), chip="merge")
    page.drag(page.topic("Access"), page.topic("About"))
    page.drag(page.topic("Topics"), page.tab.locator("[data-drop=hidden]"))
    page.drag(page.topic("News"), page.topic("About"), chip="graft")
    result = editor.published()
    assert (result.shape, result.pages("Access")) == ("About(History Access News(Articles))", "a/access c/access b/map")


def test_the_keyboard_does_all_that_dragging_does(page, editor):
    page.press("t", "End", "j")
    page.answer("access")
    page.press("Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowUp")
    assert page.labels() == "Access About News Topics"
    assert editor.text.count("move:") == 1
    page.press("ArrowDown", "Shift+ArrowRight", "r")
    page.answer("Who we are")
    page.press("End", "h", "ArrowUp", "g")
    page.answer("who")
    page.press("n")
    page.answer("Awards")
    page.press("Shift+ArrowLeft", "a")
    page.answer("https://prizes.example/", "Prizes")
    result = editor.published()
    assert result.shape == "Access(Who we are(History News(Articles) Awards))"
    assert node_of(result.directory, "Awards").pages[0].title == "Prizes"


def test_pages_are_dragged_retitled_and_hidden(page, editor):
    page.click("Unfiled")
    page.click("Select 2")
    page.drag(page.row("Title of a/ir/"), page.topic("News"))
    assert len(yaml.safe_load(editor.text)["edits"]) == 1
    page.click("Hide", within=page.row("Title of b/faq"))
    page.click(page.topic("News"))
    page.drag(page.row("Title of a/news"), page.topic("Access"), chip="list")
    page.click(page.row("Title of b/news").locator("strong"))
    page.press("r")
    page.answer("B's news")
    page.press("u")
    result = editor.published()
    assert (result.pages("News"), result.pages("Access")) == ("a/news a/ir/ a/ir/2026.pdf", "a/access c/access a/news")
    assert "b/news" in result.unfiled and entry_of(result.directory, "b/news").title == "B's news"
    assert "b.example/faq" not in public_text(editor.output)


def test_undo_and_redo_outlast_a_reload_and_history_removes_any_edit(page, editor):
    for label, new in (("News", "One"), ("About", "Two")):
        page.click(page.topic(label))
        page.press("r")
        page.answer(new)
    page.tab.reload()
    page.settle()
    page.press("Control+z", "Control+z")
    assert page.labels().startswith("About News") and "rename" not in editor.text
    page.press("Control+Shift+z", "Control+Shift+z")
    page.click("History")
    page.click("Remove", within=page.tab.locator(".cards li", has_text="One"))
    assert page.labels().startswith("Two News")


def test_rules_are_previewed_and_categories_are_filled(page, editor):
    page.click("Rules")
    page.click("New rule")
    page.tab.get_by_label("Pattern").fill("/ir/**")
    expect(page.tab.locator(".preview .badge")).to_have_text("covers 2 pages")
    page.press("Enter")
    page.answer("about / IR情報")
    page.click("Categories")
    page.tab.get_by_role("textbox").fill("基本\t沿革\n\tWhere = access")
    page.click("Save")
    expect(page.tab.get_by_role("textbox")).to_have_value("基本\n  沿革\n  Where = access\n")
    result = editor.published()
    assert result.shape.startswith("基本(沿革 Where(Access Directions))")
    assert (result.pages("沿革"), result.pages("IR情報")) == ("a/history b/history", "a/ir/ a/ir/2026.pdf")
    assert "About(IR情報)" in result.shape


def test_a_long_run_of_like_pages_is_folded_and_settled_at_once(page, editor):
    page.click("Unfiled")
    assert page.titles()[3:] == ["Title of c/en/0", "Title of c/en/1", "Title of c/en/2"]
    page.click("Select 9")
    page.press("h")
    assert not any(name.startswith("c/en") for name in editor.published().everything)
    page.press("Control+z")
    page.click("Show 6 more")
    assert len(page.titles()) == 12
    page.tab.get_by_label("Site").focus()
    page.press("ArrowDown", "ArrowDown")
    assert page.titles() == ["Title of b/faq"]


def test_a_second_tab_and_a_hand_edit_lose_nothing(page, editor, browser):
    with watched_tab(browser) as tab:
        other = EditorPage(tab, editor.url)
        page.click(page.topic("News"))
        page.press("r")  # left open while the other tab renames and moves the topic
        other.click(other.topic("News"))
        other.press("Shift+ArrowUp", "r")
        other.answer("Theirs")
        write_edits(editor.output, editor.text + "  - hide: Topics  # by hand\n")
        page.answer("Mine")
        expect(other.topic("Mine")).to_be_visible()
    assert editor.published().shape == "Mine(Articles) About(History) Access Directions"
    assert "# by hand" in editor.text


def test_a_mistake_in_the_file_is_shown_until_it_is_put_right(page, editor):
    write_edits(editor.output, "edits:\n- hide: News\n- renam: About\n")
    expect(page.tab.get_by_role("alert")).to_contain_text('line 3: "renam" means nothing here')
    write_edits(editor.output, "edits:\n- hide: News\n- rename: Jobs\n  to: Careers\n")
    expect(page.tab.locator("#alert")).to_be_hidden()
    page.click("No longer applies")
    expect(page.tab.locator(".trouble")).to_have_text("There is no topic “Jobs”.")


def test_crawled_text_stays_text(page, editor):
    page.tab.get_by_label("Search pages").fill("onerror")
    expect(page.tab.locator(".page strong")).to_have_text([MARKUP])
    assert page.tab.locator("main a[href^=javascript]").count() == 0
    page.click("Topics ›")
    page.click("Hide")
    expect(page.tab.locator("#notice")).to_contain_text(MARKUP)
    page.click("History")
    expect(page.tab.locator(".cards")).to_contain_text(MARKUP)
    assert page.tab.locator("img").count() == 1  # the icon
    assert all(url.startswith(editor.url) for url in page.tab.requests)


@pytest.mark.parametrize(("locale", "topics", "up"), [("ja-JP", "トピック", "上へ"), ("en-US", "Topics", "Move up")])
def test_every_view_fits_a_phone(editor, browser, locale, topics, up):
    write_edits(
        editor.output, "rules: [{file: /ir/**, under: IR}]\nedits: [{hide: News}, {hide: Jobs}]\ncategories: [A]"
    )
    views = "topic/about unfiled/ hidden/ search/title rules/ categories/ history/".split()
    with watched_tab(browser, viewport=NARROW, locale=locale) as tab:
        page = EditorPage(tab, editor.url)
        for view in [*views, *(f"review/{queue}" for queue in ("uncertain", "merges", "held", "problems"))]:
            tab.goto(f"{editor.url}#{view}")
            page.settle()
            assert tab.evaluate(FITS), view
        page.click(topics)
        page.click(page.topic("Access"))
        page.click(up)
    assert "move: Access" in editor.text
