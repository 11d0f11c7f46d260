"""Addresses: resolved as a browser resolves them, with one spelling for each."""

import re
import unicodedata
from functools import lru_cache
from urllib.parse import quote, unquote

from ada_url import URL, join_url

from crawler.errors import UsageError

MAX_URL_LENGTH = 2000

PAGE_EXTENSION = re.compile(r"\.(?:[sxp]?html?|php\d?|aspx?|jspx?|cgi|cfm|pl|rb|do|action)$", re.I)
DEFAULT_DOCUMENT = re.compile(r"(?<=/)(?:index|default)" + PAGE_EXTENSION.pattern, re.I)
FILE_EXTENSION = re.compile(
    r"\.(?:pdf|docx?|xls[xm]?|pp[ts]x?|od[tsp]|rtf|jtd|epub|e?ps|tex|bib|txt|[ct]sv|ics|json|xml|rss|atom|rdf|css|js|py"
    r"|jpe?g|png|gif|svg|webp|avif|bmp|ico|tiff?|mp[34]|m4[av]|mov|avi|wm[av]|wav|ogg|webm|mpe?g|flv|swf"
    r"|zip|lzh|rar|7z|tar|t?gz|bz2|xz|exe|msi|dmg|iso|apk|jar|deb|rpm|dxf|dwg|woff2?|ttf)$",
    re.I,
)

_ESCAPE = re.compile(r"%[0-9a-fA-F]{2}")
_UNRESERVED = re.compile(r"[A-Za-z0-9._~-]")
_PATH_SESSION = re.compile(r";(?:jsessionid|phpsessid|sessionid|sid)=[^/?]*|/\([A-Z]\([a-z0-9]{24}\)\)(?=/)", re.I)
# "sid" and "session" also name sections and talks, so they go only with a value that looks like a token.
_NOISE_PARAMETER = re.compile(
    r"(?:utm_\w+|[fg]b?clid|dclid|yclid|msclkid|twclid|[gw]braid|gad_source|srsltid|igshid|mc_[ce]id|_ga|_gl|_hs\w+"
    r"|mkt_tok|(?:php|j|asp|asp\.net_)?sess(?:ion)?id|aspsessionid\w+|cfid|cftoken|oscsid|zenid|eccube|replytocom)=.*"
    r"|(?:s|sid|\w*sess\w*|transactionid)=(?=.*\d)[0-9a-z]{20,}"
    r"|C=[NMSD];O=[AD]",  # the order of a folder listing
    re.I,
)
_ACTION = re.compile(
    r"(?=.*[?&](?:page|title|id|refer)=).*[?&](?:cmd|action|do|plugin|pcmd)="
    r"(?:edit|diff|backup|history|revisions|source|upload|rename|delete|(?:un)?freeze|newpage|template|login)(?:&|$)"
    r"|.*[?&](?:(?:add-to-cart|oldid|diff)=\d|share=(?:twitter|x|facebook|email)(?:&|$))"
)
_USER = re.compile(r"(?:(?<=^http://)|(?<=^https://))[^/]*@")
_OTHER_SCHEME = re.compile(r"(?!https?:)[a-z][a-z0-9+.-]*:", re.I)
_IGNORED_IN_HREF = str.maketrans("", "", "\t\n\r")
_SPACE_AND_CONTROLS = "".join(map(chr, range(0x21)))


class BadHref(ValueError):
    """An href that a browser could not follow either."""


def split_fragment(href: str) -> tuple[str, str]:
    address, _, fragment = href.strip(_SPACE_AND_CONTROLS).partition("#")
    return address, unquote(fragment) if "%" in fragment else fragment


def resolve(base: str, href: str, encoding: str = "utf-8") -> str | None:
    """Like `absolute`, in the one spelling that Mokuji keeps."""
    url = absolute(base, href, encoding)
    return url and one_spelling(url)


