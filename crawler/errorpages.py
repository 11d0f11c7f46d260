"""Pages that answer 200 but say "not found" or "back soon"."""

import re
import unicodedata
from itertools import islice

from crawler.identity import own_lines
from crawler.reading import Reading

SHORT_NOTICE = 600  # characters of own text; more is an article on the subject
NOTICE_LINES = 6

TITLE_SEPARATOR = re.compile(r"\s*[|｜]\s*|\s+[-–—:/·•«»]+\s+|\s*[―－]\s*|\s*::\s*")

# A whole title or heading must match: "404 Not Found の直し方" and "Room 404" are honest pages.
_NOT_FOUND = re.compile(
    r"(?:oops|sorry|申し訳(?:ございません|ありません)が?)?(?:(?:http)?(?:error|エラー)?404(?:error|エラー)?)?"
    r"(?:(?:the|this|that)?(?:requested)?(?:page|file|url|document|article)?(?:you(?:requested|(?:a|we)relookingfor))?"
    r"(?:(?:was|is)?notfound|(?:can(?:no)?t|couldnot)befound|doesn(?:o)?texist)(?:404)?)?"
    r"(?:(?:お探しの|ご?指定(?:の|された)|該当(?:の|する)|アクセスされた|この)?(?:ページ|ファイル|記事|url)[はが]?"
    r"(?:見つかりません|みつかりません|存在しません|ございません|未検出)(?:でした)?)?(?:404)?(?:notfound)?"
)
_ABOUT_A_PAGE = re.compile(r"(?:お探し|指定|ページ|page|url).*(?:ません|found|exist)")
_MAINTENANCE = re.compile(
    r"メンテナンス(?:作業)?(?:中|を(?:行って|実施して)|のため.{0,20}(?:停止|休止|いただけません|できません))|一時(?:的に)?(?:停止|閉鎖|休止)"
    r"|アクセスが集中|データベース接続確立エラー|under(?:going)?(?:scheduled)?maintenance|(?:down|closed|offline)for(?:scheduled)?maintenance"
    r"|maintenance(?:mode|inprogress)|temporarily(?:unavailable|down|offline)|brieflyunavailable|serviceunavailable"
    r"|be(?:right)?back(?:soon|shortly)|errorestablishingadatabase|^(?:site|scheduled)?maintenance$|^justamoment$"
    r"|メンテナンスのお知らせ$|(?:更新|保守|点検)作業(?:中|を行って|のため)|(?:ただいま|只今|現在).{0,20}(?:停止|休止|閉鎖)(?:して|中)"
    r"|dueto(?:scheduled)?maintenance|^fatalerror|sqlstate|toomanyconnections|internalservererror"
)


def says_not_found(reading: Reading) -> bool:
    notice = _notice(reading)
    sentences = (_letters(sentence) for line in notice for sentence in re.split(r"[。.!]", line))
    # In running text it must be about a page: an empty list of news says "no articles were found" too.
    said = [*map(_letters, _headlines(reading)), *filter(_ABOUT_A_PAGE.search, sentences)]
    found = any(text and text != "404" and _NOT_FOUND.fullmatch(text) for text in said) or reading.title == "404"
    return found and _is_short(reading)


def says_maintenance(reading: Reading, before: Reading | None = None) -> bool:
    """Its text counts only if it stands alone, or in place of what the page said `before`: a banner is no outage."""
    said = _headlines(reading)
    if not any(link.on_site for link in reading.links):
        said += reading.lines[:5]
    if before and (notice := _notice(reading)) and _has_lost_its_content(reading, before):
        said += notice
    return any(_MAINTENANCE.search(_letters(text)) for text in said) and _is_short(reading)


def _has_lost_its_content(reading: Reading, before: Reading) -> bool:
    lines, targets = set(reading.lines), {link.target for link in reading.links}
    old_lines = list(own_lines(before))
    old_targets = {link.target for link in before.links if link.region in ("body", "main")}
    lost_text = 2 * sum(len(line) for line in old_lines if line not in lines) > sum(map(len, old_lines))
    return lost_text or 2 * len(old_targets - targets) > len(old_targets)


def _notice(reading: Reading) -> list[str]:
    """The page's own lines, if they are only a few sentences."""
    lines = list(islice(own_lines(reading), NOTICE_LINES + 1))
    return lines if len(lines) <= NOTICE_LINES and sum(map(len, lines)) < SHORT_NOTICE / 2 else []


def _headlines(reading: Reading) -> list[str]:
    headings = [h.text for h in reading.headings[:8] if h.level <= 2 and h.region in ("body", "main")]
    untitled = [] if reading.headings or len(reading.lines) > 3 else reading.lines
    return [*TITLE_SEPARATOR.split(reading.title[:300]), *headings[:2], *untitled]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text[:200]).lower())


def _is_short(reading: Reading) -> bool:
    return sum(map(len, islice(own_lines(reading), SHORT_NOTICE))) < SHORT_NOTICE
