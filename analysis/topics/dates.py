"""Dates as Japanese and English pages write them, given as YYYY, YYYY-MM or YYYY-MM-DD."""

import datetime
import re
import unicodedata
from collections.abc import Sequence

_ERAS = {"令和": 2018, "R": 2018, "平成": 1988, "H": 1988, "昭和": 1925}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR = r"(?<!\d)(?P<year>(?:199|20[0-4])\d)(?!\d)"
_MONTH_NAME = (
    r"\b(?P<name>Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?"
    r"|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b\.?"
)
_MONTH_AND_DAY = r"(?: ?(?P<month>\d\d?) ?月(?: ?(?P<day>\d\d?) ?日)?)?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_WRITTEN = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_YEAR} ?[-/.] ?(?P<month>\d\d?) ?[-/.] ?(?P<day>\d\d?)(?!\d)",
        rf"{_YEAR} ?(?:\([^)]{{2,6}}\))?年(?:\([^)]{{2,6}}\))?{_MONTH_AND_DAY}",
        rf"(?P<era>令和|平成|昭和) ?(?P<count>\d\d?|元|[一二三四五六七八九十]+) ?(?:\(\d+\))?年{_MONTH_AND_DAY}",
        r"(?<![a-z])(?P<era>[RH])(?P<count>\d\d?)(?:年|[./](?P<month>\d\d?)[./](?P<day>\d\d?))",
        rf"{_MONTH_NAME} {_DAY},? {_YEAR}",
        rf"(?<!\d)(?:{_DAY} )?{_MONTH_NAME},? {_YEAR}",
    )
]
_IN_ADDRESS = [
    re.compile(r"(?<!\d)(?P<year>(?:199|20[0-4])\d)[-/_]?(?P<month>[01]\d)[-/_]?(?P<day>[0-3]\d)"),
    re.compile(rf"/{_YEAR}/(?P<month>[01]\d)/(?!page/|index\.)(?=.)"),
    re.compile(r"(?<![\da-z])(?P<short>[0-3]\d)(?P<month>[01]\d)(?P<day>[0-3]\d)(?!\d)"),
]
_MAY_HOLD_DATE = re.compile(r"\d{4}|令和|平成|昭和|[RHＲＨ]\d")
_MAY_START_DATE = re.compile(r".{0,2}(?:\d|令和|平成|昭和|[A-Za-z]{3,9}\.? \d)")
_STAMP = re.compile(r"更新|掲載日|公開日|投稿日|updated?\b|modified|posted|published on", re.IGNORECASE)
_EDITION = re.compile(r"第 ?(\d{1,4}) ?[回号期]|\b(\d{1,3})(?:st|nd|rd|th)\b|\b(?:vol|no)\. ?(\d{1,4})", re.IGNORECASE)
_PERIOD = re.compile(
    r"(?:(?:(?:19|20)\d\d|(?:令和|平成|昭和) ?(?:\d+|元))(?:年度?)?\W*(?:以前|以降|まで)?){1,2}"
    r"|第?\d{1,2}(?:年生?|回生|期生?)"
    r"|(?:第?[\d一二三四五]日目?|day ?(?:\d|one|two|three)"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b[\W\d月火水木金土日]*",
    re.IGNORECASE,
)
_SHORT_LINE = 50
_DATED_LIST = 3


def written_date(text: str, within: int = 200) -> str:
    """The first date that starts in the first `within` characters. A 年度 gives its year."""
    text = text[: within + 24]
    if not _MAY_HOLD_DATE.search(text):
        return ""
    text = unicodedata.normalize("NFKC", text)
    found = [match for pattern in _WRITTEN if (match := pattern.search(text)) and match.start() < within]
    return _date(min(found, key=lambda match: match.start())) if found else ""


def named_date(name: str) -> str:
    """The date in a title, where a bare year counts too."""
    return written_date(name) or (year[0] if (year := re.search(_YEAR, unicodedata.normalize("NFKC", name))) else "")


def address_date(key: str) -> str:
    return next(
        (date for pattern in _IN_ADDRESS if (match := pattern.search(key)) and len(date := _date(match)) > 4), ""
    )


def leading_date(line: str) -> str:
    """The day with which a line starts, as the rows of a news list do."""
    if not _MAY_START_DATE.match(line):
        return ""
    return date if len(date := written_date(line, within=3)) == len("YYYY-MM-DD") else ""


def stamped_date(lines: Sequence[str]) -> str:
    """The date that a page gives as its own: 更新日, Last updated."""
    stamps = (line for line in (*lines[:12], *lines[-8:]) if len(line) < _SHORT_LINE and _STAMP.search(line))
    return max(map(written_date, stamps), default="")


def newest_listed(lines: Sequence[str], least: int = _DATED_LIST) -> str:
    """The newest day of a dated list."""
    dates = [date for line in lines[:150] if (date := leading_date(line))]
    return max(dates) if len(dates) >= least else ""


def is_period(name: str) -> bool:
    """Whether a name is only a year, a class or a day of an event, as those of a list's or a program's parts are."""
    return bool(_PERIOD.fullmatch(unicodedata.normalize("NFKC", name)))


def edition(name: str) -> int:
    match = _EDITION.search(unicodedata.normalize("NFKC", name))
    return int(match[match.lastindex or 0]) if match else 0


def _date(match: re.Match[str]) -> str:
    parts = match.groupdict()
    if era := parts.get("era"):
        year = _ERAS[era.upper()] + _count(parts["count"])
    else:
        year = int(parts.get("year") or "20" + parts["short"])
    month = _MONTHS.index(parts["name"][:3].casefold()) + 1 if parts.get("name") else int(parts.get("month") or 0)
    day = int(parts.get("day") or 0)
    try:
        whole = datetime.date(year, month or 1, day or 1).isoformat()
    except ValueError:
        return str(year)
    return whole[: 4 if not month else 7 if not day else 10]


def _count(written: str) -> int:
    if written == "元":
        return 1
    if written.isdecimal():
        return int(written)
    tens, ten, ones = written.rpartition("十")
    return (10 * int(unicodedata.numeric(tens[-1:] or "一")) if ten else 0) + int(unicodedata.numeric(ones[-1:] or "0"))
