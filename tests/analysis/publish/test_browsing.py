from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.browser import NARROW, WIDE
from tests.support.drafts import directory, page, topic
from tests.support.samples import schools


def test_a_topic_lists_its_pages_by_site_and_has_a_link_of_its_own(show):
    tab = show()
    expect(tab.get_by_role("treeitem")).to_have_text(["News5", "Admissions3"])
    tab.get_by_role("treeitem", name="Admissions").click()
    expect(tab.locator(".missing a")).to_have_text(["C"])
    tab.get_by_role("treeitem", name="Fees").click()
    assert tab.url.endswith("index.html#fees")
    tab.reload()
    expect(tab).to_have_title("Fees – Schools")
    expect(tab.locator(".group h3")).to_have_text(["A", "B"])
    expect(tab.locator(".group").first.locator(".entry")).to_contain_text("ＦＥＥＳ ２０２６Document/fees.pdf")
    expect(tab.get_by_role("link", name="学　費")).to_have_attribute("href", "https://b.example/fees")
    tab.go_back()
    expect(tab.get_by_role("heading", level=1)).to_have_text("Admissions")


def test_a_link_follows_a_merged_topic_and_explains_a_lost_one(show):
    tab = show("#tuition", merged={"tuition": "fees"})
    expect(tab.get_by_role("heading", level=1)).to_have_text("Fees")
    for address in ("#gone", "#%E3%81", "#constructor", "#/sites/gone"):
        tab.goto(tab.url.partition("#")[0] + address)
        expect(tab.get_by_text("no longer in this directory")).to_be_visible()


def test_why_a_page_was_filed(show):
    tab = show("#news")
    tab.get_by_role("button", name="Why here? What's new").click()
    shown = tab.locator(".explanation:visible")
    expect(shown.locator("li, span")).to_have_text(["named “What's new”", "3 sites have this topic", "Confidence 87%"])


def test_the_tree_by_keyboard(show):
    tab = show()
    tab.get_by_role("searchbox").focus()
    for key, focused in [
        ("Tab", "News5"),
        ("End", "Admissions3"),
        ("ArrowRight", "Admissions3"),
        ("ArrowRight", "Fees2"),
        ("ArrowLeft", "Admissions3"),
        ("ArrowDown", "Fees2"),
        ("Enter", "Fees2"),
    ]:
        tab.keyboard.press(key)
        expect(tab.locator(":focus")).to_have_text(focused)
    expect(tab.get_by_role("heading", level=1)).to_have_text("Fees")
    tab.keyboard.press("Tab")
    expect(tab.locator("main :focus")).to_have_text("Topics")


def test_a_long_list_comes_in_batches(show):
    tab = show("#long", directory(topic("Long", [page(f"a/{n}") for n in range(70)], id="long")))
    expect(tab.locator(".entry")).to_have_count(50)
    tab.get_by_role("button", name="Show more (20 left)").click()
    expect(tab.locator(".entry")).to_have_count(70)
    expect(tab.locator(":focus")).to_have_text("Title of a/50")


def test_the_papers_figure_4_shows_roots_the_chosen_subgraph_and_its_pages(show):
    built = schools()
    built.method, built.roots = "paper", built.roots[0].children
    tab = show(directory=built)
    tab.get_by_role("treeitem", name="Admissions").click()
    expect(tab.locator(".picture text")).to_have_text(["Admissions 3", "Fees 2"])
    tab.locator(".picture").get_by_role("link", name="Fees").click()
    expect(tab.locator(".picture [aria-current] text")).to_have_text("Fees 2")
    expect(tab.locator(".entry a")).to_have_text(["ＦＥＥＳ ２０２６", "学　費"])


def test_a_sole_subgraph_is_pictured_too(show):
    tab = show(directory=directory(topic("Access", "a/1 b/1", id="access"), method="paper"))
    expect(tab.locator(".picture text")).to_have_text(["Top 5", "Access 2"])


@pytest.mark.parametrize(("viewport", "branches"), [(WIDE, 3), (WIDE, 12), (NARROW, 12)])
def test_the_map_fits_its_frame_and_no_topics_overlap(show, tab, viewport, branches):
    def branch(n):
        leaves = [topic(f"Subtopic {n}.{k}", "a/1", id=f"t{n}-{k}") for k in range(n % 4)]
        return topic("入試" * (n % 5 + 1), "b/1", *leaves, id=f"t{n}")

    tab.set_viewport_size(viewport)
    show("#/map", directory(*map(branch, range(branches))))
    boxes = tab.locator(".node rect").evaluate_all("(all) => all.map((one) => one.getBoundingClientRect().toJSON())")
    assert len(boxes) == 1 + sum(1 + n % 4 for n in range(branches))
    assert all(box["left"] >= 0 and box["right"] <= viewport["width"] for box in boxes)
    for a, b in combinations(boxes, 2):
        assert a["right"] <= b["left"] or b["right"] <= a["left"] or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]


def test_a_branch_too_large_for_the_map_opens_as_its_own(show):
    def branch(name):
        return topic(name, "", *(topic(f"{name} {n}", "a/1", id=f"{name}{n}") for n in range(100)), id=name)

    tab = show("#/map", directory(branch("one"), branch("two")))
    tab.get_by_role("link", name="Show the 100 subtopics of two").click()
    expect(tab.locator(".node text").last).to_have_text("two 99 1")
