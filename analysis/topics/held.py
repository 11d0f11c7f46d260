"""Pages to keep out of the published directory until an editor has seen them. Precision comes before recall."""

import re
import unicodedata

from analysis.topics.reasons import Reason
from analysis.topics.survey import Survey
from crawler.words import Morpheme, morphemes

_TEMPLATE_TITLE = re.compile(
    r"(?:^|[|｜:–—-]\s*)(?:hello world!|sample page|サンプルページ|テストページ|test page|テスト投稿"
    r"|ダミーページ)\s*(?:$|[|｜:–—-])",
    re.IGNORECASE,
)
_TEMPLATE_TEXT = re.compile(
    r"lorem ipsum|dolor sit amet|ダミーテキスト|ダミーです|(?:サンプルテキスト。?){2}|(?:テキスト){3}|(?:ダミー){3}"
    r"|(?:テキスト|タイトル|本文|文章|説明文?|見出し)が(?:ここに)?入ります"
    r"|ここに.{0,12}(?:が入ります|を入れ(?:ます|て(?:下|くだ)さい))"
    r"|これはサンプルページです|最初の投稿です。編集"
    r"|this is an example page|this is your first post|your (?:text|content) here"
)
# Every match of the pattern above holds one of these, which are far quicker to rule out.
_TEMPLATE_CUES = "lorem|dolor|ダミー|テキスト|サンプル|入ります|ここに|最初の投稿|this is |your ".split("|")
_MEMBERS = (
    "会員|関係者|メンバー|学内|社内|部内|所内|院内|職員|教職員|社員|保護者|役員|組合員|在校生"
    "|研究室内?|ゼミ生?|部員|団員|内部"
)
_PRIVATE_NAME = re.compile(
    rf"(?:{_MEMBERS})(?:様|の方)?(?:専用|限定|のみ)(?:ページ|サイト|エリア|コンテンツ|資料|情報|掲示板)?(?:$|[\s)\]】:|のへ])"
    r"|部外秘|社外秘|関係者外秘|内部(?:向け|資料)|^保護中:|^protected:"
    r"|\b(?:members?|staff)'?[ -]only\b|\bmembers?'? area\b|\binternal (?:use )?only\b",
    re.IGNORECASE,
)
_MAY_BE_PRIVATE = re.compile("[専限秘部護]|のみ|(?i:only|area|protected|restricted)")  # far quicker to rule out
_PRIVATE_TEXT = re.compile(
    rf"^\W*(?:この|本|当)(?:ページ|コンテンツ|資料)は、?(?:{_MEMBERS})(?:様|の方)?(?:専用|限定|のみ)"
    r"|パスワードで保護されて|^\W*(?:部外秘|社外秘)\W*$"
    r"|^this (?:page|area|content) is (?:for members only|password[ -]protected|restricted to)",
    re.IGNORECASE,
)
_ROSTER_NAME = re.compile(r"名簿|住所録|連絡網|\broster\b|address (?:list|book)|phone (?:list|tree)", re.IGNORECASE)
_PHONE = re.compile(r"(?<![\d-])(?:0\d{1,4}-\d{1,4}-\d{4}|0[789]0\d{8}|\(?\d{3}\)?[ .-]\d{3}[.-]\d{4})(?![\d-])")
_MOBILE = re.compile(r"0[789]0-?\d{4}-?\d{4}")
_ADDRESS = re.compile(
    r"[市区町村][^\s\d]{0,10}\d+(?:丁目|番地|-\d+)[\d-]*|\b\d+ \w+ (?:St|Street|Ave|Avenue|Rd|Road|Lane)\b"
)
_HOME_COLUMN = re.compile(r"自宅|現住所|生年月日|home (?:address|phone)|date of birth", re.IGNORECASE)
_WORKPLACE = re.compile(
    r"医院|病院|クリニック|株式会社|\(株\)|事務所|営業所|支店|研究室|大学|内線|office|university", re.IGNORECASE
)
_LONGEST_NAME = 30  # characters
_ROSTER_ROWS = 3
_TEMPLATE_SHARE = 0.3