def absolute(base: str, href: str, encoding: str = "utf-8") -> str | None:
    """The URL that `href` leads to, without fragment or password; None if it is not http(s). Raises BadHref.

    As in a browser, the path is sent in UTF-8 and the query in the page's own encoding.
    """
    href = split_fragment(href)[0].translate(_IGNORED_IN_HREF)
    if _OTHER_SCHEME.match(href):
        return None
    path, mark, query = href.partition("?")
    if not query.isascii() and not encoding.startswith("utf"):
        query = "".join(c if c.isascii() else _legacy_escape(c, encoding) for c in query)
    try:
        return _USER.sub("", join_url(base, path + mark + query))
    except ValueError as error:
        raise BadHref(href) from error


def _legacy_escape(character: str, encoding: str) -> str:
    return quote(character.encode(encoding, "xmlcharrefreplace"), safe="")


def one_spelling(url: str) -> str:
    """Drop what never tells pages apart. The rest of a query stays as written: `?FrontPage` is not `?FrontPage=`."""
    url, _, query = url.partition("#")[0].partition("?")
    url = _PATH_SESSION.sub("", _ESCAPE.sub(_one_escape, url))
    kept = "&".join(p for p in query.split("&") if p and not _NOISE_PARAMETER.fullmatch(p))
    return url + (kept and "?" + kept)


def _one_escape(escape: re.Match[str]) -> str:
    character = chr(int(escape[0][1:], 16))
    return character if _UNRESERVED.match(character) else escape[0].upper()


def typed_url(text: str) -> str:
    """The URL that a person means, with or without a scheme, in full-width characters or in quotes."""
    typed = re.sub("[！-～。]", lambda c: unicodedata.normalize("NFKC", c[0]).replace("。", "."), text)
    typed = typed.strip().strip("<>\"'「」“”\ufeff\u200b").replace("/〜", "/~").replace("/‾", "/~")
    if not typed:
        raise UsageError("the start URL is empty")
    if not has_scheme(typed):
        typed = "https://" + typed.removeprefix("//")
    try:
        parsed = URL(typed)
        if parsed.protocol not in ("http:", "https:"):
            raise UsageError(f"{text!r} is not an http or https address")
        if not re.fullmatch(r"\[.*\]|[\w-]+(\.[\w-]+)*\.?", parsed.hostname) or typed.startswith("https:///"):
            raise ValueError
        if not has_scheme(text) and "." not in parsed.host and ":" not in parsed.host and parsed.host != "localhost":
            raise ValueError
    except ValueError:
        raise UsageError(f"{text!r} is not a web address; write it like https://example.org/folder/") from None
    if parsed.username or parsed.password:
        raise UsageError(f"the address of {parsed.host} holds a user name or password; Mokuji reads public pages only")
    if len(parsed.href) > MAX_URL_LENGTH:
        raise UsageError(f"the start URL is longer than {MAX_URL_LENGTH} characters")
    return one_spelling(parsed.href)


def has_scheme(text: str) -> bool:
    """False for `host:8080/`, whose colon starts a port."""
    return bool(re.match(r"\W*[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))", unicodedata.normalize("NFKC", text), re.I))


def path_of(address: str) -> str:
    return address.partition("?")[0]


def folder_of(address: str) -> str:
    path = path_of(address)
    return path[: path.rfind("/") + 1]


def origin_of(url: str) -> str:
    return url[: url.index("/", url.index("//") + 2)]


@lru_cache(maxsize=4096)
def _hostname(origin: str) -> str:
    return URL(origin).hostname.strip("[]")


def hostname_of(url: str) -> str:
    return _hostname(origin_of(url))


def is_action(address: str) -> bool:
    """Whether its query asks a wiki, shop or blog to do something, and not to show a page."""
    return "?" in address and bool(_ACTION.match(address))


def is_file(address: str) -> bool:
    """Whether its extension says that it is no web page."""
    return bool(FILE_EXTENSION.search(path_of(address)))
