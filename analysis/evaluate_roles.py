"""The anchor paper's table 5: recall and precision per role, against a labelled table."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from crawler.roles.choose import classifier
from crawler.roles.labels import COLUMNS, Label, read_labels
from crawler.roles.locating import Redrafted, locate
from crawler.roles.verdict import ROLES
from crawler.stored import StoredSite, open_sites
from crawler.tables import find_columns, read_table


class RoleScore(NamedTuple):
    role: str
    labelled: int  # the paper's 正解
    given: int  # 出力
    agreed: int  # 一致


class Judged(NamedTuple):
    roles: list[frozenset[str]]  # for each label
    on_pages: int  # how many were found in a crawl


def is_role_table(path: Path) -> bool:
    """The paper's heading 分類 can head a reference directory's categories too, so it counts only beside a text."""
    for row in read_table(path):
        found = find_columns(row, COLUMNS)
        if "roles" in found and ("text" in found or row.cells[found["roles"]].isascii()):
            return True
    return False


def judge(labels: Sequence[Label], sites: Sequence[StoredSite], roles: str | None, model: str | None) -> Judged:
    """With neither option, an anchor that was crawled has the roles that the crawl gave it."""
    chosen = classifier(roles, model)
    given: dict[int, tuple[str, ...]] = {}
    for site, pages in locate(labels, sites).items():
        as_crawled = ((page.key, page.verdicts) for page in site.pages())
        for key, verdicts in chosen.settle(Redrafted(site, chosen)) if roles or model else as_crawled:
            given |= {position: verdicts[place.number].roles for position, place in pages.get(key, {}).items()}
    found = [given.get(n) or chosen.judge_text(label.text, label.target).roles for n, label in enumerate(labels)]
    return Judged(list(map(frozenset, found)), len(given))


def role_scores(pairs: Iterable[tuple[frozenset[str], frozenset[str]]]) -> list[RoleScore]:
    """From (labelled roles, given roles). An anchor with two roles counts under both."""
    triples = [(labelled, given, labelled & given) for labelled, given in pairs]
    return [RoleScore(role, *(sum(role in triple[n] for triple in triples) for n in range(3))) for role in ROLES]


def report(path: Path, output: Path, roles: str | None = None, model: str | None = None) -> str:
    labels = read_labels(path)
    judged = judge(labels, open_sites(output), roles, model)
    pairs = list(zip((label.roles for label in labels), judged.roles, strict=True))
    exact = sum(labelled == given for labelled, given in pairs)
    return "\n".join(
        [
            "Role        Labelled    Given   Agreed  Recall  Precision     F1",
            *map(_line, role_scores(pairs)),
            f"Exactly right: {exact:,} of {len(pairs):,} ({_percent(exact, len(pairs))}%)",
            f"Judged on their pages: {judged.on_pages:,}; by their text alone: {len(pairs) - judged.on_pages:,}",
        ]
    )


def _line(score: RoleScore) -> str:
    role, labelled, given, agreed = score
    recall, precision, f1 = _percent(agreed, labelled), _percent(agreed, given), _percent(2 * agreed, labelled + given)
    return f"{role:11} {labelled:8,} {given:8,} {agreed:8,} {recall:>7} {precision:>10} {f1:>6}"


def _percent(part: int, whole: int) -> str:
    return f"{100 * part / whole:.1f}" if whole else "-"
