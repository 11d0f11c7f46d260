import pytest

from analysis.topics import dates


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("2024年4月1日", "2024-04-01"),
        ("２０２４．４．１ 更新", "2024-04-01"),
        ("2024年（令和6年）4月", "2024-04"),
        ("令和6年4月1日", "2024-04-01"),
        ("令和元年5月", "2019-05"),
        ("平成三十一年", "2019"),
        ("令和7年度 募集要項", "2025"),
        ("2023年度", "2023"),
        ("R6.4.1", "2024-04-01"),
        ("H30年", "2018"),
        ("March 3rd, 2021", "2021-03-03"),
        ("3 Sept. 2021", "2021-09-03"),
        ("2023年2月30日", "2023"),
        ("03-2024-1111", ""),
        ("room 2024", ""),
    ],
)
def test_written_dates(text, date):
    assert dates.written_date(text) == date


@pytest.mark.parametrize(
    ("key", "date"),
    [
        ("/news/2024/04/01/open.html", "2024-04-01"),
        ("/news/20240401.html", "2024-04-01"),
        ("/2024/04/open/", "2024-04"),
        ("/n240401.html", ""),
        ("/2024/04/", ""),
        ("/2024/program.html", ""),
    ],
)
def test_dates_in_addresses(key, date):
    assert dates.address_date(key) == date


def test_a_list_is_as_new_as_its_newest_row():
    rows = ["2023.01.05 a", "令和6年2月1日 b", "Jan 5, 2022 c"]
    assert dates.newest_listed(rows) == "2024-02-01"
    assert dates.newest_listed(rows[:2]) == ""


def test_only_a_stamp_dates_a_page():
    assert dates.stamped_date(["創立 2001年4月1日", "最終更新日：2020年5月7日"]) == "2020-05-07"


@pytest.mark.parametrize("name", ["2016年", "平成28年度", "2010〜2014", "2005年以前", "一日目(6/9)", "Day 2", "Monday"])
def test_periods(name):
    assert dates.is_period(name)


@pytest.mark.parametrize("name", ["2016年の活動", "4月号", "Sunday school", "一日の流れ", ""])
def test_names_that_say_more_than_a_period(name):
    assert not dates.is_period(name)


@pytest.mark.parametrize(
    ("name", "number"), [("第６３回 プログラム", 63), ("21st Meeting", 21), ("Vol. 8", 8), ("概要", 0)]
)
def test_editions(name, number):
    assert dates.edition(name) == number
