"""Reading the edits file. Anything not understood is refused, since skipping it could publish what it hides."""

import difflib
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from analysis.edits.model import FORMAT, MAX_CATEGORIES, MAX_CATEGORY_DEPTH, SECTIONS, Category, Edit, Edits, Section
from analysis.edits.names import is_url, split_id, words_in
from analysis.edits.syntax import Mistake, Value, hint, parse, split_lines
from crawler.errors import MokujiError, UsageError
from crawler.tables import read_text
from crawler.urls import typed_url
from crawler.words import fold

FILE_NAME = "edits.yaml"
MAX_BYTES = 10_000_000
TOO_LARGE = f"larger than the limit of {MAX_BYTES // 1_000_000} MB; a rule can replace many edits"
MAX_TEXT = 8000

# For each verb, the words that it needs and those that it may have. A needed word may be any of "a|b".
GRAMMAR: dict[Section, dict[str, tuple[str, str]]] = {
    "edits": {
        "rename": ("to", ""),
        "merge": ("into", ""),
        "graft": ("onto", ""),
        "move": ("to|before|after", "from"),
        "create": ("", "under before after"),
        "hide": ("", ""),
        "show": ("", ""),
        "admit": ("", ""),
        "list": ("under", ""),
        "unlist": ("from", ""),
        "keep": ("under", ""),
        "retitle": ("to", ""),
        "add": ("under", "title"),
        "separate": ("from", ""),
    },
    "rules": {"file": ("under", "site"), "hide": ("", "site"), "show": ("", "site"), "admit": ("", "site")},
}
_SEVERAL = re.compile(r"[\s、，](?:https?://|[/*]\S)|[,;](?:/|\*\.)")
_folded = lru_cache(maxsize=256)(fold)  # a long file has few different keys
_FIELDS = {"to": "target", "under": "target", "into": "target", "onto": "target", "from": "source"}


def edits_path(output: Path) -> Path:
    return output / FILE_NAME


def edits_text(output: Path) -> str:
    path = edits_path(output)
    for misnamed in (path.with_suffix(".yml"), path.with_name(FILE_NAME + ".txt")):
        if misnamed.exists():
            raise MokujiError(f"{misnamed}: edits are read from {FILE_NAME} alone; rename or remove this file")
    # A link that leads nowhere is a failure, not an absence of edits.
    size = path.stat().st_size if path.exists() or path.is_symlink() else 0
    if size > MAX_BYTES:
        raise MokujiError(f"{path}: {TOO_LARGE}")
    return read_text(path) if size else ""


def read_edits(output: Path) -> Edits:
    return edits_in(edits_text(output), output)


def edits_in(text: str, output: Path) -> Edits:
    try:
        return understand(parse(text), text)
    except Mistake as mistake:
        raise MokujiError(f"{edits_path(output)}, {mistake}") from None


def understand(document: Value | None, text: str) -> Edits:
    try:
        return _edits(document)
    except _Unclear as unclear:
        lines = split_lines(text)[unclear.value.start[0] : unclear.value.end[0] + 1]
        slips = ((number, hint(line)) for number, line in enumerate(lines, unclear.value.line))
        raise Mistake(*next((slip for slip in slips if slip[1]), (unclear.value.line, unclear.cause))) from None


class _Unclear(Exception):
    def __init__(self, value: Value, cause: str) -> None:
        self.value = value
        self.cause = cause


def _edits(document: Value | None) -> Edits:
    edits = Edits(items={section: [] for section in SECTIONS})
    if document is None:
        return edits
    if not document.is_mapping:
        raise _Unclear(document, 'expected "categories:", "rules:" or "edits:", each above its list')
    _check_format(document)
    sections = _fields(document, ("format", *SECTIONS))
    for section in SECTIONS:
        items = _list(sections[section]) if section in sections else []
        edits.items[section] = [item.plain() for item in items]
        if section == "categories":
            edits.categories = [_category(item, 1) for item in items]
            if _count(edits.categories) > MAX_CATEGORIES:
                raise _Unclear(items[0], f"more than the limit of {MAX_CATEGORIES:,} categories")
        else:
            found = [edit for index, item in enumerate(items) for edit in _item(section, index, item)]
            setattr(edits, section, found)
    return edits


def _check_format(document: Value) -> None:
    for key, value in document.pairs():
        if word(key) == "format":
            version = re.fullmatch(r"(\d{1,9})(\.0*)?", fold(_text(value)))
            if not version:
                raise _Unclear(value, f"the format is {FORMAT}")
            if int(version[1]) > FORMAT:
                raise _Unclear(value, f"format {version[1]} is newer than this Mokuji reads ({FORMAT}); upgrade it")


def word(key: Value) -> str:
    return _folded(key.text or "")


def _fields(mapping: Value, known: Iterable[str]) -> dict[str, Value]:
    known = list(known)
    fields: dict[str, Value] = {}
    for key, value in mapping.pairs():
        name = word(key)
        if name not in known:
            close = difflib.get_close_matches(name, known, 1)
            cure = f'did you mean "{close[0]}"?' if close else f"expected one of: {', '.join(known)}"
            raise _Unclear(key, f'"{name[:60]}" means nothing here; {cure}')
        if name in fields:
            raise _Unclear(key, f'"{name}" is given twice; each edit starts with a dash, and each section comes once')
        fields[name] = value
    return fields


