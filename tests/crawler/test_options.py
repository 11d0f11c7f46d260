import pytest

from crawler.errors import UsageError
from crawler.options import parse_options


@pytest.fixture(autouse=True)
def no_contact(monkeypatch):
    monkeypatch.delenv("MOKUJI_CONTACT", raising=False)


def test_values_as_typed():
    typed = {"delay": ".5", "render": "yes", "exclude": "/a/**, /b/**", "max_pages": "10", "name": " 例題\n研究室 "}
    parsed = {"delay": 0.5, "render": True, "exclude": ("/a/**", "/b/**"), "max_pages": 10, "name": "例題 研究室"}
    assert parse_options(typed) == parsed


@pytest.mark.parametrize(
    ("name", "value"),
    [("delay", "-1"), ("delay", "nan"), ("max_minutes", "inf"), ("max_pages", "0"), ("render", "2"), ("contact", "私")],
)
def test_a_bad_value_names_its_option(name, value):
    with pytest.raises(UsageError, match=f"^{name} must be"):
        parse_options({name: value})


def test_an_unknown_option_lists_the_known():
    with pytest.raises(UsageError, match=r"'dealy'.*delay"):
        parse_options({"dealy": "1"})


def test_a_contact_cannot_add_a_header(monkeypatch):
    monkeypatch.setenv("MOKUJI_CONTACT", "me@example.org\r\nX-Extra: 1")
    assert parse_options({}) == {"contact": "me@example.org X-Extra: 1"}
