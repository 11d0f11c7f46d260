"""Pages that answer 200 but say "not found" or "back soon"."""

import re
import unicodedata
from itertools import islice

from crawler.identity import own_lines
from crawler.reading import Reading

SHORT_NOTICE = 600  # characters of own text; more is an article on the subject

TITLE_SEPARATOR = re.compile(r"\s*[|｜]\s*|\s+[-–—:/·•«»]+\s+|\s*[―－]\s*|\s*::\s*")

# A whole title or heading must match: "404 Not Found の直し方" and "Room 404" are honest pages.
_NOT_FOUND = re.compile(
    r"(?:oops|sorry|申し訳(?:ございません|ありません)が?)?(?:(?:http)?(?:error|エラー)?404(?:error|エラー)?)?"
    r"(?:(?:the|this|that)?(?:requested)?(?:page|file|url|document|article)?(?:you(?:requested|(?:a|we)relookingfor))?"
    r"(?:(?:was|is)?notfound|(?:can(?:no)?t|couldnot)befound|doesn(?:o)?texist)(?:404)?)?"
    r"(?:(?:お探しの|ご?指定(?:の|された)|該当(?:の|する)|アクセスされた|この)?(?:ページ|ファイル|記事|url)[はが]?"
    r"(?:見つかりません|みつかりません|存在しません|ございません|未検出)(?:でした)?)?(?:404)?(?:notfound)?"
)
_MAINTENANCE = re.compile(
    r"メンテナンス(?:作業)?(?:中|を(?:行って|実施して)|のため.{0,20}(?:停止|休止|いただけません|できません))|一時(?:的に)?(?:停止|閉鎖|休止)"
    r"|アクセスが集中|データベース接続確立エラー|under(?:going)?(?:scheduled)?maintenance|(?:down|closed|offline)for(?:scheduled)?maintenance"
    r"|maintenance(?:mode|inprogress)|temporarily(?:unavailable|down|offline)|brieflyunavailable|serviceunavailable"
    r"|be(?:right)?back(?:soon|shortly)|errorestablishingadatabase|^(?:site|scheduled)?maintenance$|^justamoment$"
)


def says_not_found(reading: Reading) -> bool:
    names = map(_letters, _headlines(reading))
    said = any(name and name != "404" and _NOT_FOUND.fullmatch(name) for name in names) or reading.title == "404"
    return said and _is_short(reading)


def says_maintenance(reading: Reading) -> bool:
    """Only worth asking of a page that used to say something else."""
    said = _headlines(reading)
    if not any(link.on_site for link in reading.links):
        said += reading.lines[:5]
    return any(_MAINTENANCE.search(_letters(text)) for text in said) and _is_short(reading)


def _headlines(reading: Reading) -> list[str]:
    headings = [h.text for h in reading.headings[:8] if h.level <= 2 and h.region in ("body", "main")]
    untitled = [] if reading.headings or len(reading.lines) > 3 else reading.lines
    return [*TITLE_SEPARATOR.split(reading.title[:300]), *headings[:2], *untitled]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text[:200]).lower())


def _is_short(reading: Reading) -> bool:
    return sum(map(len, islice(own_lines(reading), SHORT_NOTICE))) < SHORT_NOTICE
