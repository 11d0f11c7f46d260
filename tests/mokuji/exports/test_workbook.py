from io import BytesIO

import pytest
from openpyxl import load_workbook

from mokuji.exports import workbook
from tests.support.drafts import directory, topic
from tests.support.samples import AWKWARD_TEXTS, CONTROLLED, awkward, entry, schools


@pytest.fixture
def read_back(written):
    return lambda built: load_workbook(BytesIO(written(workbook.write_workbook, built)))


def test_the_comparison_holds_numbers_with_the_pages_signs(read_back):
    sheet = read_back(schools())["Compare"]
    assert list(sheet.values)[2:] == [
        ("Topic", "Sites", "A", "B", "C", None, None),
        ("News", 3, 2, 2, 1, None, None),
        ("Admissions", 2, 2, 1, None, None, None),
        ("Admissions > Fees", 2, 1, 1, None, None, None),
    ]
    assert [cell.number_format for cell in sheet[4][2:5]] == ["0", '0" (2015)"', '"§"0']
    assert sheet["D4"].fill.fgColor.rgb == sheet["G2"].fill.fgColor.rgb != sheet["C4"].fill.fgColor.rgb
    assert sheet.freeze_panes == "B4"


def test_pages_and_sites_in_the_directorys_language(read_back):
    built = schools()
    built.language = "ja"
    book = read_back(built)
    assert book.sheetnames == ["比較", "ページ", "未分類", "サイト"]
    url, reason = "https://a.example/news", "ページ名が「What's new」。3サイトにあるトピック"
    assert list(book["ページ"].values)[4] == ("News", "What's new", "A", url, "ページ", None, reason)
    assert book["ページ"]["D5"].hyperlink.target == url
    assert book["未分類"]["B2"].value == "Title of c/boat"
    assert list(book["サイト"].values)[1] == ("A", "https://a.example/", 1, "2026-04-01", 30, 60, 0, 10, 0, 0, 0, 0)


def test_crawled_text_stays_text(read_back):
    book = read_back(awkward())
    assert [cell.value for cell in book["Pages"]["B"]][3:] == [*AWKWARD_TEXTS, CONTROLLED, "Script", "Odd"]
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert {cell.data_type for cell in cells} == {"s", "n"}
    assert {cell.hyperlink.target[:8] for cell in cells if cell.hyperlink} == {"https://"}


def test_addresses_past_excels_limits_on_links_are_kept_as_text(read_back, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_LINKS", 3)
    paths = ["a/" + "x" * 3000, "a/1", "a/2"]
    sheet = read_back(directory(topic("T", [entry(path, "T") for path in paths]), sites="a"))["Pages"]
    cells = sheet["D"][2:]
    assert [cell.value for cell in cells] == [f"https://a.example{path[1:]}" for path in paths]
    assert [bool(cell.hyperlink) for cell in cells] == [False, True, False]
