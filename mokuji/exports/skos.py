"""The directory as a SKOS concept scheme, in Turtle. Pages point to their topics with dcterms:subject."""

import re
from collections.abc import Iterator
from typing import BinaryIO
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, serialize

from analysis.directory import Directory, Node, walk
from analysis.publish.compare import site_labels
from analysis.publish.inert import inert_text, web_url
from analysis.publish.wording import directory_title
from crawler.errors import UsageError

SKOS = "http://www.w3.org/2004/02/skos/core#"
DCTERMS = "http://purl.org/dc/terms/"
TYPE = NamedNode("http://www.w3.org/1999/02/22-rdf-syntax-ns#type")
UNPUBLISHED = "urn:mokuji:directory"
_AFTER_HOST = re.compile(r"(?<=[^/:])(?=[/?#])|$")
_LONE_PERCENT = re.compile("%(?![0-9A-Fa-f]{2})")


def write_skos(directory: Directory, stream: BinaryIO, base: str | None = None) -> None:
    """`base` is the address of the published page. With it, a concept's IRI is its topic's link."""
    scheme = _resource(base.partition("#")[0]) if base else NamedNode(UNPUBLISHED)
    if scheme is None:
        raise UsageError(f"--base takes the http(s) address of the published page, not {base!r}")
    prefixes = {"skos": SKOS, "dcterms": DCTERMS, "topic": scheme.value + "#"}
    stream.write(serialize(_triples(directory, scheme), format=RdfFormat.TURTLE, prefixes=prefixes) or b"")


def _triples(directory: Directory, scheme: NamedNode) -> Iterator[Triple]:
    def concept(node: Node) -> NamedNode:
        return NamedNode(f"{scheme.value}#{quote(node.id, safe='')}")

    def label(text: str) -> Literal:
        return Literal(inert_text(text), language=directory.language)

    yield Triple(scheme, TYPE, _skos("ConceptScheme"))
    yield Triple(scheme, _skos("prefLabel"), label(directory_title(directory)))
    yield from (Triple(scheme, _skos("hasTopConcept"), concept(root)) for root in directory.roots)
    for node, above in walk(directory.roots):
        subject = concept(node)
        yield Triple(subject, TYPE, _skos("Concept"))
        yield Triple(subject, _skos("prefLabel"), label(node.label))
        yield Triple(subject, _skos("inScheme"), scheme)
        yield Triple(subject, _skos("broader" if above else "topConceptOf"), concept(above[-1]) if above else scheme)
        yield from (Triple(subject, _skos("narrower"), concept(child)) for child in node.children)
    sites = site_labels(directory.sites)
    for node, _ in walk(directory.roots):
        yield from _filings(node, concept(node), sites)


def _filings(node: Node, concept: NamedNode, sites: dict[str, str]) -> Iterator[Triple]:
    for entry in node.pages:
        if page := _resource(entry.url):
            yield Triple(page, _dcterms("subject"), concept)
            texts = {"title": entry.title, "publisher": sites.get(entry.site_id, entry.site), "date": entry.date}
            yield from (Triple(page, _dcterms(term), Literal(inert_text(text))) for term, text in texts.items() if text)


def _resource(url: str) -> NamedNode | None:
    """Browsers follow addresses that are no IRIs: with brackets, a bar, a lone "%" or a second "#"."""
    origin, rest = _AFTER_HOST.split(web_url(url), maxsplit=1)
    parts = (quote(_LONE_PERCENT.sub("%25", part), safe="%/?:@!$&'()*+,;=") for part in rest.split("#", 1))
    try:
        return NamedNode(origin + "#".join(parts))
    except ValueError:  # not http(s), or no host
        return None


def _skos(term: str) -> NamedNode:
    return NamedNode(SKOS + term)


def _dcterms(term: str) -> NamedNode:
    return NamedNode(DCTERMS + term)
