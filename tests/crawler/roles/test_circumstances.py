import pytest

from crawler.roles.choose import classifier
from crawler.roles.circumstances import names_of
from crawler.roles.usage import SURVEYED
from tests.support.anchors import ArrivedPages
from tests.support.web import html

MODEL = classifier(None, None)


def circumstances(pages):
    """Text -> names, for the links of /a.html."""
    judged = MODEL.circumstances(ArrivedPages(MODEL, pages))
    reading, found = next((reading, found) for key, reading, found in judged if key == "/a.html")
    return {link.text: set(names_of(bits)) for link, bits in zip(reading.links, found, strict=True)}


@pytest.mark.parametrize(
    ("markup", "name"),
    [
        ('<a href="https://acme.example/">Acme</a>', "to a site's front page"),
        ('<a href="https://acme.example/x">Acme</a>', "text is in the host name"),
        ('<a href="https://www.acme.example/x/y">acme.example/x</a>', "text is the address"),
        ('<a href="/r07.pdf">R07</a>', "text is the file name"),
        ('<a href="/x.PDF?v=2">x</a>', "to a document"),
        ('<a href="/en/">x</a>', "to a language folder"),
        ('<a href="/category/go/">x</a>', "to a tag or category"),
        ('<a href="/b.html#c">x</a>', "to a part of a page"),
        ('<a href="#c">x</a>', "to the same page"),
        ('<a href="/">x</a>', "to the home page"),
        ('<a href="/b" rel="nofollow Next">x</a>', "rel next or prev"),
        ('<a href="/b" hreflang="fi">x</a>', "hreflang"),
        ('<a href="/b"><img alt="x"></a>', "named by alt"),
        ('<footer><a href="/b">x</a></footer>', "in footer"),
        ('<p>A sentence that runs on for a while around <a href="/b">x</a>.', "in running text"),
    ],
)
def test_a_links_own_circumstances(markup, name):
    (found,) = circumstances({"/a.html": markup}).values()
    assert name in found
    assert name not in circumstances({"/a.html": '<a href="/b">x</a>'})["x"]


def test_a_list_of_years():
    found = circumstances({"/a.html": html("A", *((f"/{t}", t) for t in ("2018", "2019", "2020", "Earlier ones")))})
    assert {"among index links", "next to index"} <= found["Earlier ones"]
    assert [text for text in found if "in a numbered run" in found[text]] == ["2018", "2019", "2020"]


@pytest.mark.parametrize("size", [4, 2 * SURVEYED + 1])
def test_how_a_site_uses_a_text(size):
    def page(n, *more):
        return html(f"Page {n} | Acme", ("/", "Acme"), (f"/{n + 1}", "More"), *more)

    found = circumstances({"/a.html": page(0, ("/x", "Once")), **{f"/{n}": page(n) for n in range(1, size)}})
    usage = {"seldom used", "on most pages", "leads to several places", "the site's own name"}
    assert {text: names & usage for text, names in found.items()} == {
        "Acme": {"on most pages", "the site's own name"},
        "More": {"on most pages", "leads to several places"},
        "Once": {"seldom used"},
    }
