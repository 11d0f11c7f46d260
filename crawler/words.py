"""Words of Japanese and English text, by fugashi and UniDic."""

import re
import threading
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple

NOUN = "名詞"
# MeCab crashes on very long input, and takes quadratic time over a long run of one script.
_PIECE = re.compile(r".{1,500}(?:[\s。、]|\Z)|.{1,500}", re.DOTALL)
_UNREADABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")  # MeCab stops at NUL, and UTF-8 has no surrogates
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_FOLDED = {katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)} | str.maketrans(
    "", "", _INVISIBLE
)
_JAPANESE = re.compile("[ぁ-ヺ一-鿿ｦ-ﾝ]")
_TAGGING = threading.Lock()  # a tagger's nodes are valid only until its next call


class Morpheme(NamedTuple):
    surface: str
    pos: str  # UniDic's first level: 名詞, 助詞, 接尾辞, 補助記号, ...
    subpos: str  # its second level: 普通名詞, 固有名詞, 数詞, ...; "" if there is none
    lemma: str  # one spelling for all variants; the surface, if the dictionary lacks the word
    gloss: str  # what UniDic appends to the lemma: for a loanword, its source ("access")
    reading: str  # the lemma's, in katakana; "" if the dictionary lacks the word


def fold(text: str) -> str:
    """Text for comparing, not for showing: one width, one case, hiragana for katakana, single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_FOLDED).split())


def has_japanese(text: str) -> bool:
    return _JAPANESE.search(text) is not None


def morphemes(text: str) -> tuple[Morpheme, ...]:
    """The morphemes of any string, as written. Spaces and control characters only separate them."""
    pieces = _PIECE.findall(_UNREADABLE.sub(" ", text))
    if len(pieces) == 1:
        return _tag(pieces[0])
    return tuple(morpheme for piece in pieces for morpheme in _tag(piece))


def nouns(text: str) -> tuple[str, ...]:
    """The nouns of a text in order, repeats included, in one width and case."""
    return tuple(m.surface.casefold() for m in morphemes(unicodedata.normalize("NFKC", text)) if m.pos == NOUN)


@lru_cache(maxsize=8192)
def _tag(piece: str) -> tuple[Morpheme, ...]:
    with _TAGGING:
        return tuple(_morpheme(node.surface, node.feature_raw) for node in _tagger()(piece) if node.surface.strip())


def _morpheme(surface: str, features: str) -> Morpheme:
    fields = features.split(",", 8)
    reading, lemma = fields[6:8] if len(fields) > 8 else ("", "")
    lemma, _, gloss = lemma.partition("-")
    # A lemma that is itself a comma or a quotation mark comes quoted.
    return Morpheme(surface, fields[0], fields[1].strip("*"), lemma.strip('"') or surface, gloss, reading)


@cache
def _tagger() -> Any:
    import fugashi
    import unidic_lite

    # Named outright: left to itself, fugashi prefers any other UniDic that is installed.
    return fugashi.GenericTagger(f'-r "{unidic_lite.DICDIR}/mecabrc" -d "{unidic_lite.DICDIR}"')
