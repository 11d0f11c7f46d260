import re
import subprocess
import sys

import pytest

from crawler.options import Options
from mokuji.cli import COMMANDS
from tests.support.web import PROJECT, html

PAGES = [*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md")]


def content(name):
    return (PROJECT / name).read_text(encoding="utf-8")


def test_every_command_and_crawl_option_is_documented():
    assert [name for name in COMMANDS if f"`mokuji {name}" not in content("README.md")] == []
    assert [name for name in Options.__struct_fields__ if f"`{name}`" not in content("docs/crawling.md")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", content(page), flags=re.S)
    for path, fragment in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / (path or page.name)
        assert target.exists()
        if fragment:
            headings = re.findall(r"^#+ (.*)", content(target), re.M)
            assert fragment in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_crontab_line_works_as_written(serve, mokuji, tmp_path):
    checkout = tmp_path / "mokuji"
    checkout.mkdir()
    (checkout / ".venv").symlink_to(sys.prefix)
    mokuji.env["MOKUJI_OUTPUT"] = str(checkout / "output")
    mokuji.crawl(*(serve({"/": html(name)}).url for name in ("One", "Two")))
    command = re.search(r"```crontab\n(?:\S+ ){5}(.*)", content("docs/recrawling.md"))[1]
    done = subprocess.run(["/bin/sh", "-c", command], env={"HOME": str(tmp_path)}, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert (checkout / "output" / "index.html").exists()
