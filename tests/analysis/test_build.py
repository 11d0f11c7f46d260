import errno
import os
import pty
import shutil
import subprocess
import sys
from itertools import count

import pytest

from analysis import build as building
from analysis.build import build, load_draft, publish_draft
from analysis.directory import walk
from analysis.edits.read import FILE_NAME
from analysis.history import load_history
from analysis.paper import method
from analysis.state import DRAFT, STAGE, load_published
from crawler.errors import Exit, LockedError, MokujiError, UsageError
from crawler.output import locked
from tests.support.web import Mokuji

PUBLISHED = ("directory.json", "index.html", "feed.atom")


@pytest.fixture
def output(demo_output, tmp_path):
    return shutil.copytree(demo_output, tmp_path / "output")


def results(output):
    return {name: (output / name).read_bytes() for name in PUBLISHED}


def stores(output):
    return sorted(output.glob("sites/*.sqlite"))


@pytest.mark.parametrize("name", ["topics", "paper"])
def test_the_same_crawls_give_the_same_bytes_silently(output, tmp_path, name):
    twins = [Mokuji(output), Mokuji(shutil.copytree(output, tmp_path / "双子"))]
    twins[0].env["PYTHONHASHSEED"] = "1"
    twins[1].env = {"MOKUJI_OUTPUT": str(twins[1].output), "PYTHONHASHSEED": "2"}  # as bare as cron's
    done = [twins[0]("--method", name, module="analysis.build"), twins[1]("build", "--method", name)]
    assert [(run.stdout, run.stderr) for run in done] == [("", "")] * 2
    assert twins[0].directory()["method"] == name
    first = results(output)
    assert first == results(twins[1].output)
    build(output, name)
    assert results(output) == first


def test_the_papers_method_finds_topics_that_sites_share(output):
    nodes = [node for node, _ in walk(build(output, "paper").roots)]
    assert any(len({entry.site for entry in node.pages}) > 1 and "アクセス" in node.label for node in nodes)
    assert len({node.id for node in nodes}) == len(nodes)


def test_a_terminal_gets_a_summary(output):
    ours, theirs = pty.openpty()
    Mokuji(output)("build", "--method", "paper", stdout=theirs)
    said = os.read(ours, 1000).decode()
    os.close(ours), os.close(theirs)
    assert f"from {len(stores(output))} sites" in said
    assert str(output / "index.html") in said


def test_no_crawls_is_one_line_and_makes_no_folder(mokuji):
    assert mokuji("build", status=Exit.FAILED).stderr.count("\n") == 1
    assert not mokuji.output.exists()


def test_one_site_is_too_few(output):
    for store in stores(output)[1:]:
        store.unlink()
    with pytest.raises(MokujiError, match="at least two sites"):
        build(output)


def test_a_damaged_store_is_named_and_the_results_stand(output):
    build(output, "paper")
    before, store = results(output), stores(output)[0]
    store.write_bytes(store.read_bytes()[:5000])
    said = Mokuji(output)("build", "--method", "paper", status=Exit.FAILED).stderr
    assert store.name in said and said.count("\n") == 1
    assert results(output) == before


@pytest.mark.parametrize("name", ["ids-paper.json", "history.json", "edits-memory.json"])
def test_a_damaged_state_file_is_named_and_deleting_it_is_a_cure(output, name):
    build(output, "paper")
    before, path = results(output), output / "state" / name
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(MokujiError, match=f"{name} is damaged; .*delete it"):
        build(output, "paper")
    assert results(output) == before
    path.unlink()
    build(output, "paper")
    assert results(output) == before


def test_a_build_replaces_a_damaged_draft_or_result(output):
    build(output, "paper")
    before = results(output)
    for name in (DRAFT, *PUBLISHED):
        (output / name).write_bytes(b"\xff")
    with pytest.raises(MokujiError, match="`mokuji build` writes it anew"):
        publish_draft(output)
    build(output, "paper")
    assert results(output) == before


@pytest.mark.parametrize(
    "options",
    [
        {"alpha": 0},
        {"alpha": 1.1},
        {"beta": -1},
        {"beta": float("nan")},
        {"method": "topics", "alpha": 0.5},
        {"method": "x"},
    ],
)
def test_bad_options_are_wrong_usage(tmp_path, options):
    with pytest.raises(UsageError):
        build(tmp_path, **{"method": "paper", **options})


