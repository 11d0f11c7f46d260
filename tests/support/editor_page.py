"""The editor's page, as a person uses it."""

import re

from playwright.sync_api import expect

PATIENCE = 60_000  # milliseconds; a loaded machine is slow, not wrong


class EditorPage:
    """Each step returns once the page has saved it and redrawn."""

    def __init__(self, tab, url):
        self.tab = tab
        tab.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        tab.goto(url)
        self.settle()

    def settle(self):
        self.tab.evaluate("() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))")
        self.tab.locator("body:not([aria-busy=true]) main[aria-busy=false]").wait_for(state="attached")

    def topic(self, label):
        return self.tab.get_by_role("treeitem").filter(has=self.tab.get_by_title(label, exact=True)).first

    def row(self, title):
        return self.tab.locator(".page").filter(has=self.tab.get_by_text(title, exact=True)).first

    def labels(self):
        """Those on show in the tree, below the root."""
        return " ".join(self.tab.locator("[role=treeitem] .label").all_inner_texts()[1:])

    def titles(self):
        return self.tab.locator(".page strong").all_text_contents()  # a row has no inner text until it is painted

    def click(self, target, within=None):
        """A locator, or the start of a button's or link's name."""
        if isinstance(target, str):
            controls = (within or self.tab).locator("button:visible, a:visible")
            target = controls.filter(has_text=re.compile(f"^{re.escape(target)}")).first
        target.click()
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.tab.keyboard.press(key)
            self.settle()

    def answer(self, *texts):
        """Fill the open dialog's inputs, and confirm."""
        for number, text in enumerate(texts):
            self.tab.locator("dialog input").nth(number).fill(text)
        self.press("Enter")

    def drag(self, source, target, height=0.5, chip=None):
        def move_to(element, down):
            box = element.bounding_box()
            self.tab.mouse.move(box["x"] + min(box["width"] / 2, 80), box["y"] + box["height"] * down, steps=3)

        source.scroll_into_view_if_needed()
        move_to(source, 0.2)
        self.tab.mouse.down()
        move_to(target, height)
        if chip:
            move_to(target.locator(f"[data-drop={chip}]"), 0.5)
        self.tab.mouse.up()
        self.settle()
