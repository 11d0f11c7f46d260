"""The running editor, asked over HTTP."""

import socket
import tomllib

import pytest

from analysis.edits.model import OBSTACLES
from crawler.output import locked
from mokuji.editor.app import STATIC
from mokuji.editor.server import _listen
from tests.support.drafts import directory
from tests.support.editing import built, named, on_disk, running_editor, write_edits


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    built(output := tmp_path_factory.mktemp("output"))
    with running_editor(output) as editor:
        yield editor


@pytest.fixture
def editor(server):
    write_edits(server.output, "")
    return server


def test_it_listens_on_loopback_only():
    with _listen(0) as listener:
        assert (listener.family, listener.getsockname()[0]) == (socket.AF_INET, "127.0.0.1")


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example:PORT"},
        {"Host": "127.0.0.1.rebound.example:PORT"},
        {"Host": "127.0.0.1:1"},
        {"Host": "rebound.example:PORT", "X_Forwarded_Host": "127.0.0.1:PORT"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "same-site"},
        {"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Dest": "document"},
    ],
)
def test_another_host_or_origin_can_neither_read_nor_write(editor, headers):
    headers = {name: value.replace("PORT", str(editor.port)) for name, value in headers.items()}
    assert editor.edit({"hide": "News"}, **headers)[0] == 403
    assert [editor.ask(path, **headers)[0] for path in ("/api/overview", "/published/index.html")] == [403, 403]
    assert editor.text == ""


def test_its_own_page_may_be_at_localhost(editor):
    host = f"localhost:{editor.port}"
    assert editor.ask("/api/overview", Host=host, Origin=f"http://{host}", Sec_Fetch_Site="same-origin")[0] == 200


def test_a_form_cannot_make_an_edit(editor):
    assert editor.edit({"hide": "News"}, Content_Type="text/plain")[0] == 415


@pytest.mark.parametrize("path", ["/published/edits.yaml", "/published/state%2Fdraft.json", "/static/..%2Fapp.py"])
def test_no_other_file_is_served(editor, path):
    assert editor.ask(path)[0] == 404


@pytest.mark.parametrize("body", [b"", b"\xff", b"[" * 100_000, b'{"steps": []}', b'{"steps": [{"section": "x"}]}'])
def test_a_malformed_request_gets_a_message(editor, body):
    status, answer = editor.ask("/api/change", body)
    assert status == 400 and "cannot be read" in answer["error"]


def test_an_edit_is_saved_at_once_while_a_build_runs_and_published_after_it(editor):
    with locked(editor.output / "state" / "build.lock", "", wait=120):
        assert editor.edit({"rename": "News", "to": "Updates"})[0] == 200
        assert "Updates" in editor.text and "Updates" not in on_disk(editor.output).shape
    assert "Updates" in editor.published().shape


def test_a_hand_edit_is_published_and_a_mistake_changes_nothing(editor):
    write_edits(editor.output, "edits:\n- hide: [About, News]\n")
    assert editor.published().shape == "Topics(Articles) Access"
    write_edits(editor.output, "edits:\n- hid: [About, News]\n")
    assert editor.published().shape == "Topics(Articles) Access"
    assert "line 2" in editor.ask("/api/status")[1]["failure"]
    assert "line 2" in editor.ask("/api/overview")[1]["error"]
    write_edits(editor.output, "")
    assert editor.published().shape.startswith("About")


def test_a_new_build_is_noticed_and_stopping_publishes_the_last_edit(tmp_path):
    built(tmp_path)
    with running_editor(tmp_path) as editor:
        editor.published()
        built(tmp_path, draft=directory(named("Jobs", "a/jobs")))
        assert editor.edit({"rename": "Jobs", "to": "Careers"})[0] == 200
    assert on_disk(tmp_path).shape == "Careers"


def test_both_languages_word_everything():
    def keys(language):
        tables = tomllib.loads((STATIC / f"{language}.toml").read_text(encoding="utf-8"))
        return {(table, key) for table, words in tables.items() for key in words}

    assert keys("en") == keys("ja") >= {("obstacle", name) for name in OBSTACLES}
