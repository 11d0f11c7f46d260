import pytest

from crawler.naming import own_name
from tests.support.pages import read


@pytest.mark.parametrize(
    ("home", "others", "name"),
    [
        ("<title>未来をつくる | 例題商事</title>", ["沿革 | 例題商事", "採用 | 例題商事"], "例題商事"),
        ("<title>例題研究室のホームページ</title>", ["メンバー"], "例題研究室"),
        ("<title>Home</title><h1>Welcome to Example Lab</h1>", [], "Example Lab"),
        ("<title>Top</title><meta property=og:site_name content=Example>", [], "Example"),
        ("<title>無題ドキュメント</title>", [], ""),
    ],
)
def test_what_a_site_calls_itself(home, others, name):
    reading = read(home)
    assert own_name(reading, [reading.title, *others]) == name
