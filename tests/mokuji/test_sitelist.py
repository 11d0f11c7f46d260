import pytest

from crawler.errors import UsageError
from mokuji.sitelist import ListedSite, read_sites

A, B = "https://a.example/", "https://b.example/~lab/"


@pytest.fixture
def listed(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "sites.csv").write_bytes(text.encode(encoding))
        return read_sites(tmp_path / "sites.csv")

    return read


@pytest.mark.parametrize(
    "text",
    [
        f"{A},甲大学\n{B},Beta Lab",
        f"甲大学,{A}\nBeta Lab,{B}",
        f"甲大学,{A}\n{B},Beta Lab",
        f"URL;Name\n{A};甲大学\n{B};Beta Lab",
        f"リンク集 2026\n\nNo.,地域,大学名,ＵＲＬ,備考\n1,東,甲大学,{A},済\n,,,,\n2,西,Beta Lab,{B},",
        f"Notes,Site,URL\nok,甲大学,{A}\nNotes,Site,URL\n,Beta Lab,{B}",
        f"1\t甲大学\t{A}\n2\tBeta Lab\t{B}",
        f"# ours\n{A} 甲大学  # checked\n\nBeta Lab {B}",
        f"・甲大学：{A}\n- Beta Lab: {B}",
        f"甲大学，{A}\n{B}\u3000Beta Lab",
        f"- [甲大学]({A})\n- [Beta Lab]({B})",
        f"| Name | URL |\n|---|---|\n| 甲大学 | {A} |\n| Beta Lab | {B} |",
        f"①甲大学（{A}）\n2. Beta Lab <{B}>",
        f"甲大学{A}\nBeta Lab ({B})",
    ],
)
def test_names_are_found_in_every_layout(listed, text):
    assert [site[:2] for site in listed(text)] == [(A, "甲大学"), (B, "Beta Lab")]


@pytest.mark.parametrize(
    "text",
    [
        f"{A}\n{B}",
        f"Sites of example.org and others\n{A}\n{B} # new",
        f"URL,備考\n{A},済\n{B}",
        f"{A}, {B}",
        f"{A} {B}",
        f"1,{A}\n2,{B}",
        f"・{A}\n2.{B}",
    ],
)
def test_a_list_may_have_no_names(listed, text):
    assert [site[:2] for site in listed(text)] == [(A, ""), (B, "")]


@pytest.mark.parametrize(
    "url",
    [
        "example.ac.jp",
        "www.example.org/a#b",
        "ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｊｐ／",
        "ｅｘａｍｐｌｅ．ｊｐ",
        "127.0.0.1:8000/a",
        "localhost:80",
        "日本語.jp",
    ],
)
def test_addresses_come_back_as_typed(listed, url):
    assert listed(f"名前,URL\r\n\r\n髙橋研,{url}\r\n", "cp932") == [ListedSite(url, "髙橋研", 3)]
    assert listed(url) == [ListedSite(url, "", 1)]


def test_a_typed_name_may_hold_a_comma_and_an_address_a_space(listed):
    sites = listed(f"{A} Alpha, Kyoto\nBeta, Nara {B}\n{A}my lab/")
    assert [site[:2] for site in sites] == [(A, "Alpha, Kyoto"), (B, "Beta, Nara"), (f"{A}my lab/", "")]


def test_a_name_may_look_like_an_address_or_a_comment(listed):
    assert [site[:2] for site in listed(f"Example.com,{A}\nLab #2,{B}")] == [(A, "Example.com"), (B, "Lab #2")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lists no web address"),
        ("name,url\n", "lists no web address"),
        (f"{A}\nBeta Lab", "line 2: no web address in 'Beta Lab'"),
        (f"name,url\nAlpha,\nBeta,{B}", "line 2: no web address in 'Alpha'"),
        (f"name,url,note\nAlpha,{A},\nBeta,,joined {A} in May", "line 3: no web address in 'Beta"),
        (f"Alpha {A} Beta {B}", "line 1: a second address"),
        (f"http//a.example\n{B}", "line 1: no web address"),
    ],
)
def test_no_site_is_dropped_silently(listed, text, message):
    with pytest.raises(UsageError, match=message):
        listed(text)
