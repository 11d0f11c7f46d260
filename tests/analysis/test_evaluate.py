import pytest
from msgspec.structs import replace

from analysis.evaluate import evaluate
from analysis.reference import address, read_reference
from crawler.errors import UsageError
from tests.support.drafts import directory, page, topic

A, B = "https://a.example/x", "https://b.example/y"


def urls(names):
    return [page(name).url for name in names.split()]


def test_equations_9_to_12():
    built = directory(topic("Exams", "a/1 b/1 c/9"), topic("Tests", "c/1"), topic("Map", "a/2"), unfiled="a/3")
    result = evaluate(built, {"入試": urls("a/1 b/1 c/1 d/1"), "交通": urls("a/2 b/2"), "沿革": urls("a/3")})
    # 入試 against Exams: P = 2/3, R = 2/4, F = 4/7. Against Tests: P = 1, R = 1/4, F = 2/5.
    scores = [(score.precision, score.recall, score.f) for score in result.categories]
    assert scores == [(2 / 3, 1 / 2, 4 / 7), (1, 1 / 2, 2 / 3), (0, 0, 0)]
    assert [score.topic for score in result.categories] == [["Top", "Exams"], ["Top", "Map"], []]
    assert result.total.f == pytest.approx(4 / 7 * 4 / 7 + 2 / 7 * 2 / 3)
    assert result.total.precision == pytest.approx(4 / 7 * 2 / 3 + 2 / 7 * 1)
    assert result.total.recall == pytest.approx(4 / 7 * 1 / 2 + 2 / 7 * 1 / 2)
    assert result.absent == urls("d/1 b/2")


def test_sections_and_documents_count_only_where_the_reference_names_them():
    extras = [replace(page("b/#map"), kind="section"), replace(page("c/map.pdf"), kind="document")]
    built = directory(topic("Map", [page("a/map"), *extras]))
    assert evaluate(built, {"Map": urls("a/map a/map#top")}).total.f == 1
    assert evaluate(built, {"Map": urls("a/map b/#map c/map.pdf")}).total.f == 1


@pytest.mark.parametrize(
    "spelling",
    [
        "http://www.A.example:80/入試/index.html",
        "a.example/%e5%85%a5%e8%a9%a6",
        "ｈｔｔｐｓ：／／ａ．ｅｘａｍｐｌｅ／入試／",
        "https://a.example/x/../入試/?utm_source=mail",
    ],
)
def test_a_url_matches_however_it_is_spelled(spelling):
    assert address(spelling) == address("https://a.example/%E5%85%A5%E8%A9%A6/")


def test_different_pages_stay_different():
    ends = ["", "?p=1", "?p=2", "/%82%a0", "/%82%a2", "/X", "/x"]
    assert len({address("https://a.example" + end) for end in ends}) == len(ends)


@pytest.mark.parametrize(
    "text",
    [
        f"入試/博士,{A}\n入試/博士,{B}",
        f"{A}\t入試 > 博士\n{B}\t/入試／博士/",
        f"正解\n\nNo,備考,URL,カテゴリ\n1,済,{A},入試/博士\n2,,{B},入試/博士",
        f"1,入試,博士,{A},済\n2,入試,博士,{B},",
        f"Category,Subcategory,Title,URL\n入試,博士,募集要項,{A}\n入試,博士,日程,{B}",
        f"topic,url,topic_id\n入試/博士,{A},t1\n入試/博士,{B},t1",
        f"分類の正解\n大分類,中分類,ページ,リンク先\n入試,博士,募集要項,{A}\n入試,博士,日程,{B}",
    ],
)
def test_a_reference_is_read_in_every_layout(tmp_path, text):
    (tmp_path / "reference.csv").write_text(text, encoding="cp932")
    assert read_reference(tmp_path / "reference.csv") == {"入試/博士": [A, B]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("category,url\n", "lists no URL"),
        (f"About,{A}\n,{B}", "line 2: no category"),
        (f"About,{A}\nAbout,history", "line 2: no URL"),
        (f"About,{A}\nAbout,ftp://a.example/", "line 2: .* not an http"),
    ],
)
def test_a_mistake_in_a_reference_is_named_with_its_line(tmp_path, text, message):
    (tmp_path / "reference.csv").write_text(text)
    with pytest.raises(UsageError, match=message):
        read_reference(tmp_path / "reference.csv")
