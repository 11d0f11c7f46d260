"""Readings of HTML, with no server."""

from crawler.reader.page import read_page
from crawler.scope import Scope

SCOPE = Scope("http://site.example/")


def read(markup, key="/"):
    return read_page(markup, SCOPE.url(key), SCOPE)
