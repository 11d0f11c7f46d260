"""Take a link's text apart: its direction word, its top word, and the label that is left.

"ニュース一覧へ戻る" is the label "ニュース一覧" and the direction "へ戻る". A cue is only evidence for the model,
since "Back pain" and "老人ホーム" have cues too. The patterns see text in NFKC and lower case.
"""

import re
from typing import NamedTuple

_ORNAMENT = re.compile(r"^[\W_]+|[\W_]+$")
_NOTE = re.compile(
    r"[(\[【<〔][^()\[\]【】]{0,20}?(?:pdf|word|excel|zip|\d ?[km]i?b|バイト|外部|ウ[ィイ]ンドウ|タブ"
    r"|new (?:tab|window)|external|current|in japanese|in english|英語|日本語"
    r"|公式|official|\b(?:en|ja|jp)\b)[^()\[\]【】]{0,20}[)\]】>〕]"
    r"|(?<=.)[(\[]\d{1,3}件?[)\]]$"
)
_DATE = re.compile(r"(?:19|20)\d\d ?[-./年] ?\d\d? ?[-./月] ?\d\d?日?")
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+$")  # it may well end in /home or /next
_NUMBERING = re.compile(r"(?:(?:chapter|section|part|appendix) )?(?:\d{1,2}|[a-z])(?:(?:\.\d{1,2})+\.?|\.) +")

_SEE = r"(?:詳しく|くわしく|もっと|さらに|すべて|全て)?(?:見る|みる|読む|よむ)"
_DIRECTION_FIRST = re.compile(
    r"(?:(?:go |jump )?back(?: to)?|(?:return|go|jump|skip|scroll|continue) to|continue(?: reading)?"
    r"|(?:next|prev(?:ious)?|older|newer)(?: (?:page|post|article|chapter|topic|section|entry|entries|story)s?)?"
    r"|up(?=:)|(?:(?:read|learn|see|view|show|find out) )?more(?: (?:about|on|info(?:rmation)?|details?))?"
    r"|(?:see|view|show) (?:all|details?)|see|view|visit|(?:click )?here(?: (?:to|for))?|this)\b(?: the\b)?"
    r"|(?:次|前|つぎ)(?:の(?:記事|投稿|ページ| ?\d+ ?\w+)へ?|ページへ?|へ|(?=[ :]))"
    r"|こちら(?:の|から|より|[でにをへ])?|(?:詳しく|くわしく|詳細)は(?!こちら|コチラ)"
    r"|もっと見る|続きを読む|(?:戻る|もどる)(?= |$)"
)
_DIRECTION_LAST = re.compile(
    r"(?:\b(?:(?:click |is |available )?here|(?:(?:read|learn|see|view|show|find out) )?more|view all|continue reading"
    r"|next|prev(?:ious)?)"
    r"|(?:の?(?:詳細|詳しく|くわしく|続き))?(?:について|に関して)?は?、? ?"
    r"(?:こちら|コチラ)(?:から|へ|まで|です|を.{2,8})?"
    r"|[へに]?(?:戻る|もどる|進む|移動|スキップ)"
    rf"|(?:の?(?:詳細|続き))?(?:を|で|について)?{_SEE}|(?:について|を)?(?:もっと|さらに)?(?:詳しく|くわしく)(?:知る)?)$"
)
_REQUEST = re.compile(r"(?:を|から)?(?:ご覧|ご?参照|ご?確認|どうぞ)(?:して)?(?:ください|下さい)?$")
_DIRECTION_ENDINGS = ("here", "more", "all", "reading", "next", "prev", "previous")  # spares most texts the search
_TOP_WORD = r"(?:top|home)(?: ?page|ページ)?|(?:main|front) ?page|トップ(?:ページ)?|ホーム|メインページ"
_TOP_LAST = re.compile(rf"(?<![a-z])(?:{_TOP_WORD})$|(?:トップ(?:ページ)?|ホーム)$")
_TOP_ONLY = re.compile(rf"(?:(?:{_TOP_WORD})\W*)+")
_TOP_ENDINGS = ("top", "home", "page", "トップ", "ホーム", "ページ")


class Parts(NamedTuple):
    label: str
    direction: str
    top: str
    trimmings: list[str]  # the kinds of thing cut off the label


def bare(text: str) -> str:
    """Without the arrows, bullets and brackets at its ends."""
    return text if text[:1].isalnum() and text[-1].isalnum() else _ORNAMENT.sub("", text)


def take_apart(text: str) -> Parts:
    label, trimmings = _trim(text)
    if "/" in label and _ADDRESS.match(label):
        return Parts(label, "", "", [])
    label, direction = _cut_direction(label)
    label, top = _cut_top(label.removesuffix("へ") or label)
    return Parts(label, direction, top, trimmings)


def _trim(text: str) -> tuple[str, list[str]]:
    trimmings = []
    for name, pattern in (("a note in brackets", _NOTE), ("a date", _DATE)):
        if "://" not in text and pattern.search(text) and bare(rest := pattern.sub(" ", text)):
            text = rest
            trimmings.append(name)
    text = bare(text)
    if number := _NUMBERING.match(text):
        text = text[number.end() :]
        trimmings.append("a section number")
    return text, trimmings


def _cut_direction(text: str) -> tuple[str, str]:
    direction = ""
    if found := _DIRECTION_FIRST.match(text):
        rest = text[found.end() :]
        text, direction = bare(rest), found[0] + (":" if rest.lstrip().startswith(":") else "")
        if _DIRECTION_FIRST.fullmatch(text):  # the same again in another language
            text = ""
    if (text.endswith(_DIRECTION_ENDINGS) or not text[-1:].isascii()) and (
        found := _DIRECTION_LAST.search(text, max(0, len(text) - 24))
    ):
        text, direction = bare(text[: found.start()]), found[0]
    return _REQUEST.sub("", text) if direction else text, direction


def _cut_top(text: str) -> tuple[str, str]:
    if text.endswith(_TOP_ENDINGS):
        if _TOP_ONLY.fullmatch(text):
            return "", text
        if found := _TOP_LAST.search(text):
            return bare(text[: found.start()].removesuffix("の")), found[0]
    return text, ""
