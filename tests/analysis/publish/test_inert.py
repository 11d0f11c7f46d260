import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from analysis.publish.inert import inert_text, web_url


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://a.example/%E3%81%82?x=1&y#z", "https://a.example/%E3%81%82?x=1&y#z"),
        ("HTTP://a.example/", "HTTP://a.example/"),
        ('https://a.example/"><b c>\n', "https://a.example/%22%3E%3Cb%20c%3E%0A"),
        ("javascript:alert(1)//https://a.example/", ""),
        (" javascript:alert(1)", ""),
        ("data:text/html,x", ""),
        ("//a.example/", ""),
    ],
)
def test_only_web_addresses_become_links(url, expected):
    assert web_url(url) == expected


@given(st.text())
@settings(derandomize=True, deadline=None, database=None)
def test_any_text_becomes_one_line_that_xml_can_hold(text):
    element = etree.Element("text", value=inert_text(text))
    assert etree.fromstring(etree.tostring(element)).get("value") == inert_text(text)
    assert len(f"<{inert_text(text)}>".splitlines()) == 1
