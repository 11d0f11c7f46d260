"""A real Chromium, found on PATH."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Without these Chromium calls its maker's hosts at every start.
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
WIDE = {"width": 1280, "height": 800}
NARROW = {"width": 390, "height": 780}

expect.set_options(timeout=20_000)  # a busy machine is no failure


def chromium_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def require_chromium():
    if chromium_path():
        return
    if os.environ.get("CI"):
        pytest.fail("Chromium is not on PATH, and CI may not skip the browser tests")
    pytest.skip("Chromium is not on PATH")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        try:
            yield launched
        finally:
            launched.close()


@contextmanager
def watched_tab(browser, **options):
    """A tab in a new profile. `tab.requests` lists what it asked for; a script error, a breach of the page's
    content security policy or an alert() fails the test."""
    with browser.new_context(**{"viewport": WIDE, "locale": "en-US", **options}) as context:
        page = context.new_page()
        page.requests, faults = [], []
        context.on("request", lambda request: page.requests.append(request.url))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("dialog", lambda dialog: (faults.append(f"dialog: {dialog.message}"), dialog.dismiss()))
        yield page
    assert not faults, faults


# Playwright keeps an event loop running, which would trip other modules' tests if it lasted the session.
@pytest.fixture(scope="module")
def browser():
    require_chromium()
    with chromium() as launched:
        yield launched


@pytest.fixture
def tab(browser):
    with watched_tab(browser) as page:
        yield page
