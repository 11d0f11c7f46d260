import pytest

from crawler.web.pace import Pace, retry_after
from tests.support.web import html


@pytest.mark.parametrize(
    ("value", "seconds"),
    [("120", 120), (" 1.5 ", 1.5), ("Mon, 01 Jan 2001 00:01:00 GMT", 60), ("soon", None), ("-1", None), ("", None)],
)
def test_retry_after_is_read_against_the_servers_clock(value, seconds):
    assert retry_after(value, "Mon, 01 Jan 2001 00:00:00 GMT") == seconds


def test_the_default_is_a_request_a_second(serve, mokuji):
    site = serve({"/": html("Top", "a"), "/a": html("A")})
    mokuji.scrapy(start=site.url)
    assert site.log[-1].at - site.log[0].at >= 0.85 * (len(site.log) - 1) > 3


def test_sites_of_one_host_share_its_pace_across_processes(serve, mokuji):
    site = serve({f"/{folder}/": html("Top", *"abcdef") for folder in "xyz"})
    groups = [["/x/"], ["/y/", "/z/"]]
    runs = [mokuji.start("crawl", "--delay", "0.15", *(site.url + folder for folder in group)) for group in groups]
    assert [run.communicate()[1] for run in runs] == ["", ""]
    assert site.log[-1].at - site.log[0].at >= 0.14 * (len(site.log) - 1)


def test_a_damaged_file_is_started_afresh(tmp_path):
    (tmp_path / "state").mkdir()
    (tmp_path / "state" / "pace.sqlite").write_bytes(b"damaged" * 100)
    pace = Pace(tmp_path)
    pace.pause("a.example", 60)
    assert pace.wait_for("a.example") > 0 == pace.wait_for("b.example")
    pace.close()
