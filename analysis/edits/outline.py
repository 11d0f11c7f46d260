"""Categories as people bring them: an indented outline, or a spreadsheet."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path

from analysis.edits.model import MAX_CATEGORIES, MAX_CATEGORY_DEPTH, Category, Plain
from analysis.edits.names import words_in
from analysis.edits.write import Step
from crawler.errors import UsageError
from crawler.tables import Record, read_records, read_text
from crawler.words import fold

COLUMNS = {
    "category": (
        "label",
        "name",
        "topic",
        "level 1",
        "カテゴリ",
        "カテゴリー",
        "カテゴリ名",
        "名前",
        "名称",
        "分類",
        "大分類",
    ),
    "subcategory": ("level 2", "サブカテゴリ", "サブカテゴリー", "中分類"),
    "level 3": ("小分類",),
    "parent": ("parent id", "parent category", "親", "親カテゴリ", "親ID", "上位"),
    "id": (),
    "words": ("keywords", "synonyms", "キーワード", "同義語"),
}
LEVELS = ("category", "subcategory", "level 3")
TAB = 4  # columns

_INVISIBLE = re.compile("[\ufeff\u200b]")
_COMMENT = re.compile(r"\s*(?:[#＃]|```)")
_BULLET = re.compile(r"^(?:[-*+]\s+|\d+(?:\.\d+)*[.)]\s+|[・•]\s*)")
_WORDS_START = re.compile(r"(?<!\\)[=＝]")
_DEEPER = re.compile(r"\t|(?<!\\)(?:(?<=\s)>|[›＞])")
_SPECIAL = re.compile(r"[\\=＝>›＞]|^[-*+・•#＃`]|^\d(?=[\d.]*[.)]\s)")


def read_categories(path: Path) -> list[Category]:
    if path.suffix.lower() in (".csv", ".tsv"):
        found = _from_table(read_records(path, COLUMNS, ["category"]), f"{path}, ")
    else:
        found = read_outline(read_text(path), f"{path}, ")
    if not found:
        raise UsageError(f"{path}: it holds no categories")
    return found


def read_outline(text: str, source: str = "") -> list[Category]:
    """Any indentation will do. A tab or > within a line goes a level deeper, as in rows copied from a spreadsheet."""
    growing = _Growing(source)
    above: list[tuple[int, str]] = []  # the indentation and label of each category that is still open
    for number, line in enumerate(_INVISIBLE.sub("", text).split("\n"), 1):
        path, *words = _WORDS_START.split(_BULLET.sub("", line.strip()), maxsplit=1)
        labels = [re.sub(r"\\(.)", r"\1", cell.strip()) for cell in _DEEPER.split(path) if cell.strip()]
        if not labels or _COMMENT.match(line):
            continue
        indent = len(line[: -len(line.lstrip())].replace("\u3000", "  ").expandtabs(TAB))
        above = [level for level in above if level[0] < indent]
        above += [(indent + TAB * depth, label) for depth, label in enumerate(labels)]
        growing.add([label for _, label in above], "".join(words), number)
    return growing.top.children


def outline_of(categories: list[Category], depth: int = 0) -> str:
    lines = []
    for category in categories:
        label = _SPECIAL.sub(r"\\\g<0>", category.label)
        words = f" = {', '.join(category.words)}" if category.words else ""
        lines.append(f"{'  ' * depth}{label}{words}\n{outline_of(category.children, depth + 1)}")
    return "".join(lines)


def steps_to(wanted: list[Category], present: list[Category], items: list[Plain]) -> list[Step]:
    """`items` are the present categories as written. Only those that differ are rewritten, so comments stay put."""
    old, new = ([outline_of([category]) for category in categories] for categories in (present, wanted))
    steps = []
    for action, start, end, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if action != "equal":
            steps += [Step(section="categories", index=first, remove=item) for item in items[start:end]]
            steps += [Step(section="categories", index=n, insert=_item(wanted[n])) for n in range(first, last)]
    return steps


def _item(category: Category) -> Plain:
    """The shortest way to write it in the edits file."""
    children: Plain = [_item(child) for child in category.children]
    if not category.words:
        return {category.label: children} if children else category.label
    item: dict[str, Plain] = {"label": category.label, "words": ", ".join(category.words)}
    return item | {"categories": children} if children else item


class _Growing:
    """A tree of categories that is built path by path."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.top = Category(label="")
        self._at: dict[tuple[str, ...], Category] = {(): self.top}

    def add(self, labels: list[str], words: str, line: int) -> None:
        if len(labels) > MAX_CATEGORY_DEPTH:
            raise self.refusal(line, f"categories are nested more than {MAX_CATEGORY_DEPTH} deep")
        path: tuple[str, ...] = ()
        for label in labels:
            parent, path = self._at[path], (*path, re.sub("[ \xa0]+", " ", label))
            if path not in self._at:
                self._at[path] = Category(label=path[-1])
                parent.children.append(self._at[path])
        if len(self._at) > MAX_CATEGORIES + 1:
            raise self.refusal(line, f"more than the limit of {MAX_CATEGORIES:,} categories")
        self._at[path].words = list(dict.fromkeys([*self._at[path].words, *words_in(words)]))

    def refusal(self, line: int, cause: str) -> UsageError:
        return UsageError(f"{self.source}line {line}: {cause}")


def _from_table(records: list[Record], source: str) -> list[Category]:
    growing = _Growing(source)
    rows = list(_with_levels(records))
    has_ids = any(record.cells["id"] for record in records)
    named = {fold(labels[-1]): (record, labels) for record, labels in reversed(rows)}
    named |= {fold(record.cells["id"]): (record, labels) for record, labels in rows if record.cells["id"]}
    for record, labels in rows:
        path, parent, seen = labels, record.cells["parent"], {record.line}
        while fold(parent) in named or parent not in ("", "-", "0"):
            if fold(parent) not in named:
                if has_ids:
                    raise growing.refusal(record.line, f'no row has the id "{parent}", which is given as a parent')
                path = [parent, *path]
                break
            above, its_labels = named[fold(parent)]
            if above.line in seen:
                raise growing.refusal(record.line, f'"{its_labels[-1]}" is inside itself; check the parents')
            seen.add(above.line)
            path, parent = [*its_labels, *path], above.cells["parent"]
        growing.add(path, record.cells["words"], record.line)
        named[fold(labels[-1])] = record, labels  # of namesakes, a parent is the nearest one above
    return growing.top.children


def _with_levels(records: list[Record]) -> Iterator[tuple[Record, list[str]]]:
    """Blank cells to the left repeat the row above, as merged cells do."""
    labels: list[str] = []
    for record in records:
        cells = [" ".join(record.cells[level].split("\n")) for level in LEVELS]
        if any(cells):
            first = next(level for level, cell in enumerate(cells) if cell)
            labels = [*labels[:first], *filter(None, cells)]
            yield record, labels
