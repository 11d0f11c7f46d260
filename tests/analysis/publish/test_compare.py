import pytest

from analysis.publish.compare import Cell, coverage, site_labels, topic_rows
from tests.support.drafts import directory, topic
from tests.support.samples import entry, schools


def cells(built):
    return {row.node.label: row.cells for row, _ in topic_rows(coverage(built))}


def test_a_cell_tells_what_a_site_has_and_how_old_it_is():
    assert cells(schools()) == {
        "News": {
            "a": Cell("page", 2, "2026-03-01", False),
            "b": Cell("page", 2, "2015-06-01", True),
            "c": Cell("section", 1, "", False),
        },
        "Admissions": {"a": Cell("page", 2, "", False), "b": Cell("below", 1, "", False)},
        "Fees": {"a": Cell("document", 1, "", False), "b": Cell("page", 1, "", False)},
    }


@pytest.mark.parametrize(
    ("date", "stale"),
    [
        ("2023-03-31", True),
        ("2023-04-01", False),
        ("2023-03", True),
        ("2023-04", False),
        ("2022", True),
        ("2023", False),
    ],
)
def test_stale_is_three_years_before_the_crawl_for_certain(date, stale):
    assert cells(directory(topic("News", [entry("a/1", "One", date=date)])))["News"]["a"].stale is stale


def test_an_old_subtopic_does_not_make_an_undated_topic_stale():
    found = cells(directory(topic("About", "a/about", topic("History", [entry("a/h", "History", date="1999")]))))
    assert (found["About"]["a"].stale, found["History"]["a"].stale) == (False, True)


def test_a_cross_listed_page_counts_once():
    assert cells(directory(topic("One", "a/1", topic("Two", "a/1 a/2"))))["One"]["a"].pages == 2


def test_the_roots_of_subgraphs_are_rows():
    built = schools()
    built.roots = built.roots[0].children
    assert list(cells(built)) == ["News", "Admissions", "Fees"]


def test_sites_of_one_label_are_told_apart():
    sites = schools().sites
    sites[1].label = "A"
    assert site_labels(sites) == {"a": "A (a.example)", "b": "A (b.example)", "c": "C"}
