import subprocess
import sys

import pytest

from analysis.publication import publish
from mokuji import api
from tests.support.samples import schools
from tests.support.web import html


@pytest.fixture
def published(tmp_path):
    publish(schools(), tmp_path, "build")
    return tmp_path


def test_the_crawls_tables(serve, mokuji):
    body = '<h2>Staff</h2><p><a href="/a/b.html#cv">Sato</a> <a href="https://far.example/">Far</a></p>'
    site = serve({"/": html("Home", body=body), "/a/b.html": html("Sato")})
    mokuji.crawl(site.url)
    home, lower = f"{site.url}/", f"{site.url}/a/b.html"
    pages = [(row["url"], row["title"], row["folder"], row["depth"]) for row in api.pages(mokuji.output)]
    assert pages == [(home, "Home", "/", 0), (lower, "Sato", "/a/", 1)]
    first = next(api.pages(mokuji.output))
    assert (first["headings"], first["text"]) == (["Home", "Staff"], "Home\nStaff\nSato Far")
    keys = ("source", "target", "fragment", "text", "on_site", "heading", "position")
    assert [tuple(row[key] for key in keys) for row in api.anchors(str(mokuji.output))] == [
        (home, lower, "cv", "Sato", True, "Staff", 1),
        (home, "https://far.example/", "", "Far", False, "Staff", 2),
    ]
    assert [(row["upper"], row["lower"], row["rule"]) for row in api.pairs(mokuji.output)] == [(home, lower, "1")]
    assert list(api.graph(mokuji.output).edges) == [(home, lower)]


def test_sites_are_chosen_by_name_or_address(demo_output):
    everything = list(api.pages(demo_output))
    first, last = everything[0], everything[-1]
    assert list(api.pages(demo_output, first["site"])) == [row for row in everything if row["site"] == first["site"]]
    chosen = api.pairs(demo_output, [first["url"], last["site"]])
    assert {row["site"] for row in chosen} == {first["site"], last["site"]}
    with pytest.raises(api.MokujiError, match="no site is known as 'nowhere'"):
        api.pages(demo_output, "nowhere")


def test_the_directorys_tables(published):
    rows = list(api.directory(published))
    assert [(row["topic"], row["url"]) for row in (rows[0], rows[-1])] == [
        ("Schools", "https://a.example/"),
        ("Admissions > Fees", "https://b.example/fees"),
    ]
    assert [(row["topic"], row["url"]) for row in api.unfiled(published)] == [("", "https://c.example/boat")]
    cells = {(row["topic"], row["site_label"]): (row["found"], row["stale"]) for row in api.comparison(published)}
    assert (len(cells), cells["News", "B"], cells["Admissions", "C"]) == (9, ("page", True), ("none", False))
    assert api.tree(published).roots[0].label == "Schools"


@pytest.mark.parametrize("table", [api.pages, api.anchors, api.pairs, api.graph, api.directory, api.comparison])
def test_an_empty_folder_is_refused_at_the_call(tmp_path, table):
    with pytest.raises(api.MokujiError, match="run `mokuji"):
        table(tmp_path)


def test_exporting_loads_no_crawler_or_numerical_library():
    code = "import sys, mokuji.commands.export; print(*{'scrapy', 'numpy', 'networkx', 'fugashi'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.strip() == b""
