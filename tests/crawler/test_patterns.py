import pytest

from crawler.patterns import compile_patterns


@pytest.mark.parametrize(
    ("glob", "covered", "spared"),
    [
        ("/ir/**", ["/ir", "/ir/", "/ir/2020/a.html"], ["/iris/", "/en/ir/"]),
        ("/ir/", ["/ir/a.html", "/ir?page=2"], ["/iris"]),
        ("/news/*.html", ["/news/a.html"], ["/news/2020/a.html"]),
        ("/**/old/", ["/old/a", "/x/y/old/"], ["/bold/"]),
        ("*.php", ["/a.php", "/x/a.php?id=1"], ["/a.phpx"]),
        ("lang=en", ["/a?lang=en", "/a?id=1&lang=en"], ["/a?slang=en", "/a?lang=english"]),
        ("/%E6%A1%88%E5%86%85/", ["/案内/a"], ["/a"]),
        ("/a+b(c)", ["/a+b(c)"], ["/aabc"]),
    ],
)
def test_globs(glob, covered, spared):
    pattern = compile_patterns([glob])
    assert [path for path in covered + spared if pattern.match(path)] == covered


def test_no_globs_cover_nothing():
    assert not compile_patterns([]).match("/")


def test_many_wildcards_do_not_stall_on_a_long_address():
    assert not compile_patterns(["**a**a**a**a**a**a**a**b"]).match("/" + "a" * 2000)
