import pytest

from crawler.scope import Scope

LAB = Scope("http://a.example/~lab/")


@pytest.mark.parametrize("start", ["/lab", "/lab/", "/lab/index.html", "/lab/top.php?id=1", "/lab/?p=1"])
def test_the_start_url_names_a_folder(start):
    assert Scope.around("http://a.example" + start).base == "http://a.example/lab/"


@pytest.mark.parametrize(
    ("url", "key"),
    [
        ("http://a.example/~lab/x/y.html?q", "/x/y.html?q"),
        ("https://www.a.example/~lab/", "/"),
        ("http://a.example/~lab", "/"),
        ("http://a.example/~lab2/", None),
        ("http://a.example/", None),
        ("http://a.example:8080/~lab/", None),
        ("http://a.example.evil.example/~lab/", None),
    ],
)
def test_keys(url, key):
    assert LAB.key(url) == key


@pytest.mark.parametrize(
    ("target", "base"),
    [
        ("https://a.example/~lab/", "https://a.example/~lab/"),
        ("http://www.a.example/~lab/top.html", "http://www.a.example/~lab/"),
        ("http://a.example/~lab/ja/", "http://a.example/~lab/"),
        ("http://a.example/ja/~lab/", "http://a.example/ja/~lab/"),
        ("http://a.example/other/", None),
        ("http://a.example:81/~lab/", None),
        ("http://lab.a.example/", None),
    ],
)
def test_where_a_site_may_move(target, base):
    moved = LAB.following(target)
    assert (moved and moved.base) == base


def test_old_links_still_lead_into_a_site_that_has_moved():
    assert LAB.moved_to("https://b.example/").key("http://a.example/~lab/x.html") == "/x.html"


def test_ids_are_distinct_file_names_that_survive_https_and_www():
    ids = [Scope(f"http://a.example/{folder}/").new_id() for folder in ("a-b", "a/b", "A-B", "%E3%81%82", "..%2F")]
    assert len({name.lower() for name in ids}) == 5
    assert not any("/" in name or name.startswith(".") for name in ids)
    assert Scope("https://www.a.example/~lab/").new_id() == LAB.new_id()
