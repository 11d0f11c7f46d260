"""The file that `mokuji train` writes and `-a model=PATH` reads. It is plain JSON and holds no code."""

import re
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import msgspec

from crawler.errors import UsageError
from crawler.output import replace_file

FORMAT = 1
DATA = Path(__file__).with_name("data")
SHIPPED_MODEL = DATA / "model.json"
PAPER_KEYWORDS = DATA / "keywords.json"
_LIST_END = re.compile(rb'"(?:[^"\\]|\\.)*"|\],')  # a string is matched whole, to pass over any "]," in it

Scores = Annotated[
    tuple[Annotated[int, msgspec.Meta(ge=-5000, le=5000)], ...], msgspec.Meta(min_length=9, max_length=9)
]


class _Header(msgspec.Struct):
    format: int


class ModelFile(_Header, omit_defaults=True):
    keywords: dict[str, list[str]] = {}  # role -> the paper's keyword list
    grades: dict[str, Annotated[int, msgspec.Meta(ge=0, le=3)]] = {}  # word -> how generic it is
    weights: dict[str, Scores] = {}  # feature -> what it adds to each of the model's columns
    from_pages: dict[str, Scores] = {}  # the part of those weights that was measured on crawled pages

    def digest(self) -> str:
        return sha256(msgspec.json.encode(self)).hexdigest()[:16]


def read_model(path: Path) -> ModelFile:
    try:
        text = path.read_text(encoding="utf-8-sig")
        found = msgspec.json.decode(text, type=_Header).format
        if found > FORMAT:
            raise UsageError(f"{path} is a role model of format {found}, from a newer Mokuji; upgrade or train again")
        return msgspec.json.decode(text, type=ModelFile)
    except OSError as error:
        raise UsageError(f"cannot read the role model {path}: {error.strerror}") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise UsageError(f"{path} is not a role model ({error}); `mokuji train` writes one") from None


def write_model(path: Path, model: ModelFile) -> None:
    """One feature or list to a line, so that it can be read and compared."""
    replace_file(path, _LIST_END.sub(lambda found: found[0] + b"\n" * (found[0] == b"],"), msgspec.json.encode(model)))
