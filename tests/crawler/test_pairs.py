import random

from crawler.pairs import draft_pairs, settle_pairs
from tests.support.pages import read


def pairs(site, aliases=None):
    """`site` maps a key to its hrefs; one that starts with "^" is a frame."""

    def markup(href):
        return f"<iframe src={href[1:]}></iframe>" if href[0] == "^" else f"<a href={href}>x</a>"

    drafts = {key: draft_pairs(key, read("".join(map(markup, hrefs.split())), key)) for key, hrefs in site.items()}
    found = [f"{pair.upper} {pair.lower} {pair.rule}" for pair in settle_pairs(drafts, aliases or {}, drafts.get)]
    assert len(found) == len(set(found))
    return set(found)


def test_rule_1_leads_down_and_never_up_or_sideways():
    site = {"/": "a/b/deep", "/a/b/deep": "/ /c/", "/c/": "/a/b/deep missing/"}
    assert pairs(site) == {"/ /a/b/deep 1"}


def test_rule_2b_reaches_only_what_the_centre_does_not_link_to():
    site = {"/": "a b", "/a": "b c / a", "/b": "", "/c": "d", "/d": ""}
    assert pairs(site) == {"/ /a 2a", "/ /b 2a", "/a /c 2b"}


def test_without_an_index_the_centre_links_to_most_distinct_pages():
    site = {"/x/a": "b b b b", "/x/b": "", "/x/list": "a b"}
    assert pairs(site) == {"/x/list /x/a 2a", "/x/list /x/b 2a"}


def test_index_html_is_the_centre_however_few_its_links():
    site = {"/x/index.html": "a", "/x/a": "b c index.html", "/x/b": "", "/x/c": ""}
    assert pairs(site) == {"/x/index.html /x/a 2a", "/x/a /x/b 2b", "/x/a /x/c 2b"}


def test_index_html_comes_before_other_default_documents():
    assert pairs({"/default.htm": "a", "/index.html": "a", "/a": ""}) == {"/index.html /a 2a"}


def test_a_link_is_judged_by_where_it_ends():
    assert pairs({"/": "old/ about", "/new": "", "/about/": ""}, {"/old/": "/new", "/about": "/about/"}) == {
        "/ /new 2a",
        "/ /about/ 1",
    }


def test_a_frames_links_are_those_of_the_page_that_frames_it():
    assert pairs({"/": "^parts/menu", "/parts/menu": "/staff ^/", "/staff": ""}) == {"/ /staff 2a"}


def test_the_order_of_arrival_plays_no_part():
    for seed in range(30):
        chance = random.Random(seed)
        keys = [folder + name for folder in ("/", "/a/", "/a/b/") for name in chance.sample(["", *"pqrs"], 3)]
        site = {key: " ".join(chance.sample(keys, 3)) for key in keys}
        assert pairs(dict(chance.sample(sorted(site.items()), len(site)))) == pairs(site) != set()
