import pytest

from analysis.edits.catalogue import Catalogue, page_id, readable_url
from tests.support.drafts import directory, page
from tests.support.editing import named

NAMES = {
    "%E6%B2%BF%E9%9D%A9/": "沿革/",
    "%E6%B2%BF%E9%9D%A9": "沿革",
    "a%20b?q=%E7%A0%94#%E5%90%8D": "a%20b?q=研#名",
    "%89%88%8A%76": "%89%88%8A%76",  # Shift_JIS, as is the next
    "%89%89%8A%76": "%89%89%8A%76",
    "%E2%80%AEx": "%E2%80%AEx",
    "x%E3%80%80": "x%E3%80%80",
    "x%EF%BC%881%EF%BC%89": "x（1）",
    "x(1)": "x(1)",
    "a*b": "a%2Ab",
}


@pytest.mark.parametrize(("path", "written"), NAMES.items())
def test_an_address_is_written_readably_and_finds_its_own_page(tmp_path, path, written):
    catalogue = Catalogue(directory(named("All", [page(f"a/{each}") for each in NAMES])), tmp_path)
    entry = page(f"a/{path}")
    assert readable_url(entry.url) == f"https://a.example/{written}"
    assert catalogue.pages_at(readable_url(entry.url)) == [page_id(entry)]
