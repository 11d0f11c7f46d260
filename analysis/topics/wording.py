"""Taking the name out of what sites write in links, titles and headings."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_SEPARATOR = re.compile(r"\s*(?:[|│‖»«›]|::|[–—―]+)\s*|\s+[-/·•~]+\s*|\s*[-:]\s+|(?<=[^\x00-\x7f])[:-](?=[^\x00-\x7f])")
_DECORATION = re.compile(
    r"^[^\w(\[「『【“\"#.]+|[^\w)\]」』】”\"!?+#.]+$|(?<!['’][sS])\s+(?:NEW!*|[nN]ew!+)$|(?<=[^ -~]) [nN]ew$"
)
_TAG = re.compile(r"</?(?:del|ins|[bisu]|br|em|strong|span|font) ?/?>")  # markup that shows as text
_TRAIL = re.compile(r"(?<=.) (?:TOP|HOME|ホーム|トップ) ?>.*")  # a breadcrumb inside a heading
_DOUBLED = re.compile(r"(\D{3,20}) ?\1")  # written once for wide screens and once for narrow ones
_WRAPPED = re.compile(r"[(\[「『【]([^()\[\]「」『』【】]*)[)\]」』】]")
_DIRECTION = re.compile(
    r"(?:の(?:ページ|詳細))?(?:(?:について)?(?:は|の詳細は)?(?:こちら|コチラ)(?:から|へ|です|をご覧ください)?"
    r"|[へに](?:戻る|もどる|進む)|を?(?:もっと|詳しく|すべて|全て)?(?:見る|みる|読む))$|(?<=一覧)へ$|(?<=ページ)へ$"
    r"|(?<=[ぁ-ヿ一-鿿]{2}) ?(?:トップ(?:ページ)?|top)へ?$"
    r"|(?<=\w) (?:is|are) available here$|^(?:back to|go to|return to|read more(?: about)?|learn more(?: about)?"
    r"|more|click here(?: for| to)?|view all|see all)\b",
    re.IGNORECASE,
)
_NAMES_NOTHING = re.compile(
    r"(?:ここ|詳細|詳しく|詳しくは|続き|つづき|もっと|戻る|次へ|前へ|一覧"
    r"|here|next|prev|previous|back|view|details?|image|logo|navigation"
    r"|ナビゲーション|home|ホーム|top|トップ(?:ページ)?"
    r"|untitled(?: document)?|無題(?:ドキュメント)?|index|pdf|view more)?",
    re.IGNORECASE,
)
_FILE_NOTE = re.compile(
    r"\s*[(\[【][^()\[\]【】]*(?:pdf|word|excel|\d\s*[km]b|外部|別ウィンドウ)[^()\[\]【】]*[)\]】]", re.I
)
_JAPANESE_PART = r"[^a-z]*[ぁ-ヿ一-鿿][^a-z]*?"
_ENGLISH_PART = r"[a-z][a-z&' ]{2,}"
_TWO_LANGUAGES = [
    re.compile(rf"({_JAPANESE_PART})[ /(]*({_ENGLISH_PART})\)?", re.IGNORECASE),
    re.compile(rf"({_ENGLISH_PART})[ /(]*([^a-z]*[ぁ-ヿ一-鿿][^a-z)]*)\)?", re.IGNORECASE),
]
_ONE_PHRASE = re.compile("[a-zA-Z] ?[のをがにでとへ]|[のをがにでとへ] ?[a-zA-Z]")  # MRIのための装置
_ABOUT = re.compile(r"(?P<ja>.*?)」?(?:とは|について|って(?:何|なに))\??|(?:about|what(?: i|')s) (?P<en>.+?)\??", re.I)
_SPACED_OUT = re.compile(r"(?:[ぁ-ヿ一-鿿] )+[ぁ-ヿ一-鿿]")


@lru_cache(maxsize=16384)
def tidy(text: str) -> str:
    """Without bullets, arrows, file sizes, scraps of markup or brackets around the whole."""
    text = " ".join(unicodedata.normalize("NFKC", text[:300]).split())
    if ">" in text:
        text = _TRAIL.sub("", _TAG.sub("", text))
    text = _DECORATION.sub("", _FILE_NOTE.sub("", text))
    if doubled := _DOUBLED.fullmatch(text):
        text = doubled[1]
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1]
    return text.replace(" ", "") if _SPACED_OUT.fullmatch(text) else text


@lru_cache(maxsize=16384)
def link_name(text: str) -> str:
    """What a link's text calls its target: お問い合わせ for お問い合わせはこちら, and nothing for 戻る."""
    name = tidy(_DIRECTION.sub("", tidy(text)))
    return "" if names_nothing(name) else name


def subject_of(text: str) -> str | None:
    """What a name says that its page is about: 青葉 for 青葉とは and for About 青葉."""
    about = _ABOUT.fullmatch(text)
    return about and about[about.lastgroup or 0].removeprefix("「")


def as_written(text: str, sources: Iterable[str]) -> str:
    """A tidied text with the widths that it has in the first source that holds it: (新社屋) as （新社屋）."""
    for source in sources:
        if text in source:
            break
        letters = [unicodedata.normalize("NFKC", letter) for letter in source[:300]]
        if text and (start := "".join(letters).find(text)) >= 0:
            places = [place for place, letter in enumerate(letters) for _ in letter]
            return source[places[start] : places[start + len(text) - 1] + 1]
    return text


@lru_cache(maxsize=16384)
def names_nothing(text: str) -> bool:
    return bool(_NAMES_NOTHING.fullmatch(text))


def title_parts(title: str) -> list[str]:
    title = _TAG.sub("", unicodedata.normalize("NFKC", title[:300])).replace("【", " | 【").replace("】", "】 | ")
    parts = _SEPARATOR.split(re.sub("<([^<>]+)>|>", lambda it: f" ({it[1]})" if it[1] else "|", title))
    return list(dict.fromkeys(tidied for part in parts if (tidied := tidy(part))))


@lru_cache(maxsize=16384)
def two_languages(text: str) -> tuple[str, ...]:
    """The halves of a text such as 会社概要 COMPANY, or nothing."""
    match = (
        next(filter(None, (pattern.fullmatch(text) for pattern in _TWO_LANGUAGES)), None) if len(text) < 60 else None
    )
    return (tidy(match[1]), tidy(match[2])) if match and not _ONE_PHRASE.search(text) else ()
