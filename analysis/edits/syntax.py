"""YAML in which every scalar is text and every value knows where it stands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from analysis.edits.model import Plain

MAX_NESTING = 100
_TOO_DEEP = f"nested more than {MAX_NESTING} levels deep"
_BREAK = re.compile("(?<=[\n\x85\u2028\u2029])")  # all that YAML counts as a new line, once CR is gone
_HINTS = (
    (r"^(<{7}|={7}|>{7})", "this is a git conflict marker; settle the conflict"),
    (r"^```", "remove the code fence"),
    (r"^[ -]*\w+[\u3000\xa0]*:[\u3000\xa0]", "put a plain space after the colon, not a wide or non-breaking one"),
    (r"^ *\t", "indent with spaces, not tabs"),
    (r"^[ -]*[\u3000\xa0]", "indent with plain spaces, not wide or non-breaking ones"),
    (r"^[ -]*\w+：", "write a plain colon and a space, not ："),
    (r"^[ -]*[a-z]+:[^\s/]", "put a space after the colon"),
    (r"^-\w|^ +-\w", "put a space after the dash"),
)
_NEEDS_QUOTES = re.compile(r"^[ -]*\w+: +([*&!@`%\[{|>]|[^'\"#]*: )")

Position = tuple[int, int]  # line and column, from 0


class Mistake(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.cause = cause


@dataclass(slots=True)
class Value:
    start: Position
    end: Position
    text: str | None = None  # a scalar's
    is_mapping: bool = False
    is_flow: bool = False
    parts: list["Value"] = field(default_factory=list)  # a list's items, or a mapping's keys and values in turn

    @property
    def line(self) -> int:
        return self.start[0] + 1

    @property
    def is_list(self) -> bool:
        return self.text is None and not self.is_mapping

    def pairs(self) -> Iterator[tuple["Value", "Value"]]:
        return zip(self.parts[::2], self.parts[1::2], strict=True)

    def plain(self) -> Plain:
        if self.text is not None:
            return self.text
        if self.is_mapping:
            return {key.text or "": value.plain() for key, value in self.pairs()}
        return [part.plain() for part in self.parts]

    def scalars(self) -> Iterator["Value"]:
        if self.text is not None:
            yield self
        for part in self.parts:
            yield from part.scalars()


def split_lines(text: str) -> list[str]:
    return [line for line in _BREAK.split(text) if line]


def hint(line: str) -> str:
    """The cure for a common slip on this line, if it has one."""
    found = next((cure for slip, cure in _HINTS if re.search(slip, line)), "")
    return found or ("put the value in quotes" if _NEEDS_QUOTES.match(line) and not _is_yaml(line) else "")


def _is_yaml(line: str) -> bool:
    try:
        _compose(yaml.parse(line, Loader=yaml.CBaseLoader))
    except (yaml.YAMLError, Mistake):
        return False
    return True


def parse(text: str) -> Value | None:
    """The text's one document; None if it has only comments."""
    try:
        return _compose(yaml.parse(text, Loader=yaml.CBaseLoader))
    except yaml.MarkedYAMLError as error:
        marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
        if "nesting" in (error.problem or ""):  # libyaml looks far enough ahead to meet its own limit first
            raise Mistake(marks[0] + 1, _TOO_DEEP) from None
        lines = split_lines(text)
        for number in (*marks, marks[0] - 1):
            if 0 <= number < len(lines) and (cure := hint(lines[number])):
                raise Mistake(number + 1, cure) from None
        unclosed = "quoted" in (error.context or "") or "flow" in (error.context or "")
        number = marks[-1] if unclosed or "simple key" in (error.context or "") else marks[0]
        cause = "a quote or bracket is not closed" if unclosed else "check the indentation, dashes and colons"
        raise Mistake(min(number + 1, len(lines)), f"{cause} ({error.problem})") from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise Mistake(line, "remove the control character") from None


def _compose(events: Iterator[Any]) -> Value | None:
    """Built from events, since libyaml's own composer recurses without a limit."""
    documents = Value((0, 0), (0, 0))
    open_values = [documents]
    for event in events:
        start = (event.start_mark.line, event.start_mark.column)
        end = (event.end_mark.line, event.end_mark.column)
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            raise Mistake(start[0] + 1, "put quotes around a value that starts with *, & or !")
        if isinstance(event, yaml.ScalarEvent):
            open_values[-1].parts.append(Value(start, end, event.value))
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(open_values) > MAX_NESTING:
                raise Mistake(start[0] + 1, _TOO_DEEP)
            value = Value(start, end, None, isinstance(event, yaml.MappingStartEvent), bool(event.flow_style))
            open_values[-1].parts.append(value)
            open_values.append(value)
        elif isinstance(event, yaml.CollectionEndEvent):
            value = open_values.pop()
            value.end = end if value.is_flow else value.parts[-1].end
    written = [document for document in documents.parts if document.text != ""]
    if len(written) > 1:
        raise Mistake(written[1].line, "a second document starts here; remove the --- above it")
    return written[0] if written else None
