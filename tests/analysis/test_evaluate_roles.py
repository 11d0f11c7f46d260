from analysis.evaluate_roles import report
from tests.support.web import html


def lines(*arguments):
    return [" ".join(line.split()) for line in report(*arguments).splitlines()]


def test_table_5_on_a_worked_example(tmp_path):
    table = tmp_path / "labels.csv"
    rows = "次へ,navigation\nもっと,navigation\n前の記事,navigation\nトップへ戻る,top+navigation\n駅 前,content\n"
    table.write_text("text,roles\n" + rows, encoding="utf-8")
    found = lines(table, tmp_path, "paper")
    assert found[1] == "content 1 0 0 0.0 - 0.0"
    assert found[4:6] == ["top 1 1 1 100.0 100.0 100.0", "navigation 4 4 3 75.0 75.0 75.0"]
    assert found[8:] == [
        "other 0 1 0 - 0.0 0.0",
        "Exactly right: 3 of 5 (60.0%)",
        "Judged on their pages: 0; by their text alone: 5",
    ]


def test_crawled_anchors_are_judged_on_their_pages(mokuji, serve, tmp_path):
    site = serve({"/": html("Top", ("/a.html", "地図"), ("/b.html", "地図")), "/a.html": html("地図"), "/b.html": "-"})
    mokuji.crawl(site.url)
    table = tmp_path / "labels.csv"
    rows = f"{site.url}/,{site.url}/a.html,地図,function\nindex.html,b.html,地図,function\n"
    table.write_text("source,target,text,roles\n" + rows, encoding="utf-8")
    as_crawled, by_paper = lines(table, mokuji.output), lines(table, mokuji.output, "paper")
    assert as_crawled[2] == "function 2 2 2 100.0 100.0 100.0"
    assert by_paper[2] == "function 2 1 1 50.0 100.0 66.7"  # the word is in one target only
    assert by_paper[-1] == "Judged on their pages: 2; by their text alone: 0"
