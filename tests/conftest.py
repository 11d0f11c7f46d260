import pytest

from mokuji.demo import serve_demo
from tests.support.browser import browser, tab  # noqa: F401
from tests.support.web import Mokuji, Site


@pytest.fixture
def serve():
    """Start a scripted site: serve({"/": html("Home", "a.html"), ...})."""
    sites = []

    def start(*arguments, **options):
        sites.append(Site(*arguments, **options))
        return sites[-1]

    yield start
    for site in sites:
        site.stop()


@pytest.fixture
def mokuji(tmp_path):
    return Mokuji(tmp_path / "output")


@pytest.fixture(scope="session")
def demo_output(tmp_path_factory):
    """An output folder with the demo sites crawled, and nothing built. Copy it before changing it."""
    folder = tmp_path_factory.mktemp("demo")
    with serve_demo() as sites:
        (folder / "sites.csv").write_text("".join(f"{url},{name}\n" for name, url in sites), encoding="utf-8")
        Mokuji(folder / "output").crawl("--sites", folder / "sites.csv")
    return folder / "output"
