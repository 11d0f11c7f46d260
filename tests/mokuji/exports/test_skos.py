from urllib.parse import unquote

import pytest
from rdflib import DCTERMS, RDF, SKOS, Graph, Literal, Namespace, URIRef

from crawler.errors import UsageError
from mokuji.exports.skos import write_skos
from tests.support.drafts import directory, topic
from tests.support.samples import AWKWARD_TEXTS, AWKWARD_URL, CONTROLLED, awkward, entry, schools

PAGE = "https://directory.example/index.html"
TOPIC = Namespace(PAGE + "#")


@pytest.fixture
def read_back(written):
    return lambda built, base=PAGE: Graph().parse(data=written(write_skos, built, base=base), format="turtle")


def test_topics_are_concepts_named_by_their_links(read_back):
    graph = read_back(schools())
    assert graph.value(predicate=RDF.type, object=SKOS.ConceptScheme) == URIRef(PAGE)
    assert list(graph.objects(URIRef(PAGE), SKOS.hasTopConcept)) == [TOPIC.top]
    assert len(set(graph.subjects(RDF.type, SKOS.Concept))) == 5
    assert list(graph.transitive_objects(TOPIC.fees, SKOS.broader)) == [TOPIC.fees, TOPIC.admissions, TOPIC.top]
    assert set(graph.subject_objects(SKOS.narrower)) == {(b, a) for a, b in graph.subject_objects(SKOS.broader)}
    assert graph.value(TOPIC.fees, SKOS.prefLabel) == Literal("Fees", lang="en")
    assert dict(graph.predicate_objects(URIRef("https://b.example/news"))) == {
        DCTERMS.subject: TOPIC.news,
        DCTERMS.title: Literal("ニュース"),
        DCTERMS.publisher: Literal("B"),
        DCTERMS.date: Literal("2014"),
    }


def test_crawled_text_stays_text(read_back):
    graph = read_back(awkward())
    for n, text in enumerate([*AWKWARD_TEXTS, CONTROLLED]):
        assert str(graph.value(TOPIC[f"t{n}"], SKOS.prefLabel)) == text
    assert [unquote(page) for page in graph.subjects(DCTERMS.subject, TOPIC.links)] == [AWKWARD_URL]


@pytest.mark.parametrize("url", ["http://[::1]:8000/a", "https://a.example", "https://a.example/%E3%81%82/?a=b#c"])
def test_a_valid_address_is_its_pages_iri(read_back, url):
    graph = read_back(directory(topic("T", [entry("a/1", "One", url=url)], id="t")))
    assert list(graph.subjects(DCTERMS.subject, TOPIC.t)) == [URIRef(url)]


def test_the_base_is_optional_and_must_be_an_address(read_back):
    assert (URIRef("urn:mokuji:directory#fees"), RDF.type, SKOS.Concept) in read_back(schools(), None)
    with pytest.raises(UsageError, match="--base"):
        read_back(schools(), "index.html")
