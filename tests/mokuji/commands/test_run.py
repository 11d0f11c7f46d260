import os
import pty
import re

from mokuji.demo import serve_demo
from tests.support.web import html


def at_a_terminal(mokuji, *command):
    ours, theirs = pty.openpty()
    shown = b""
    with mokuji.start(*command, stdout=theirs) as run, os.fdopen(ours, "rb", buffering=0) as terminal:
        os.close(theirs)
        try:
            while chunk := terminal.read(4096):
                shown += chunk
        except OSError:  # Linux's way of saying that the other end has closed
            pass
    assert run.returncode == 0
    return shown.decode()


def test_run_crawls_a_list_builds_and_then_recrawls_as_cron_would(mokuji, tmp_path):
    with serve_demo() as sites:
        rows = "".join(f"{name},{url}\r\n" for name, url in sites[:3])
        (tmp_path / "sites.csv").write_bytes(f"名前,URL\r\n{rows}".encode("cp932"))
        shown = at_a_terminal(mokuji, "run", "--sites", tmp_path / "sites.csv", "--delay", "0")
        assert all(part in shown for part in ("Crawling", sites[0][0], str(mokuji.output / "index.html")))
        first = mokuji.directory()
        done = mokuji("run", env={"MOKUJI_OUTPUT": str(mokuji.output)})
    assert (done.stdout, done.stderr) == ("", "")
    assert {page["site"] for page in first["roots"][0]["pages"]} == {name for name, _ in sites[:3]}
    assert mokuji.directory()["roots"] == first["roots"]


def test_a_failing_site_stops_neither_the_others_nor_the_build(serve, mokuji):
    urls = [serve({"/": html(name)}).url for name in ("One", "Two")]
    (line,) = mokuji("run", *urls, serve().url, "--delay", "0", status=3).stderr.splitlines()
    assert "404" in line
    assert len(mokuji.directory()["sites"]) == 2


def test_mistakes_are_refused_before_any_request(serve, mokuji, tmp_path):
    site = serve({"/": html("Top")})
    (tmp_path / "sites.txt").write_text(f"{site.url}\nftp://127.0.0.1/\n")
    for arguments, cause in [
        ((), "no sites are known"),
        ((site.url, "not a url"), "not a web address"),
        (("--sites", tmp_path / "sites.txt"), "line 2"),
        ((tmp_path / "sites.txt",), "use --sites"),
        ((site.url, "--alpha", "7"), "--alpha"),
        ((site.url, site.url + "/x/", "--name", "A"), "exactly one site"),
    ]:
        assert re.fullmatch(f"mokuji: .*{cause}.*\n", mokuji("run", *arguments, status=2).stderr)
    assert not site.asked


def test_the_demo_gives_way_to_the_users_own_sites(serve, mokuji):
    assert "from 6 sites" in mokuji("demo").stdout
    mokuji("run")
    mokuji.crawl(serve({"/": html("Mine")}).url)
    assert [page["title"] for page in mokuji.export("pages")] == ["Mine"]
    assert str(mokuji.output / "demo" / "index.html") in mokuji("demo").stdout
    assert len(mokuji.status()) == 1
