"""What a label looks like, whatever its words: a key in a series, an address, a file name, a piece of code."""

import re

_MONTH = (
    r"jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?"
)
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
_COUNTER = (
    r"page|pp?|no|vol(?:ume)?|issue|part|chapter|section|day|week|v(?:er(?:sion)?)?|fy|ay|[hrqx]|st|nd|rd|th|rc|beta"
    r"|spring|summer|fall|autumn|winter|before|earlier|and|to"
)
_JAPANESE_COUNTER = r"令和|平成|昭和|以前|以降|まで|その|ページ|バージョン|[前後][期編]|曜日?|[第回号巻章部期年度月日目元春夏秋冬火水木金土]"
_KEY_PART = rf"\d++|\W|(?:{_MONTH}|{_WEEKDAY}|{_COUNTER})(?![a-z])|{_JAPANESE_COUNTER}"
_KANA = "[ぁ-んァ-ン]"
_SHAPES = {
    "a number": r"\d{1,3}",
    "a year": r"(?:19|20)\d\d(?:年度?)?",
    "a letter": rf"[a-z]|{_KANA}行?|(?:[a-z]|{_KANA}) ?[-–~〜] ?(?:[a-z]|{_KANA})行?",
    "a numbered key": rf"(?=.*\d)(?:{_KEY_PART})++|{_MONTH}|{_WEEKDAY}",
    "an address": r"(?:url\W+)?(?:(?:https?|ftp)://|www\.)\S+",
    "a picture's file name": r".*\.(?:png|jpe?g|gif|svg|webp|bmp|ico)|(?:img|dsc|image|photo|pic)[-_ ]?\d+",
    "a document's file name": r"\S+\.(?:pdf|docx?|xlsx?|pptx?|zip|t?gz|txt|csv)",
    "a domain name": r"(?:[a-z0-9-]+\.)+(?:com|org|net|edu|gov|info|io|dev|jp|uk|de|fr|eu|me|co|ai|gl|ly)(?:/\S*)?",
    "an account or tag": r"[\w.]+@[\w.]+",
    "code": r"[a-z0-9]*+(?:[_(]|::|\.[a-z_])[!-~]*+",
    "a name with a year": r"[a-z][a-z-]*+ ?['’-]?(?:19|20)?\d\d",
}
_NAMES = ("", *_SHAPES)
_ANY_SHAPE = re.compile("|".join(f"({pattern})" for pattern in _SHAPES.values()))


def shape_of(label: str) -> str:
    """The first shape that fits the whole label (in NFKC and lower case), or ""."""
    found = _ANY_SHAPE.fullmatch(label)
    return _NAMES[found.lastindex or 0] if found else ""
