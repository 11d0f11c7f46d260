"""Read a user's table of labelled anchors."""

import re
from pathlib import Path
from typing import NamedTuple

from crawler.errors import UsageError
from crawler.roles.model import EXCLUSIVE
from crawler.roles.verdict import ROLES
from crawler.tables import Record, read_records
from crawler.words import fold

COLUMNS = {
    "text": ("anchor", "anchor text", "link text", "テキスト", "アンカーテキスト", "リンクテキスト"),
    "roles": ("role", "役割", "分類"),
    "site": ("サイト",),
    "source": ("source url", "source page", "page", "from", "リンク元"),
    "target": ("target url", "href", "url", "to", "リンク先"),
}
_PAPER_NAMES = ("内容", "機能", "関係", "トップ", "指示", "インデックス", "url", "その他")
_ROLE_NAMED = {
    fold(name): role
    for number, (role, japanese) in enumerate(zip(ROLES, _PAPER_NAMES, strict=True), 1)
    for name in (role, japanese, str(number))
} | {"nav": "navigation", fold("ナビゲーション"): "navigation"}
_FORMULA_GUARD = re.compile(r"^'(?=\s*[-=+@－＝＋＠])")  # a CSV export puts it before what a spreadsheet would run


class Label(NamedTuple):
    text: str
    roles: frozenset[str]
    site: str = ""
    source: str = ""
    target: str = ""


def read_labels(path: Path) -> list[Label]:
    """The rows that have roles. One whose roles are blank is not labelled yet."""
    labels = []
    for record in read_records(path, COLUMNS, ("text", "roles"), hashtags=True):
        if roles := _roles(path, record):
            text, site, source, target = (record.cells[name] for name in ("text", "site", "source", "target"))
            labels.append(Label(" ".join(_FORMULA_GUARD.sub("", text).split()), roles, site, source, target))
    if not labels:
        raise UsageError(f"{path}: no row has roles")
    return labels


def _roles(path: Path, record: Record) -> frozenset[str]:
    cell = record.cells["roles"]
    names = re.findall(r"\w+", fold(cell))
    if not all(name in _ROLE_NAMED for name in names):
        raise UsageError(f"{path}, line {record.line}: {cell!r} is not made of the roles {', '.join(ROLES)}")
    roles = frozenset(_ROLE_NAMED[name] for name in names)
    if len(roles.intersection(EXCLUSIVE)) > 1:
        raise UsageError(f"{path}, line {record.line}: {cell!r}: only top and navigation may join another role")
    return roles