def held_pages(site: Survey) -> dict[str, str]:
    held = {key: reason for key in site.pages if (reason := _reason(site, key))}
    # What lies behind members-only pages alone is as private as they are.
    for key in sorted(site.pages, key=lambda key: site.pages[key].depth):
        sources = {source.key for source, _, _ in site.inlinks[key] if source.depth <= site.pages[key].depth}
        if key != site.home and sources and all(held.get(source) == Reason.PRIVATE for source in sources):
            held.setdefault(key, Reason.PRIVATE)
    return held


def is_template(text: str) -> bool:
    text = text.lower()
    return any(map(text.__contains__, _TEMPLATE_CUES)) and bool(_TEMPLATE_TEXT.search(text))


def is_private(name: str) -> bool:
    return bool(_MAY_BE_PRIVATE.search(name) and _PRIVATE_NAME.search(unicodedata.normalize("NFKC", name)))


def is_roster(name: str) -> bool:
    """For a document, whose text is unknown: lists of officers are public, lists of members seldom."""
    return bool(_ROSTER_NAME.search(name)) and not re.search("役員|理事|委員|議員|評議員|教員", name)


def _reason(site: Survey, key: str) -> str:
    reading, lines = site.pages[key].reading, site.lines[key]
    names = [reading.title, *(it.text for it in reading.headings[:2] if it.text not in site.template)]
    text = "\n".join(lines)[:20000]
    if key == site.home:  # the user chose it, and the site has no other way in
        return ""
    if any(map(_TEMPLATE_TITLE.search, names)) and len(text) < 1500:
        return Reason.TEMPLATE
    if is_template(text[:1500]) and _mostly_template(lines):
        return Reason.TEMPLATE
    called = {link.text for _, link, _ in site.inlinks[key] if len(link.text) < _LONGEST_NAME}
    if any(map(is_private, [*names[:2], *called])) or any(
        map(_PRIVATE_TEXT.search, filter(_MAY_BE_PRIVATE.search, lines[:6]))
    ):
        return Reason.PRIVATE
    if reading.has_password and len(text) < 300 and not site.pages[site.home].reading.has_password:
        return Reason.PRIVATE
    return Reason.ROSTER if _lists_people(names, text) else ""


def _mostly_template(lines: list[str]) -> bool:
    return sum(len(line) for line in lines if is_template(line)) >= _TEMPLATE_SHARE * sum(map(len, lines))


def _lists_people(names: list[str], text: str) -> bool:
    """Several people's own addresses or telephone numbers, as opposed to those of offices, shops or clinics."""
    if len(re.findall(r"\d[-－.丁番]\d?|\d{11}", text)) < _ROSTER_ROWS:
        return False
    text = unicodedata.normalize("NFKC", text)
    phones = set(_PHONE.findall(text))
    rows = max(len(phones), len(set(_ADDRESS.findall(text))))
    if rows < _ROSTER_ROWS:
        return False
    if _HOME_COLUMN.search(text) and any(map(_ROSTER_NAME.search, names)):
        return True
    mobiles = sum(bool(_MOBILE.fullmatch(phone)) for phone in phones)
    if len(_WORKPLACE.findall(text)) * 2 >= rows and mobiles < _ROSTER_ROWS:
        return False
    return any(map(_ROSTER_NAME.search, names)) or _people(text) >= max(_ROSTER_ROWS, 0.7 * rows)


def _people(text: str) -> int:
    """Lines that start with a family name and a given name."""
    starts = (morphemes(line[:12])[:2] for line in text.split("\n")[:400] if not _ADDRESS.search(line[:12]))
    return sum([m.subpos for m in start] == ["固有名詞"] * 2 and all(map(_is_person, start)) for start in starts)


def _is_person(word: Morpheme) -> bool:
    # UniDic spells the lemma of a personal name in katakana.
    return word.lemma != word.surface and word.lemma == word.reading
