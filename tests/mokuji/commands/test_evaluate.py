import json

from tests.support.web import html, moved


def test_a_built_directory_is_scored_through_redirects(serve, mokuji, tmp_path):
    pages = {
        "/": html("Home", ("old", "アクセス")),
        "/old": moved("/map.html"),
        "/map.html": html("Map", ("/", "ホーム")),
    }
    one, two = serve(pages), serve(pages)
    mokuji.crawl(one.url, two.url)
    table = tmp_path / "reference.csv"
    table.write_text(
        f"分類,URL\n交通,{one.url}/old\n交通,{two.url}/map.html\n交通,{two.url}/bus.html\n", encoding="cp932"
    )
    assert "run `mokuji build` first" in mokuji("evaluate", table, status=1).stderr
    mokuji("build", "--method", "paper")

    done = mokuji("evaluate", table)
    assert done.stdout.splitlines()[1:] == [
        "    3     100.0   66.7  80.0  交通  [ホーム > アクセス]",
        "    3     100.0   66.7  80.0  Total",
    ]
    assert "1 of the URLs" in done.stderr
    assert json.loads(mokuji("evaluate", table, "--format", "json").stdout)["absent"] == [f"{two.url}/bus.html"]

    table.write_text("交通,https://elsewhere.example/\n")
    assert "holds none of the URLs" in mokuji("evaluate", table, status=1).stderr
    assert "no `roles` column" in mokuji("evaluate", table, "--roles", "paper", status=2).stderr


def test_a_table_of_anchors_is_scored_by_role(mokuji, tmp_path):
    (tmp_path / "anchors.csv").write_text("text,roles\nトップページ,top\n次へ,navigation\n")
    lines = mokuji("evaluate", tmp_path / "anchors.csv", "--roles", "paper").stdout.splitlines()
    assert "100" in next(line for line in lines if line.split()[:1] == ["top"])
