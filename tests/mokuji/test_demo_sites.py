"""The demo sites are whole, keep to themselves, and agree with their two tables."""

import csv
from collections import defaultdict
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from lxml import html
from w3lib.encoding import html_to_unicode

import mokuji
from analysis.topics.lexicon import load_lexicon

DEMO = Path(mokuji.__file__).with_name("demo_sites")


def table(name):
    return list(csv.DictReader((DEMO / name).read_text(encoding="utf-8").splitlines()))


FOLDERS = [row["folder"] for row in table("sites.csv")]


def parsed(page):
    return html.document_fromstring(html_to_unicode(None, page.read_bytes())[1])


def targets(page):
    for _, _, link, _ in parsed(page).iterlinks():
        address = urlsplit(link)
        assert not (address.scheme or address.netloc or address.path.startswith("/")), f"{page}: {link}"
        target = (page.parent / (address.path or page.name)).resolve()
        yield target / "index.html" if target.is_dir() else target


@pytest.mark.parametrize("folder", FOLDERS)
def test_links_stay_inside_and_reach_every_file(folder):
    root = (DEMO / folder).resolve()
    reached, waiting = set(), [root / "index.html"]
    while waiting:
        file = waiting.pop()
        if file not in reached:
            reached.add(file)
            waiting.extend(targets(file) if file.suffix == ".html" else [])
    assert {file for file in reached if file.suffix != ".pdf"} == {file for file in root.rglob("*") if file.is_file()}


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_page_says_that_it_is_fictional(folder):
    for page in (DEMO / folder).rglob("*.html"):
        text = parsed(page).text_content()
        assert "架空の" in text or "fictional" in text, page


def test_reference_files_real_pages_once_under_shared_categories():
    rows = table("reference.csv")
    sites = defaultdict(set)
    for row in rows:
        assert (DEMO / row["url"]).is_file()
        sites[row["category"]].add(row["url"].split("/")[0])
    assert len({row["url"] for row in rows}) == len(rows)
    assert min(map(len, sites.values())) >= 2
    assert sites["ホーム"] == set(FOLDERS)


@pytest.mark.parametrize("topic", ["ダブルディグリー", "サイエンスカフェ"])
def test_some_shared_topics_have_to_be_found_without_the_lexicon(topic):
    assert sum(row["category"].endswith(topic) for row in table("reference.csv")) >= 3
    assert load_lexicon().lookup(topic) == ()
