from playwright.sync_api import expect

from tests.support.drafts import directory, topic


def table(tab):
    expect(tab.get_by_role("table")).to_be_visible()
    return [row.locator("th, td").all_text_contents() for row in tab.get_by_role("row").all()]


def test_the_table_shows_who_has_what_and_each_cell_leads_to_its_pages(show):
    tab = show("#/compare")
    assert table(tab) == [
        ["Topic", "A", "B", "C"],
        ["News", "2", "22015", "§1"],
        ["Admissions", "2", "↳1", "–"],
        ["Fees", "▤1", "1", "–"],
    ]
    tab.locator("td .stale").click()
    expect(tab.locator(".entry .outside")).to_have_text(["ニュース", "Café opening"])
    expect(tab.locator(".heading")).to_contain_text("newest 2015")


def test_a_topic_is_compared_alone(show):
    tab = show("#admissions")
    tab.locator("main").get_by_role("link", name="Compare").click()
    assert [row[0] for row in table(tab)] == ["Topic", "Admissions", "Fees"]


def test_arrow_keys_move_between_the_cells(show):
    tab = show("#/compare")
    tab.get_by_role("searchbox").focus()
    for key in ("Tab", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowRight", "Enter"):  # none lies to the right
        tab.keyboard.press(key)
    expect(tab.locator(".entry .outside")).to_have_text(["学　費"])
    expect(tab.locator(":focus")).to_have_text("Admissions")


def test_many_sites_are_paged_and_picked_by_name(show):
    sites = [f"s{n:02}" for n in range(30)]
    tab = show("#/compare", directory(topic("News", "s07/n s28/n s28/m", id="news"), sites=sites))
    assert len(table(tab)[0]) == 1 + 25
    tab.get_by_role("button", name="Next").click()
    assert table(tab) == [["Topic", "S25", "S26", "S27", "S28", "S29"], ["News", "–", "–", "–", "2", "–"]]
    tab.locator("main").get_by_role("searchbox").fill("ｓ２８、s07")
    assert table(tab) == [["Topic", "S07", "S28"], ["News", "1", "2"]]
    tab.locator("td a").first.click()
    tab.go_back()
    assert table(tab)[0] == ["Topic", "S07", "S28"]