def _list(value: Value) -> list[Value]:
    if value.text != "" and not value.is_list:
        raise _Unclear(value, 'expected a list, with "- " before each item')
    return [part for part in value.parts if part.text != ""]


def _text(value: Value) -> str:
    if value.text is None:
        raise _Unclear(value, "expected one piece of text; put it in quotes if it has brackets or a colon")
    text = " ".join(re.split(r"[ \t\n\xa0]+", value.text)).strip().strip("\u200b\ufeff")
    if not text:
        raise _Unclear(value, "a value is missing; put it in quotes if it starts with #")
    if value.end[0] > value.start[0] and " - " in text:  # YAML reads an indented list here as more of the text
        raise _Unclear(value, "end this line with a colon if the list below is inside it; else align the dashes")
    if len(text) > MAX_TEXT:
        raise _Unclear(value, f"longer than the limit of {MAX_TEXT} characters")
    return text


def _item(section: Section, index: int, item: Value) -> Iterator[Edit]:
    grammar = GRAMMAR[section]
    verbs = [word(key) for key, _ in item.pairs() if word(key) in grammar] if item.is_mapping else []
    if not verbs:
        if item.is_mapping:
            _fields(item, grammar)
        raise _Unclear(item, f'expected a verb and a colon, such as "hide:"; the verbs are {", ".join(grammar)}')
    verb = verbs[0]
    if len(verbs) > 1:
        second = [key for key, _ in item.pairs() if word(key) in grammar][1]
        raise _Unclear(second, f'"{verbs[1]}" starts another edit, so it needs a dash of its own')
    options = _options(verb, item, *grammar[verb])
    subjects = next(value for key, value in item.pairs() if word(key) == verb)
    for value in subjects.parts if subjects.is_list else [subjects]:
        edit = Edit(section=section, index=index, line=value.line, verb=verb, subject=_text(value), **options)
        _check_subject(edit, value)
        yield edit


def _options(verb: str, item: Value, needed: str, optional: str) -> dict[str, str]:
    known = [verb, *needed.replace("|", " ").split(), *optional.split()]
    if any(_FIELDS.get(name) == "target" for name in known):
        known += [name for name, field in _FIELDS.items() if field == "target" and name not in known]
    options: dict[str, str] = {}
    for name, value in _fields(item, known).items():
        if _FIELDS.get(name) in options or {name, *options} >= {"before", "after"}:
            raise _Unclear(value, f'"{verb}" is given two places; keep one')
        if name != verb:
            options[_FIELDS.get(name, name)] = _text(value)
    if needed and not any(_FIELDS.get(name, name) in options for name in needed.split("|")):
        raise _Unclear(item, f'"{verb}" needs "{needed.split("|")[0]}:" on the line below, without a dash')
    return options


def _check_subject(edit: Edit, value: Value) -> None:
    if (edit.section == "rules" or is_url(edit.subject)) and _SEVERAL.search(edit.subject):
        raise _Unclear(value, 'give several addresses or patterns as a list, with "- " before each on its own line')
    if edit.section == "rules":
        return
    if edit.verb == "add" and not _is_web_address(edit.subject):
        raise _Unclear(value, '"add" takes a whole address that starts with http:// or https:// and holds no password')
    if edit.verb != "hide" or split_id(edit.subject)[1]:
        return
    # A real address may hold an asterisk; the editor writes that as %2A.
    if re.match(r"[/*]\S", edit.subject) or ("*" in edit.subject and is_url(edit.subject)):
        raise _Unclear(value, 'a path or pattern belongs under "rules:"; under "edits:", give a whole address')


def _is_web_address(text: str) -> bool:
    try:
        return is_url(text) and bool(typed_url(text))
    except UsageError:
        return False


def _category(item: Value, depth: int) -> Category:
    if depth > MAX_CATEGORY_DEPTH:
        raise _Unclear(item, f"categories are nested more than {MAX_CATEGORY_DEPTH} deep")
    if not item.is_mapping:
        return Category(label=_text(item))
    key, below = item.parts[:2]
    if len(item.parts) == 2 and not below.text:  # "- Label:" above the categories inside it
        return Category(label=_text(key), children=[_category(child, depth + 1) for child in _list(below)])
    fields = _fields(item, ("label", "words", "categories"))
    if "label" not in fields:
        raise _Unclear(item, 'a category with "words" or "categories" needs a "label"')
    children = _list(fields["categories"]) if "categories" in fields else []
    return Category(
        label=_text(fields["label"]),
        words=_words(fields["words"]) if "words" in fields else [],
        children=[_category(child, depth + 1) for child in children],
    )


def _words(value: Value) -> list[str]:
    texts = [value.text] if value.text is not None else [_text(part) for part in _list(value)]
    return [each for text in texts for each in words_in(text)]


def _count(categories: list[Category]) -> int:
    return sum(1 + _count(category.children) for category in categories)
