import pytest

from analysis.directory import Directory
from tests.support.drafts import directory
from tests.support.editing import built, named, sample

AS_BUILT = "About(History) News(Articles) Topics(Articles) Access"


def edits(*items):
    return "edits:\n" + "".join(f"- {{{item}}}\n" for item in items)


@pytest.mark.parametrize(
    ("items", "shape"),
    [
        ([], AS_BUILT),
        (["rename: Access, to: Map"], "About(History) News(Articles) Topics(Articles) Map"),
        (["rename: ＡＣＣＥＳＳ, to: 2026"], "About(History) News(Articles) Topics(Articles) 2026"),
        (["rename: 'Gone [#access]', to: no"], "About(History) News(Articles) Topics(Articles) no"),
        (["rename: Topics / Articles, to: Posts"], "About(History) News(Articles) Topics(Posts) Access"),
        (["rename: Access, to: Map", "move: Access, to: About"], "About(History Map) News(Articles) Topics(Articles)"),
        (["move: History, to: /"], "About News(Articles) Topics(Articles) Access History"),
        (["move: Access, before: About"], "Access About(History) News(Articles) Topics(Articles)"),
        (["move: About, after: News"], "News(Articles) About(History) Topics(Articles) Access"),
        (["move: Access, to: About, before: Gone"], "About(History Access) News(Articles) Topics(Articles)"),
        (["merge: Topics, into: News"], "About(History) News(Articles) Access"),
        (["merge: About, into: History"], "History News(Articles) Topics(Articles) Access"),
        (["create: Jobs, before: News"], "About(History) Jobs News(Articles) Topics(Articles) Access"),
        (["create: About / Staff / Alumni"], "About(History Staff(Alumni)) News(Articles) Topics(Articles) Access"),
        (["create: News"], AS_BUILT),
        (["hide: [About, Topics]"], "News(Articles) Access"),
        (["hide: About", "show: About"], AS_BUILT),
        (["separate: Topics, from: Gone"], AS_BUILT),
    ],
)
def test_edits_shape_the_tree(tmp_path, items, shape):
    result = built(tmp_path, edits(*items))
    assert (result.shape, result.problems) == (shape, [])


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        ("rename: Jobs, to: Careers", "there is no topic Jobs"),
        ("rename: Articles, to: Posts", "several topics are called Articles"),
        ("move: About, to: History", "About cannot go inside itself"),
        ("move: Top, to: About", "Top is the top of the directory"),
        ("merge: News, into: Gone", "there is no topic Gone"),
        ("move: 'https://a.example/gone', to: News", "the directory has no page https://a.example/gone"),
        ("unlist: 'https://a.example/about', from: News", "the page is not listed under News"),
        ("move: 'https://a.example/about', before: News", "have no order"),
    ],
)
def test_an_edit_that_does_not_apply_is_reported_and_kept(tmp_path, item, cause):
    text = edits("rename: Access, to: Map", item, "rename: Map, to: Access")
    result = built(tmp_path, text)
    (problem,) = result.problems
    assert problem.startswith("edits.yaml, line 3:") and cause in problem
    assert result.shape == AS_BUILT
    assert (tmp_path / "edits.yaml").read_text() == text


def test_a_merge_joins_pages_and_branches_and_takes_later_pages(tmp_path):
    result = built(tmp_path, edits("merge: Topics, into: News", "rename: News, to: Updates"))
    assert result.pages("Updates") == "a/news b/news c/topics"
    assert result.pages("Articles") == "a/news/1 a/news/2 c/topics/1"

    later = directory(named("Notices", "a/news d/news", id="news"), named("Topics", "c/topics e/new"), sites="abcde")
    result = built(
        tmp_path, edits("merge: 'Topics [#topics]', into: 'News [#news]'", "rename: '[#news]', to: U"), later
    )
    assert (result.shape, result.pages("U"), result.problems) == ("U", "a/news d/news c/topics e/new", [])


def test_an_edit_applies_again_when_its_topic_returns(tmp_path):
    assert built(tmp_path, edits("rename: Access, to: Map"), directory(named("News", "a/news"))).problems
    assert built(tmp_path).shape.endswith("Map")


def test_a_graft_joins_the_branches_that_both_subgraphs_have(tmp_path):
    one = named("School", "a/", named("Staff", "a/staff", named("Deans", "a/deans")))
    other = named("Staff", "b/staff", named("Deans", "b/deans", id="d2"), named("Clerks", "b/clerks"), id="s2")
    draft = Directory(method="paper", sites=sample().sites, roots=[one, other, named("Exams", "c/exams")])
    result = built(tmp_path, edits("graft: '[#s2]', onto: School", "graft: Exams, onto: School"), draft)
    assert result.shape == "School(Staff(Deans Clerks) Exams)"
    assert result.pages("Deans") == "a/deans b/deans"


def test_topics_cannot_be_nested_without_end(tmp_path):
    result = built(tmp_path, edits("create: " + " / ".join(f"L{n}" for n in range(150))))
    assert "nested too deeply" in result.problems[0]
