"""What a site calls itself."""

import re
from collections import Counter
from collections.abc import Iterable

from crawler.errorpages import TITLE_SEPARATOR
from crawler.reading import Reading

LONGEST = 60
_NO_NAME = re.compile(r"(?:home|top|index|welcome|ホーム|トップ|ようこそ) ?(?:page|ページ)?|untitled.*|無題.*|", re.I)
_TRAILING = re.compile(
    r"\s*(?:の?(?:公式)?(?:ホームページ|ウェブサイト|webサイト|トップページ)|へようこそ)$|^welcome to ", re.I
)


def own_name(home: Reading, titles: Iterable[str]) -> str:
    """The part of the home page's title that the other titles repeat most, or its og:site_name."""
    recurring = Counter(part for title in titles for part in set(_parts(title)))
    parts = _parts(home.title) or _parts(home.site_name) or [p for h in home.headings[:1] for p in _parts(h.text)]
    name = max([*_parts(home.site_name)[:1], *parts], key=recurring.__getitem__, default="")
    return name if len(name) <= LONGEST else name[: LONGEST - 1] + "…"


def _parts(title: str) -> list[str]:
    parts = (_TRAILING.sub("", part.strip()) for part in TITLE_SEPARATOR.split(title[:300]))
    return [part for part in parts if not _NO_NAME.fullmatch(part)]
