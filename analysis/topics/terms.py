"""Terms that compare across spellings and, for loanwords, across Japanese and English."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

from analysis.topics.description import Name, Terms
from crawler.words import Morpheme, morphemes

JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
_RUN = re.compile("[A-Za-zÀ-ÿ]+|[ぁ-ゖァ-ヺー一-鿿々]+")
_BODY_WORD = re.compile("(?=([一-鿿]{2}))|([ァ-ヺー]{3,}|[a-z]{3,})")
_CONTENT = {"名詞", "動詞", "形容詞", "形状詞", "代名詞", "接尾辞", "接頭辞", "副詞", "感動詞"}
_GRAMMAR = frozenset(
    "御 つく 為る 有る 居る 事 様 達 等 など 的 第 関する 係る 於く 下さる "
    "a an the of for to and or in on at by with from our your my s st nd rd th is are be this that".split()
)
_ENDINGS = re.compile(r"(?:(?<=...)ies|(?<=ss)es|(?<=[^sui])s)$")
_DERIVED = re.compile(r"(?<=....)(?:ation|ing|ed|e|y)$")
_HEPBURN = {"shi": "si", "chi": "ti", "tsu": "tu", "fu": "hu", "ji": "zi", "sh": "sy", "ch": "ty", "j": "zy"}
_HEPBURN_SPELLING = re.compile("|".join(_HEPBURN))


def stem(word: str) -> str:
    """One form for an English word's plural, British spelling and commonest derivations."""
    if word == "news":
        return word
    word = _ENDINGS.sub(lambda ending: "y" if ending[0] == "ies" else "", word)
    return _DERIVED.sub("", word.replace("programme", "program").replace("nis", "niz"))


# Words that say how a section is presented, not what it is about: 会社案内 and 会社情報 are both 会社.
FILLERS = frozenset(
    "一覧 案内 情報 紹介 内容 詳細 各種 主 方 皆 向け 当 本 年 年度 回 月 日 令和 平成 版".split()
    + "当社 弊社 当院 本校 当館 本会".split()
    + [stem(word) for word in ("information", "info", "list", "page", "top", "index", "detail", "us", "about", "pdf")]
)


@lru_cache(maxsize=65536)
def terms(text: str) -> Terms:
    found: list[str] = []
    for run in _RUN.findall(unicodedata.normalize("NFKC", text)):
        if JAPANESE.match(run):
            found += (term for morpheme in morphemes(run) for term in _japanese(morpheme))
        elif run.lower() not in _GRAMMAR:
            found.append(stem(run.lower()))
    return tuple(found)


def name(text: str, weight: float = 1.0) -> Name:
    return Name(text, terms(text), round(weight, 3))


@lru_cache(maxsize=65536)
def core(words: Terms) -> Terms:
    """The terms that carry a name's meaning. Names with one core are the same name."""
    return tuple(word for word in words if word not in FILLERS) or words


def _japanese(morpheme: Morpheme) -> list[str]:
    if (morpheme.pos not in _CONTENT and morpheme.reading) or morpheme.lemma in _GRAMMAR:
        return []
    if morpheme.gloss.isascii() and morpheme.gloss:
        return [stem(word) for word in _RUN.findall(morpheme.gloss.lower())]
    return [morpheme.lemma]


def sound(latin: str) -> str:
    """One spelling for romaji: gaiyou, gaiyo and gaiyoh agree, as do shisetsu and sisetu."""
    spelled = _HEPBURN_SPELLING.sub(lambda found: _HEPBURN[found[0]], latin.lower().replace("jy", "j"))
    return re.sub(r"(.)\1+", r"\1", re.sub("o[uh](?![aiueo])", "o", spelled))


@lru_cache(maxsize=8192)
def sounds(text: str) -> Terms:
    """How a Japanese name, and each word of it, would be spelled in an address."""
    readings = [m.reading for m in morphemes(text) if m.pos in _CONTENT and m.lemma not in _GRAMMAR and m.reading]
    return tuple(sound(_romaji(reading)) for reading in dict.fromkeys(["".join(readings), *readings]))


def _romaji(kana: str) -> str:
    # Unicode names each kana by its sound: KATAKANA LETTER SI, KATAKANA LETTER SMALL YO.
    spelled = ""
    for *_, size, syllable in (unicodedata.name(letter).lower().split() for letter in kana if "ァ" <= letter <= "ヴ"):
        if size != "small":
            spelled += syllable
        elif syllable != "tu":
            spelled = spelled[:-1] + syllable
    return spelled


def body_words(text: str) -> Counter[str]:
    """Kanji pairs, katakana words and English words: as good as morphemes for running text, and ten times as fast."""
    return Counter(pair or word for pair, word in _BODY_WORD.findall(text.lower()))


def language_of(text: str) -> str:
    """Japanese needs far fewer letters than English to say as much, and quotes English freely."""
    kana = len(re.findall("[ぁ-ヺ]", text))
    kanji, latin = len(re.findall("[一-鿿]", text)), len(re.findall("[A-Za-z]", text))
    if kanji > 50 and kana * 30 < kanji:
        return "zh"
    return "ja" if (kana + kanji) * 12 > latin else "en"
