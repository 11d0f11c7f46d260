"""Changing items of the edits file by splicing lines, so that all else stays as people wrote it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from analysis.edits.model import FORMAT, Plain, Section
from analysis.edits.read import edits_path, word
from analysis.edits.syntax import Value, parse, split_lines
from crawler.errors import MokujiError
from crawler.output import replace_file

HEADER = f"# Mokuji applies these to every build. Change them with `mokuji edit` or by hand.\nformat: {FORMAT}\n"

Slot = tuple[int | None, Plain | None]  # where an item was, if it was there; and its new value, if it has one


class Conflict(MokujiError):
    """The file no longer has what a change was based on."""


class Step(Struct, frozen=True, kw_only=True):
    """Remove an item, insert one, or replace one with the other."""

    section: Section
    remove: Any = None  # a Plain, which is checked as part of the file
    insert: Any = None
    index: int = -1  # where to insert, or where the item was last seen; -1 is the end


def revise(items: dict[Section, list[Plain]], steps: Iterable[Step]) -> tuple[dict[Section, list[Slot]], list[Step]]:
    """What the steps make of each section that they touch, and the steps that take them back.

    An item is found by its value, so a step holds good after others have changed the rest of the file.
    """
    slots: dict[Section, list[Slot]] = {}
    inverse = []
    for step in steps:
        if step.section not in slots:
            slots[step.section] = list(enumerate(items[step.section]))
        section = slots[step.section]
        index = len(section) if step.index < 0 else min(step.index, len(section))
        if step.remove is not None:
            index = _nearest(section, step.remove, index)
            del section[index]
        if step.insert is not None:
            section.insert(index, (None, step.insert))
        inverse.append(Step(section=step.section, remove=step.insert, insert=step.remove, index=index))
    return slots, inverse[::-1]


def _nearest(section: list[Slot], item: Plain, index: int) -> int:
    for distance in range(len(section) + 1):
        for place in (index - distance, index + distance):
            if 0 <= place < len(section) and section[place][1] == item:
                return place
    raise Conflict("that edit has since been changed or removed elsewhere")


def splice(text: str, document: Value | None, section: Section, slots: list[Slot]) -> str:
    """The text, of which `document` is the parse, with one section's items as the slots say."""
    lines = split_lines(text if text.endswith("\n") or not text else text + "\n")
    if document is None or document.is_flow:
        text = _as_block_document(lines, document)
        return splice(text, parse(text), section, slots)
    margin = " " * document.start[1]
    found = next(((key, value) for key, value in document.pairs() if word(key) == section), None)
    fresh = _dump([item for _, item in slots], margin + "  ") if not found or not _is_block(found[1]) else ""
    if found is None:
        end = next(
            (n for n in range(_last_line(document), len(lines)) if re.match(r"\.\.\.|---", lines[n])), len(lines)
        )
        lines.insert(end, f"\n{margin}{section}:\n{fresh}")
    elif _is_block(found[1]):
        _splice_items(lines, found[1], slots)
    else:
        key, value = found
        first, last = key.start[0], _last_line(value)
        lines[first : last + 1] = [*_comments(lines, first, last, [key, value]), f"{margin}{section}:\n{fresh}"]
    if not any(word(key) == "format" for key, _ in document.pairs()):
        lines.insert(document.start[0], f"{margin}format: {FORMAT}\n")
    return "".join(lines)


def _is_block(value: Value) -> bool:
    return value.is_list and not value.is_flow


def _as_block_document(lines: list[str], document: Value | None) -> str:
    comments = "".join(_comments(lines, 0, len(lines) - 1, [document] if document else []))
    if document is None or not document.parts:
        return comments + HEADER
    return comments + _dump(document.plain(), "")


def _splice_items(lines: list[str], sequence: Value, slots: list[Slot]) -> None:
    items = [item for item in sequence.parts if item.text != ""]
    margin = " " * sequence.start[1]
    kept = {old for old, _ in slots}
    following: dict[int, list[Plain | None]] = defaultdict(list)  # new items, by the old one before them
    previous = -1
    for old, item in slots:
        if old is not None:
            previous = old
            continue
        while previous + 1 < len(items) and previous + 1 not in kept:
            previous += 1  # a replacement stands where the item did, below its comments
        following[previous].append(item)
    for index in set(range(len(items))) - kept:
        first, last = _dash_line(lines, items[index]), _last_line(items[index])
        lines[first : last + 1] = ["".join(_comments(lines, first, last, [items[index]])), *[""] * (last - first)]
    for index, new in following.items():
        if index < 0:
            lines[sequence.start[0]] = _dump(new, margin) + lines[sequence.start[0]]
        else:
            lines[_last_line(items[index])] += _dump(new, margin)


def _dash_line(lines: list[str], item: Value) -> int:
    return next(number for number in range(item.start[0], -1, -1) if lines[number].lstrip().startswith("-"))


def _last_line(value: Value) -> int:
    line, column = value.end
    return line if column or value.end == value.start else line - 1  # a block scalar ends with its line break


def _comments(lines: list[str], first: int, last: int, values: list[Value]) -> list[str]:
    """The comments on these lines, each on a line of its own. A # inside one of the values is not one."""
    text_ends: dict[int, int] = defaultdict(int)
    for scalar in (scalar for value in values for scalar in value.scalars()):
        for number in range(scalar.start[0], min(scalar.end[0], last + 1)):
            text_ends[number] = len(lines[number])
        text_ends[scalar.end[0]] = max(text_ends[scalar.end[0]], scalar.end[1])
    starts = ((lines[number], lines[number].find("#", text_ends[number])) for number in range(first, last + 1))
    return [" " * (len(line) - len(line.lstrip())) + line[start:] for line, start in starts if start >= 0]


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True


def _dump(value: object, margin: str) -> str:
    text = yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1 << 30) if value else ""
    return "".join(margin + line for line in split_lines(text))


def save_text(output: Path, text: str) -> None:
    """Keeps the file's line ends and permissions, and follows a link into a repository."""
    path = edits_path(output).resolve()
    if path.exists() and b"\r\n" in path.read_bytes():
        text = text.replace("\n", "\r\n")
    mode = path.stat().st_mode if path.exists() else None
    replace_file(path, text.encode())
    if mode is not None:
        path.chmod(mode)
