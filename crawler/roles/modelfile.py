"""The file that `mokuji train` writes and `-a model=PATH` reads. It is plain JSON and holds no code."""

from hashlib import sha256
from pathlib import Path

import msgspec

from crawler.errors import UsageError

FORMAT = 1
DATA = Path(__file__).with_name("data")


class _Header(msgspec.Struct):
    format: int


class ModelFile(_Header, omit_defaults=True):
    keywords: dict[str, list[str]] = {}  # role -> the paper's keyword list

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
