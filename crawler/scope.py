"""What belongs to a site: a host, a port and a folder."""

import hashlib
import re
from urllib.parse import unquote

from msgspec import Struct

from crawler.urls import PAGE_EXTENSION, folder_of, hostname_of, origin_of, path_of

_SCHEME_AND_WWW = re.compile(r"https?://(?:www\.)?")
_LANGUAGE_FOLDER = re.compile(
    r"/(?:(?:ja|jp|en|zh|cn|tw|ko|kr|fr|de|es|it|pt|ru|th|vi)(?:[-_][a-z]{2,4})?|jpn|eng|japanese|english)(?=/)", re.I
)


def bare(url: str) -> str:
    """Without scheme and www, which don't tell sites apart."""
    found = _SCHEME_AND_WWW.match(url)
    return url[found.end() :] if found else url


class Scope(Struct, frozen=True):
    base: str  # the folder's URL, ending in "/"
    former: tuple[str, ...] = ()  # bare folder addresses that it has moved from; old links may still use them

    @classmethod
    def around(cls, start: str) -> "Scope":
        """`/lab`, `/lab/` and `/lab/index.html` all start the site `/lab/`."""
        path = path_of(start)
        names_a_folder = path == start and not path.endswith("/") and not PAGE_EXTENSION.search(path)
        return cls(path + "/" if names_a_folder else folder_of(path))

    @property
    def name(self) -> str:
        return unquote(bare(self.base)).rstrip("/")

    @property
    def host(self) -> str:
        return hostname_of(self.base).removeprefix("www.")

    def new_id(self) -> str:
        """Readable as a file name anywhere; the hash parts `/a-b/` from `/a/b/` and from `/A-B/`."""
        readable = re.sub(r"[^a-z0-9.]+", "-", self.name.lower()).strip("-.")[:60]
        return f"{readable}-{hashlib.sha256(bare(self.base).encode()).hexdigest()[:8]}"

    def key(self, url: str) -> str | None:
        address = bare(url)
        for folder in (bare(self.base), *self.former):
            if address.startswith(folder):
                return address[len(folder) - 1 :]
            if path_of(address) == folder[:-1]:
                return "/" + address[len(folder) - 1 :]
        return None

    def url(self, key: str) -> str:
        return self.base + key[1:]

    def moved_to(self, base: str) -> "Scope":
        return Scope(base, tuple(sorted({*self.former, bare(self.base)} - {bare(base)})))

    def following(self, url: str) -> "Scope | None":
        """The scope after the start URL redirects to `url`; None unless that is https, www or a language folder."""
        if hostname_of(url).removeprefix("www.") != self.host:
            return None
        origin, own_origin = origin_of(url), origin_of(self.base)
        to_https = origin.startswith("https:") and own_origin.startswith("http:")
        if bare(origin) != bare(own_origin) and not to_https:
            return None
        path, folder = path_of(url)[len(origin) :] + "/", self.base[len(own_origin) :]
        if path.startswith(folder):
            return self.moved_to(origin + folder)
        for language in _LANGUAGE_FOLDER.finditer(path):
            if language.start() < len(folder) and (path[: language.start()] + path[language.end() :]).startswith(
                folder
            ):
                return self.moved_to(origin + path[: len(folder) + len(language[0])])
        return None