def test_the_papers_method_refuses_past_its_size(output, monkeypatch):
    monkeypatch.setattr(method, "MAX_PAIRS", 10)
    with pytest.raises(MokujiError, match="at most 10 page pairs"):
        build(output, "paper")


def test_a_second_build_is_turned_away(output, monkeypatch):
    monkeypatch.setattr(building, "LOCK_WAIT", 0.05)
    with locked(output / "state" / "build.lock", ""):
        for second in (build, publish_draft):
            with pytest.raises(LockedError, match="another build"):
                second(output)


def test_edits_outlast_a_trial_of_the_papers_method_and_stale_ones_are_reported(output):
    chosen = build(output).roots[0].children[0].id
    (output / FILE_NAME).write_text(f"edits:\n  - rename: '[#{chosen}]'\n    to: Ours\n")
    heard = []
    build(output, "paper", report=heard.append)
    assert len(heard) == 1 and chosen in heard[0]
    assert build(output, report=heard.append).roots[0].children[0].label == "Ours"
    assert len(heard) == 1
    assert load_draft(output).roots[0].children[0].label != "Ours"


def test_topics_keep_their_ids_while_a_site_goes_and_comes_back(output, tmp_path):
    def ids():
        return {(node.concept, node.kind): node.id for node, _ in walk(build(output).roots) if node.concept}

    first, store = ids(), stores(output)[0]
    aside = store.rename(tmp_path / "aside")
    without = ids()
    assert len(first.items() & without.items()) == len(first.keys() & without.keys()) > 5
    aside.rename(store)
    assert ids() == first


def test_publishing_an_edit_loads_no_heavy_library(output):
    build(output, "paper")
    code = (
        f"import sys, pathlib, analysis.build as b; b.publish_draft(pathlib.Path({str(output)!r})); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "analysis.publication" in loaded
    assert not {"numpy", "scipy", "sklearn", "scrapy", "fugashi"} & set(loaded)


def failing_on_call(number, function, failure):
    calls = count()
    return lambda *arguments: failure() if next(calls) == number else function(*arguments)


def recorded(output):
    return [update.changes for update in load_history(output).tracks["paper"].updates]


@pytest.fixture
def pending(output, tmp_path):
    """A built folder that has since lost a site, and a copy on which the next build went well."""
    build(output, "paper")
    stores(output)[0].unlink()
    undisturbed = shutil.copytree(output, tmp_path / "undisturbed")
    build(undisturbed, "paper")
    assert recorded(undisturbed)
    return output, undisturbed


def test_a_disk_that_fills_at_any_write_changes_no_result(pending, monkeypatch):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    output, undisturbed = pending
    before, draft, fsync = results(output), load_draft(output), os.fsync
    for write in count():
        monkeypatch.setattr(os, "fsync", failing_on_call(write, fsync, full))
        try:
            build(output, "paper")
            break
        except OSError:
            assert (results(output), load_draft(output)) == (before, draft)
            assert not [*output.rglob("*.new"), *output.glob(STAGE)]
    assert write > len(PUBLISHED)
    assert recorded(output) == recorded(undisturbed)


def test_ctrl_c_at_any_write_leaves_all_results_old_or_all_new(pending, tmp_path, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    start, _ = pending
    before, replace, outcomes = results(start), os.replace, set()
    for rename in count():
        output = shutil.copytree(start, tmp_path / f"interrupted{rename}")
        monkeypatch.setattr(os, "replace", failing_on_call(rename, replace, interrupt))
        try:
            build(output, "paper")
            break
        except KeyboardInterrupt:
            outcomes.add(sum(content != before[name] for name, content in results(output).items()))
    assert outcomes == {0, len(PUBLISHED)}


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_kill_between_any_two_files_leaves_each_whole_and_loses_no_change(pending, tmp_path):
    start, undisturbed = pending
    whole = [load_published(start), load_published(undisturbed)]
    for rename in count():
        output = shutil.copytree(start, tmp_path / f"killed{rename}")
        if not (child := os.fork()):
            try:
                os.replace = failing_on_call(rename, os.replace, lambda: os.kill(os.getpid(), 9))
                build(output, "paper")
            finally:
                os._exit(0)
        if not os.WIFSIGNALED(os.waitpid(child, 0)[1]):
            break
        assert load_published(output) in whole
        assert (output / "index.html").read_text().rstrip().endswith("</html>")
        assert build(output, "paper") == whole[1]
        assert recorded(output) == recorded(undisturbed)
    assert rename > len(PUBLISHED)
