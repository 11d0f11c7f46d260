"""What a label looks like, whatever its words: a key in a series, an address, a file name, a piece of code."""

import re

_MONTH = (
    r"jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?"
)
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
_COUNTER = (
    r"page|pp?|no|vol(?:ume)?|issue|part|chapters?|ch|section|day|week|v(?!\d{3})|ver(?:sion)?|fy|ay"
    r"|[hrq](?=\d\d?(?!\d))|(?<=\.)x|st|nd|rd|th|rc"
    r"|alpha|beta|spring|summer|fall|autumn|winter|before|earlier|and|to|[ap]m"
)
_JAPANESE_COUNTER = (
    r"令和|平成|昭和|以前|以降|まで|その|ページ|バージョン|[前後][期編]|曜日?"
    r"|[第回号巻章節部期週講年度代月日目元春夏秋冬火水木金土]"
)
_NUMERAL = r"[\d一二三四五六七八九十]"
_KEY_PART = rf"{_NUMERAL}++|\W|(?:{_MONTH}|{_WEEKDAY}|{_COUNTER})(?![a-z])|{_JAPANESE_COUNTER}"
_KANA = "[ぁ-んァ-ン]"
_DOMAIN = r"(?:[a-z0-9-]+\.)+(?:com|org|net|edu|gov|info|io|dev|app|jp|uk|de|fr|eu|ch|ca|au|cn|me|co|ai|gl|ly|be|tv)"

# Whole texts whose words say nothing of their role. Manuals have tens of thousands, so they are told apart first.
_FILES_AND_ADDRESSES = {
    "an address": r"\W?(?:[a-z]{3,5}://|www\.)\S+",
    "a picture's file name": r"\S*\.(?:png|jpe?g|gif|svg|webp|bmp|ico)"
    r"|(?:img|dsc|pic|btn|bnr|banner|logo|icon)_[\w-]+|[\w-]+_(?:img|btn|bnr|banner|logo|icon)\d*",
    "a document's file name": r"[^\s.]\S*\.(?:pdf|docx?|xlsx?|pptx?|zip|t?gz|bz2|xz|csv)",
    "a domain name": rf"{_DOMAIN}(?:/\S*)?",
    "a relative address": r"\.\.?/\S+|\S+\.html?",
}
_TECHNICAL = {
    "a template's placeholder": r"(?:\{[{%]|\$\{|<%).*",
    "code": r"(?!(?:readme|license|changelog|contributing|no|vol|www)\.|arrow_|chevron_|navigate_)"
    r"\(?(?:[a-z][a-z0-9]*+(?:_|\(\)|::|\.[a-z_]{2})|_+[a-z])[ -~]*+",
    "an entry of an API's index": r"(?:\w++ )?\((?:(?:in module|class in) \S+|\S+ (?:method|attribute|property|function"
    r"|macro|type|member|var))\)",
    "a ticket's number": r"[a-z]++-(?!(?:19|20)\d\d$)\d{4,}",
    "a command-line option": r"(?-i:--?[a-z][ -~]*+(?<!-)|-[A-Z])",
}
_KEYS = {
    "a number": r"\d{1,3}",
    "a year": r"(?:19|20)\d\d(?:年度?)?",
    "a letter": rf"[a-z]|{_KANA}行?|(?:[a-z]|{_KANA}) ?[-–~〜] ?(?:[a-z]|{_KANA})行?",
    "a numbered key": rf"(?=.*{_NUMERAL})(?:{_KEY_PART})++|{_MONTH}|{_WEEKDAY}",
}
_LABELS = {
    **_KEYS,
    "an address": r"(?:url\W+)?(?:https?://|www\.)\S+(?: \S+)?",
    "a picture's name": r".*\.(?:png|jpe?g|gif|svg|webp)|(?:img|dsc|image|photo|pic|slide|thumb|banner)[-_ ]?\d+",
    "a paper's identifier": r"(?:arxiv|doi|isbn|pmid)\W+\d\S+",
    "a name with a year": r"[a-zァ-ー][a-zァ-ー-]*+(?: ?-?(?:19|20)| ?['’])\d\d",
    "a word with a number": r"[^\W\d_]++[- #]?\d{1,4}(?:[-.]\d{1,4})?",
    "a checksum": r"(?=.*\d)[0-9a-f]{7,}",
    "hyphenated": r"[a-z]++(?:-[a-z]++)++",
}
KEY_SHAPES = frozenset(_KEYS)


class _Shapes:
    def __init__(self, patterns: dict[str, str], flags: int = 0) -> None:
        self._names = ("", *patterns)
        self._match = re.compile("|".join(f"({pattern})" for pattern in patterns.values()), flags).fullmatch

    def first_fitting(self, text: str) -> str:
        found = self._match(text)
        return self._names[found.lastindex or 0] if found else ""


_one_token = _Shapes(_FILES_AND_ADDRESSES | _TECHNICAL, re.IGNORECASE)
_several_tokens = _Shapes(_TECHNICAL, re.IGNORECASE)
_labels = _Shapes(_LABELS)


def wordless_shape_of(text: str) -> str:
    """The shape of a whole text (in NFKC) that has no words to read, or ""."""
    if text.isalpha():
        return ""
    return (_several_tokens if " " in text or "()" in text else _one_token).first_fitting(text)


def shape_of(label: str) -> str:
    """The first shape that fits the whole label (in NFKC and lower case), or ""."""
    return _labels.first_fitting(label)
