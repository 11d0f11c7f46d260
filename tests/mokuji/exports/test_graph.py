import igraph

from tests.support.web import html, moved

TITLE = "R&amp;D &lt;lab&gt; 髙"


def test_pages_and_role_typed_links_within_and_between_sites(serve, mokuji, tmp_path):
    one, two = serve(), serve()
    links = [("/", "Home"), ("/", "Back"), ("#top", "Top"), ("/gone", "Gone"), (f"{two.url}/old", "=Partner")]
    one.pages.update({"/": html("One", ("/lab", TITLE)), "/lab": html(TITLE, *links)})
    two.pages.update({"/": html("Two", "/old"), "/old": moved("/new"), "/new": html("New", (f"{one.url}/", "One"))})
    mokuji.crawl(one.url, two.url)
    mokuji("export", "graph", "-o", tmp_path / "links.graphml")

    graph = igraph.Graph.Read_GraphML(str(tmp_path / "links.graphml"))
    edges = {tuple(graph.vs[edge.tuple]["label"]): edge.attributes() for edge in graph.es}
    lab = "R&D <lab> 髙"
    assert graph.is_directed()
    assert set(graph.vs["id"]) == {page["url"] for page in mokuji.export("pages")}
    assert set(edges) == {("One", lab), (lab, "One"), (lab, "New"), ("Two", "New"), ("New", "One")}
    roles = {role for row in mokuji.export("anchors") if row["text"] in ("Home", "Back") for role in row["roles"]}
    back = edges[lab, "One"]
    assert (set(back["roles"].split("+")), back["text"], back["weight"]) == (roles, "Home", 2)
