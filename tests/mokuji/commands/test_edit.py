import socket

from tests.support.editing import built, on_disk, write_edits


def test_check_reports_by_its_exit_status_and_publish_applies(mokuji):
    before = built(mokuji.output, "").shape
    write_edits(mokuji.output, "edits:\n- hide: About\n")
    assert mokuji("edit", "--check").stdout == "Every edit applies.\n"
    write_edits(mokuji.output, "edits:\n- hide: About\n- hide: Jobs\n")
    report = 'mokuji: edits.yaml, line 3: "hide: Jobs" is kept, but there is no topic Jobs\n'
    assert mokuji("edit", "--check", status=3).stderr == report
    assert on_disk(mokuji.output).shape == before
    assert mokuji("edit", "--publish", status=3).stderr == report
    assert on_disk(mokuji.output).shape.startswith("News")


def test_categories_are_brought_from_a_spreadsheet(mokuji, tmp_path):
    built(mokuji.output, "# mine\ncategories: [Old]\nedits: [{hide: Topics}]\n")
    (sheet := tmp_path / "tree.csv").write_bytes("大分類,中分類\r\n基本,アクセス\r\n,沿革\r\n".encode("cp932"))
    assert mokuji("edit", "--categories", sheet).stdout == "基本\n  アクセス\n  沿革\n"
    result = on_disk(mokuji.output)
    assert (result.shape, result.pages("沿革")) == ("基本(アクセス 沿革) About News(Articles)", "a/history b/history")
    assert (mokuji.output / "edits.yaml").read_text(encoding="utf-8").startswith("# mine\n")


def test_without_a_build_it_says_so_and_makes_no_folder(mokuji):
    for options in ([], ["--publish"]):
        assert "run `mokuji build` first" in mokuji("edit", *options, status=1).stderr
    assert not mokuji.output.exists()


def test_a_port_in_use_is_named(mokuji):
    built(mokuji.output)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in mokuji("edit", "--port", port, status=1).stderr
