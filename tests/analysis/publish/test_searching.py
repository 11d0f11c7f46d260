from playwright.sync_api import expect

FOUND = {
    "ﾆｭｰｽ": ["ニュース"],
    "にゅーす": ["ニュース"],
    "ニユース": ["ニュース"],
    "サーバ更新": ["サーバー更新のお知らせ"],
    "ｻｰﾊﾞｰ　おしらせ": [],
    "ｻｰﾊﾞｰ　オ知ラセ": ["サーバー更新のお知らせ"],
    "さーはー": [],
    "fees 2026": ["ＦＥＥＳ ２０２６"],
    "ＣＡＦＥ": ["Café opening"],
    "学費": ["学　費"],
    "admissions b.example": ["学　費"],
    "fees.pdf": ["ＦＥＥＳ ２０２６"],
    "boat": ["Title of c/boat"],
    ".*(": [],
}


def test_search_ignores_width_case_and_kana(show):
    tab = show()
    for query, titles in FOUND.items():
        tab.get_by_role("searchbox").fill(query)
        assert tab.locator(".entry .outside").all_text_contents() == titles, query


def test_topics_and_matching_titles_come_first_and_are_marked(show):
    tab = show("#/search?q=FEES")
    expect(tab.get_by_role("searchbox")).to_have_value("FEES")
    expect(tab.locator(".chips a")).to_have_text(["Admissions › Fees 2"])
    expect(tab.locator(".entry .outside")).to_have_text(["ＦＥＥＳ ２０２６", "学　費"])
    expect(tab.locator("mark")).to_have_text(["Fees", "ＦＥＥＳ"])


def test_a_search_by_keyboard_is_one_step_in_the_history(show):
    tab = show("#news")
    tab.keyboard.press("/")
    tab.keyboard.type("admis")
    tab.keyboard.press("Enter")
    expect(tab.locator(":focus")).to_have_text("Admissions 3")
    tab.go_back()
    expect(tab.get_by_role("heading", level=1)).to_have_text("News")
    expect(tab.get_by_role("searchbox")).to_have_value("")


def test_clearing_the_box_returns_to_where_the_reader_was(show):
    tab = show("#fees")
    tab.get_by_role("searchbox").fill("nothing like this")
    expect(tab.get_by_text("Nothing matches")).to_be_visible()
    tab.get_by_role("searchbox").fill("")
    expect(tab.get_by_role("heading", level=1)).to_have_text("Fees")


def test_an_input_method_composes_undisturbed(show):
    tab = show()
    tab.get_by_role("searchbox").focus()
    input_method = tab.context.new_cdp_session(tab)
    for text in ("が", "がく", "がくひ"):
        input_method.send("Input.imeSetComposition", {"text": text, "selectionStart": 0, "selectionEnd": len(text)})
    input_method.send("Input.insertText", {"text": "学費"})
    expect(tab.get_by_role("searchbox")).to_have_value("学費")
    expect(tab.locator(".entry .outside")).to_have_text(["学　費"])
