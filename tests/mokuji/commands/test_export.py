import csv
import io
import json
import os
import shutil
import subprocess
import zipfile

import pytest

from analysis.edits.read import FILE_NAME
from analysis.publication import publish
from analysis.reference import read_reference
from analysis.topics.reasons import Reason
from mokuji import api
from mokuji.commands.export import ALL_FORMATS, FORMATS, ROW_TYPES
from tests.support.samples import entry, schools
from tests.support.web import PROJECT, Mokuji


@pytest.fixture(scope="module")
def built(demo_output, tmp_path_factory):
    mokuji = Mokuji(shutil.copytree(demo_output, tmp_path_factory.mktemp("built") / "output"))
    mokuji("build")
    return mokuji


@pytest.mark.parametrize("table", ROW_TYPES)
def test_jsonl_and_csv_hold_the_apis_rows(built, table):
    rows = list(getattr(api, table)(built.output))
    assert rows
    assert built.export(table) == rows
    header, *records = csv.reader(io.StringIO(built("export", table, "--format", "csv").stdout.removeprefix("\ufeff")))
    assert (header, len(records)) == (list(rows[0]), len(rows))


@pytest.mark.parametrize("format_name", FORMATS["directory"])
def test_what_is_hidden_or_held_is_in_no_format(mokuji, format_name):
    draft = schools()
    draft.roots[0].children[0].pages.append(entry("a/roster", "Class of 2020", held=Reason.ROSTER))
    mokuji.output.mkdir()
    (mokuji.output / FILE_NAME).write_text("edits:\n  - hide: Fees\n")
    publish(draft, mokuji.output, "build")
    with mokuji.start("export", "directory", "--format", format_name, encoding=None) as process:
        content, complaint = process.communicate()
    if format_name == "xlsx":
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
    assert (process.returncode, complaint) == (0, b"")
    assert [word for word in (b"How to apply", b"Fees", b"fees", b"roster") if word in content] == [b"How to apply"]


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("目次.MD", b"# "),
        ("d.xlsx", b"PK"),
        ("d.html", b"<!DOCTYPE NETSCAPE"),
        ("d.ttl", b"@prefix"),
        ("d", b"\xef\xbb\xbf"),
    ],
)
def test_a_files_suffix_chooses_the_format(built, tmp_path, name, start):
    assert built("export", "directory", "-o", tmp_path / name).stdout == ""
    assert (tmp_path / name).read_bytes().startswith(start)


def test_the_csv_can_serve_as_a_reference_directory(mokuji, tmp_path):
    publish(schools(), mokuji.output, "build")
    mokuji("export", "directory", "-o", tmp_path / "reference.csv")
    reference = read_reference(tmp_path / "reference.csv")
    assert reference["Admissions/Fees"] == ["https://a.example/fees.pdf", "https://b.example/fees"]


def test_text_is_utf_8_in_any_locale(built):
    legacy = {**built.env, "LC_ALL": "C", "PYTHONIOENCODING": "cp932"}
    assert json.loads(built("export", "pages", env=legacy).stdout.split("\n")[0]) == next(api.pages(built.output))


@pytest.mark.parametrize("arguments", ["anchors", "pairs --format csv", "graph", "directory --format skos"])
def test_a_closed_pipe_ends_it_quietly(built, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = built("export", *arguments.split(), stdout=writer)
    os.close(writer)
    assert done.stderr == ""


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("pages --format xlsx", 2, "writes jsonl, csv, not xlsx"),
        ("directory -o directory.xls", 2, ".xls names no format"),
        ("directory --site a", 2, "--site goes with"),
        ("directory --base https://a.example/", 2, "--base goes with"),
        ("pages --site nowhere", 2, "no site is known"),
        ("pages -o missing/pages.csv", 1, "cannot write missing/pages.csv: No such file"),
    ],
)
def test_a_mistake_gets_one_line(built, tmp_path, arguments, status, cause):
    done = built("export", *arguments.split(), status=status, cwd=tmp_path)
    assert (done.stdout, done.stderr.count("\n"), list(tmp_path.iterdir())) == ("", 1, [])
    assert cause in done.stderr


@pytest.mark.parametrize(("table", "cure"), [("pages", "mokuji crawl"), ("directory", "mokuji build")])
def test_with_nothing_to_export_it_prints_no_header(mokuji, table, cure):
    done = mokuji("export", table, "--format", "csv", status=1)
    assert (done.stdout, cure in done.stderr) == ("", True)


def test_a_workbook_is_not_printed_to_a_terminal(built):
    screen, terminal = os.openpty()
    done = built("export", "directory", "--format", "xlsx", status=2, stdout=terminal, stdin=subprocess.DEVNULL)
    os.close(screen)
    os.close(terminal)
    assert "-o directory.xlsx" in done.stderr


def test_the_manual_names_every_format_and_column_and_its_example_runs(built, monkeypatch):
    manual = (PROJECT / "docs/exports.md").read_text(encoding="utf-8")
    names = [*FORMATS, *ALL_FORMATS, *(column for row in ROW_TYPES.values() for column in row.__annotations__)]
    assert [name for name in names if f"`{name}`" not in manual] == []
    monkeypatch.setenv("MOKUJI_OUTPUT", str(built.output))
    exec(manual.split("```python\n")[1].split("```")[0], results := {})
    assert all(results[name] for name in ("roles", "gaps", "most_linked", "topics"))
