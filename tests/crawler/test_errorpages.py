import pytest

from crawler.errorpages import says_maintenance, says_not_found
from tests.support.pages import read


@pytest.mark.parametrize(
    ("title", "missing"),
    [
        ("404 Not Found", True),
        ("Page not found – Example Lab", True),
        ("Oops! That page can’t be found.", True),
        ("お探しのページは見つかりませんでした｜例題市", True),
        ("ページが見つかりません", True),
        ("Room 404", False),
        ("404 Not Found の直し方", False),
        ("Lost and found", False),
        ("", False),
    ],
)
def test_not_found(title, missing):
    assert says_not_found(read(f"<title>{title}</title><p>text<p>more<p>and<p>more")) == missing


@pytest.mark.parametrize(
    ("heading", "down"),
    [
        ("ただいまメンテナンス中です", True),
        ("We'll be back soon!", True),
        ("設備の保守", False),
        ("Car maintenance", False),
    ],
)
def test_maintenance(heading, down):
    assert says_maintenance(read(f"<title>Example</title><h1>{heading}</h1>")) == down


def test_an_empty_list_is_a_page():
    assert not says_not_found(read("<title>お知らせ</title><h1>お知らせ</h1><p>記事が見つかりませんでした。"))


def test_an_article_on_the_subject_is_a_page():
    text = "<p>" + "How servers answer. " * 50
    assert not says_not_found(read("<title>404 Not Found</title>" + text))
    assert not says_maintenance(read("<title>Maintenance mode</title>" + text))
