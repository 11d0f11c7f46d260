import pytest

from analysis.publish.page import write_page
from tests.support.samples import schools


@pytest.fixture
def show(tab, tmp_path):
    """Open a directory's page from disk: show("#/compare"), show(directory=...)."""

    def opened(address="", directory=None, updates=(), merged=None, into=tab):
        write_page(tmp_path, directory or schools(), list(updates), merged or {})
        into.goto((tmp_path / "index.html").as_uri() + address)
        return into

    return opened
