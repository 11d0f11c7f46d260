"""A site's crawl options, as given with `-a` or to `mokuji crawl`, and as remembered."""

import math
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from crawler.errors import UsageError

Count = Annotated[int, Meta(ge=1)]

# These say what the site is, so they stay until changed. The rest are stated afresh whenever a site is named.
LASTING = ("name", "include", "exclude", "render", "contact")
_SWITCH = dict.fromkeys(("yes", "on"), "true") | dict.fromkeys(("no", "off"), "false")
_EXPECTED = {
    "name": "at most 200 characters",
    "delay": "a number of seconds from 0 to 3600",
    "render": "1 or 0",
    "accept": "1 or 0",
    "contact": "a mail address or URL in plain ASCII",
    "max_depth": "a whole number, 0 or more",
    "max_pages": "a whole number, 1 or more",
    "max_minutes": "a number above 0",
    "max_megabytes": "a number above 0",
}


class Options(Struct, frozen=True, omit_defaults=True):
    name: Annotated[str, Meta(max_length=200)] = ""
    delay: Annotated[float, Meta(ge=0, le=3600)] = 1.0
    roles: str = ""
    model: str = ""
    render: bool = False
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    contact: Annotated[str, Meta(pattern=r"\A[ -~]{0,200}\Z")] = ""
    max_pages: Count = 50_000
    max_depth: Annotated[int, Meta(ge=0)] = 10_000
    max_minutes: Annotated[float, Meta(gt=0)] = 24 * 60
    max_megabytes: Annotated[float, Meta(gt=0)] = 16
    accept: bool = False  # for one crawl only; never remembered

    def lasting(self) -> "Options":
        return Options(**{name: getattr(self, name) for name in LASTING})

    def with_given(self, given: Mapping[str, Any]) -> "Options":
        return msgspec.structs.replace(self, **given)


def parse_options(typed: Mapping[str, Any]) -> dict[str, Any]:
    """Check and convert the options that a user gave."""
    contact = os.environ.get("MOKUJI_CONTACT")
    return {name: _parse(name, value) for name, value in {**({"contact": contact} if contact else {}), **typed}.items()}


def _parse(name: str, value: Any) -> Any:
    if name not in Options.__struct_fields__:
        raise UsageError(f"unknown option {name!r}; the options are start, {', '.join(Options.__struct_fields__)}")
    if name in ("include", "exclude"):
        value = " ".join([value] if isinstance(value, str) else value).replace(",", " ").split()
    elif name == "model" and value:
        value = str(Path(value).expanduser().absolute())  # cron starts elsewhere
    elif name in ("render", "accept"):
        value = _SWITCH.get(str(value).lower(), value)
    elif isinstance(value, str):
        value = " ".join(value.encode(errors="replace").decode().split())
        value = "0" + value if name == "delay" and value.startswith(".") else value
    try:
        parsed = getattr(msgspec.convert({name: value}, Options, strict=False), name)
        if isinstance(parsed, float) and not math.isfinite(parsed):
            raise msgspec.ValidationError
    except msgspec.ValidationError:
        raise UsageError(f"{name} must be {_EXPECTED.get(name, 'text')}, not {value!r}") from None
    return parsed
