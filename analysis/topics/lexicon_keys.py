"""The keys under which the lexicon files a name, so that its spellings meet in one dictionary look-up."""

import re
from collections.abc import Iterator

from crawler.words import fold

_EXTENSION = re.compile(r"\.(?:[sx]?html?|php|aspx?|jsp|cgi|pdf|docx?|xlsx?|pptx?)$")
_KANJI = "[一-鿿々]"
_POLITE = re.compile(f"[おご御](?={_KANJI})")
# Only kana that inflect or join words, so that 家庭ごみ and 市長あいさつ keep their last word.
_OKURIGANA = re.compile(f"(?<={_KANJI})[いきぎしちびみりえけげせてべめれわらるのと]{{1,2}}(?![ぁ-ゖー])")
_FILLER = re.compile(r"\b(?:the|and|of)\b|および|及び")
_UNSPOKEN = re.compile(r"[\W_ー]+")
# Hepburn and Kunrei spellings, with or without long vowels: shoukai, syoukai, shokai.
_ROMAJI = {"shi": "si", "chi": "ti", "tsu": "tu", "ji": "zi", "fu": "hu", "sh": "sy", "ch": "ty", "jy": "zy", "j": "zy"}
_ROMAJI |= {"ou": "o", "oo": "o", "uu": "u", "ō": "o", "ū": "u", "tsuu": "tu", "tsū": "tu", "fuu": "hu"}
_ROMAJI_SPELLING = re.compile("|".join(sorted(_ROMAJI, key=len, reverse=True)))
_PLURAL = re.compile(r"(?<=[a-z]{3})(?:(?<!s)(?<!new)s)$")

# Words that are written in kana or in kanji at will, which no folding of characters can join.
_WORDS = {"あんない": "案内", "あいさつ": "挨拶", "しらせ": "知らせ", "といあわせ": "問合せ", "しょうかい": "紹介"}
_WORDS |= {"こども": "子ども", "子供": "子ども", "障がい": "障害", "寄附": "寄付", "うぇぶ": "web", "客さま": "客様"}
_WORD_SPELLING = re.compile("|".join(_WORDS))
_AUDIENCE = re.compile(r"(?:(?:の|を?(?:される|する))(?:方々?|かた|(?:皆|みな)(?:様|さま|さん))へ?|向け)$")

_TAIL = re.compile(
    r"(?:について|に関して|とは|はこちら(?:から)?|を(?:見る|みる|知る)|の(?:方へ|お願い|手引き?|しおり)|など|等|へ"
    r"|ご?案内|ご?紹介|一覧|情報|ぺーじ|とっぷ|りすと|こーなー|\b(?:page|list|index|top|information|info))$"
)
_HEAD = re.compile(
    r"^(?:(?:当|本|弊)(?:社|院|校|学|園|館|会|店|研究室|研究科)の|私たちの|各種|主な"
    r"|(?:list of|about|meet|our|my|for|view|see|all) )"
)
_QUALIFIER = re.compile(r"(?<=^about) .*| (?:of|for|from|at|in|to|on|with) .*")
_EDITION = re.compile(
    r"(?:令和|平成|昭和)\s*(?:\d+|元)\s*年度?|第\s*\d+\s*[回期号]|\d+\s*年度?|\d+(?:st|nd|rd|th)\b|\d+"
)
_EDGES = re.compile(r"^(?:[\W_]|の)+|[\W_]+$")
_PART_BREAK = re.compile(r"[|/・、,:&+()\[\]【】「」<>~—–]| - | and |および|及び|(?<=[^ -~]) | (?=[^ -~])")
_SCRIPT_BREAK = re.compile(r"(?<=[a-z]{3})(?=[ぁ-鿿])|(?<=[ぁ-鿿])(?=[a-z]{3})")
_INSIDE_WORD = re.compile(r"(?<=[a-z0-9])[a-z]")
_SLUG_BREAK = re.compile(r"(?<=[a-z0-9])[-_](?=[a-z0-9])")


def plain(name: str) -> str:
    """Folded text, in which katakana is hiragana; a file name loses its extension, and 〜の皆様へ is 〜の方へ."""
    text = _SLUG_BREAK.sub(" ", _EXTENSION.sub("", fold(name)))
    return _AUDIENCE.sub("の方へ", _WORD_SPELLING.sub(lambda word: _WORDS[word[0]], text))


def key(text: str) -> str:
    """What is left of a plain name without its spelling: お問い合わせ and 問合せ both give 問合."""
    text = _POLITE.sub("", _FILLER.sub("", text))
    stem = _UNSPOKEN.sub("", _OKURIGANA.sub("", text))
    text = stem if len(stem) > 1 else _UNSPOKEN.sub("", text)  # one kanji cannot tell お知らせ from 知る
    text = _PLURAL.sub("", text[:-3] + "y" if text.endswith("ies") else text)
    return _ROMAJI_SPELLING.sub(lambda spelling: _ROMAJI[spelling[0]], text)


def trimmings(text: str) -> Iterator[str]:
    """A plain name, then ever shorter forms of it: 2024年度 入試情報一覧, 入試情報一覧, 入試情報, 入試."""
    yield text
    text = _EDGES.sub("", _EDITION.sub("", text))
    while text:
        yield text
        shorter = _TAIL.sub("", text)
        if shorter == text:
            shorter = _HEAD.sub("", text)
        if shorter == text:
            return
        text = _EDGES.sub("", shorter)


def parts(text: str) -> list[str]:
    """The names in a plain name that joins several, or gives one in two languages: 沿革・組織, 会社概要 company."""
    pieces = (piece.strip() for part in _PART_BREAK.split(text) for piece in _SCRIPT_BREAK.split(part))
    return [piece for piece in pieces if piece]


def endings(text: str) -> Iterator[str]:
    """The ends of a plain name, longest first: a phrase's last noun says what it is, but for "history of the lab"."""
    text = _QUALIFIER.sub("", text)
    for start in range(len(text) - 1):
        if text[start].isalpha() and not _INSIDE_WORD.match(text, start):
            yield text[start:]
