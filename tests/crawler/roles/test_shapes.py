import pytest

from crawler.roles.shapes import shape_of, wordless_shape_of


@pytest.mark.parametrize(
    ("label", "shape"),
    [
        ("12", "a number"),
        ("2021年度", "a year"),
        ("か行", "a letter"),
        ("令和3年4月", "a numbered key"),
        ("vol. 12, no. 4", "a numbered key"),
        ("icml 2021", "a name with a year"),
        ("qz103", "a word with a number"),
        ("v2000-r", ""),
        ("2019年度 卒業論文", ""),
    ],
)
def test_a_labels_shape(label, shape):
    assert shape_of(label) == shape


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("<https://example.org/next>", "an address"),
        ("Example.co.jp/news", "a domain name"),
        ("../a/index.html", "a relative address"),
        ("btn_access", "a picture's file name"),
        ("join() (in module os.path)", "code"),
        ("Path (class in pathlib)", "an entry of an API's index"),
        ("gh-10234", "a ticket's number"),
        ("ICML-2019", ""),
        ("--dry-run", "a command-line option"),
        ("-Contact", ""),
        ("-home-", ""),
        ("Next: os.path", ""),
        ("No.5", ""),
    ],
)
def test_a_wordless_texts_shape(text, shape):
    assert wordless_shape_of(text) == shape
