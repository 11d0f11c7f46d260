"""The features of a link's text. A feature's name is also the reason that users read."""

import re
import unicodedata
from functools import lru_cache

from msgspec import Struct

from crawler.roles.cues import Parts, take_apart
from crawler.roles.shapes import KEY_SHAPES, shape_of, wordless_shape_of
from crawler.words import Morpheme, morphemes

ENDS = 40  # of a longer text, only this many characters at each end are read
MOST_WORDS = 8
FORM = "form: "  # begins the name of a feature that would explain nothing to a reader
_JAPANESE = re.compile("[ぁ-ヿ㐀-鿿]")
_KATAKANA = re.compile("[ァ-ー]{3,}")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_SPACED_OUT = re.compile(r"[^\W\d](?: [^\W\d])+")  # 沿 革, H O M E
_HIRAGANA = re.compile("[ぁ-んー]{3,}")
_TO_KATAKANA = {letter: letter + 0x60 for letter in range(ord("ぁ"), ord("ん") + 1)}
_YEAR = re.compile(r"(?:19|20)\d\d")
_FUNCTION_WORDS = frozenset("0 2000 a an the of for and to in on at our my your の と 御 を に へ 為る つく て".split())
_OPENINGS = '[(「『【@#{<©"“'
_ORGANISATION = re.compile(
    r"(?:株式|有限|合同)会社|\(株|株\)|(?:団|医療|学校|福祉|npo|行政)法人|..(?:大学|学会|協会|機構|研究所|病院|学校)|.[省庁]$"
)
_SENTENCE_ENDING = re.compile(r"(?:ま(?:す|した|せん)|です|でした|ください|しょう|[たかだ])$")
_INNER_CAPITAL = re.compile(r"[a-z][A-Z]|[A-Z]{2}[a-z]{2}")
_ACRONYM = re.compile(r"(?<![A-Za-z])[A-Z]{2,}(?![A-Za-z])")
_SIZES = ("0", "1", "2", "3", "4", "5-6", "5-6", "7+")


class Wording(Struct, gc=False):
    features: list[str]
    words: list[str]  # of its label, each once
    marked: dict[str, str]  # those written as a name is, and how


def normal_form(text: str) -> str:
    if len(text) > 2 * ENDS:
        text = text[:ENDS] + text[-ENDS:]
    text = text if text.isascii() else unicodedata.normalize("NFKC", text)
    return text.replace(" ", "") if text[1:2] == " " and _SPACED_OUT.fullmatch(text) else text


def exact_feature(text: str) -> str:
    """The feature by which a taught model knows one text and no other."""
    return "taught as " + normal_form(text).lower()


def size(count: int) -> str:
    return _SIZES[min(count, 7)]


def read_wording(text: str) -> Wording:
    text = normal_form(text)
    if wordless := wordless_shape_of(text):
        return Wording([wordless], [], {})
    lower = text.lower()
    parts = take_apart(lower)
    label = parts.label
    features = parts.trimmings
    if parts.direction or parts.top:
        features += _cue_features(lower, parts)
    elif not label:
        features += ["only symbols", f"symbol {text[0]}"] if text else ["no text"]
    if not label:
        return Wording(features, [], {})
    if text[0] in _OPENINGS:
        features.append(f"opens with {text[0]}")
    if text[-1] in "!?。":
        features.append(f"closes with {text[-1]}")
    if shape := shape_of(label):
        features.append(shape)
    if shape == "an address":
        return Wording([shape], [], {})
    if shape in KEY_SHAPES:
        return Wording([*features, f"label {_WORD.sub(lambda word: _stem(word[0]), label)}"], [], {})
    marked: dict[str, str] = {}
    if not label.isascii() and _JAPANESE.search(label):
        words = _japanese_words(label, features, marked)
    else:
        words = list(map(_stem, _WORD.findall(label)))
        features += [FORM + _capitals(text, len(words)), f"{FORM}ends in {label[-1]}", f"{FORM}ends in {label[-3:]}"]
        if len(words) == 1:
            features.append(f"label spelt {label}")  # "Links" is a section, and "link" a direction
    if text[1:] != lower[1:]:
        if _INNER_CAPITAL.search(text):
            features.append("a capital inside a word")
        if len(words) > 1 and not (text.isascii() and text.isupper()):
            marked |= {_stem(acronym.lower()): "an acronym" for acronym in _ACRONYM.findall(text)}
    features += _word_features(words)
    return Wording(features, [word for word in dict.fromkeys(words) if word not in _FUNCTION_WORDS], marked)


def _cue_features(text: str, parts: Parts) -> list[str]:
    place = "with a label" if parts.label else "alone"
    features = [f"phrase {' '.join(_WORD.findall(text))}"]
    if parts.direction:
        features += [f"a direction {place}", f"direction {parts.direction}"]
    if parts.top:
        features += [f"a top word {place}", f"top word {parts.top} {place}"]
    return features


def _word_features(words: list[str]) -> list[str]:
    if not words:
        return []
    features = [f"{FORM}{size(len(words))} words", f"first word {words[0]}", f"last word {words[-1]}"]
    if len(words) > 1 and words[0].endswith("ing"):
        features.append("opens with a gerund")
    words = list(dict.fromkeys(words))  # "Seminarセミナー" is "seminar" once
    if len(words) <= MOST_WORDS:
        features.append(f"label {' '.join(words)}")
    return features + [f"word {word}" for word in words[-MOST_WORDS:]]


def _japanese_words(label: str, features: list[str], marked: dict[str, str]) -> list[str]:
    found = [morpheme for morpheme in _morphemes(label) if morpheme.surface[0].isalnum()]
    words = list(map(_common_form, found))
    features += [FORM + "Japanese", f"{FORM}ends in {label[-1]}", f"{FORM}ends in {label[-2:]}"]
    for morpheme, word in zip(found, words, strict=True):
        if morpheme.surface.isascii():
            marked[word] = "a Latin name"
        elif morpheme.subpos == "固有名詞":
            marked[word] = "a proper noun"
        elif not morpheme.gloss and _KATAKANA.fullmatch(morpheme.surface):
            marked[word] = "katakana that is no loanword"
    if _ORGANISATION.search(label):
        features.append("an organisation's name")
    if _SENTENCE_ENDING.search(label):
        features.append("a sentence")
    if found:
        features.append(FORM + " ".join(morpheme.subpos or morpheme.pos for morpheme in found[-2:]))
    return words


def _morphemes(label: str) -> tuple[Morpheme, ...]:
    """The dictionary has loanwords in katakana only, and some sites write あくせす."""
    if _HIRAGANA.fullmatch(label):
        as_katakana = morphemes(label.translate(_TO_KATAKANA))
        if all(morpheme.gloss and morpheme.gloss.isascii() for morpheme in as_katakana):
            return as_katakana
    return morphemes(label)


def _common_form(morpheme: Morpheme) -> str:
    """A lemma folds kana and okurigana variants, and a loanword becomes its English source."""
    if morpheme.surface.isascii():
        return _stem(morpheme.surface)
    return _stem(morpheme.gloss.lower()) if morpheme.gloss.isascii() and morpheme.gloss else morpheme.lemma


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """Plurals become singular, every year 2000 and every other number 0."""
    if word.isdigit():
        return "2000" if _YEAR.fullmatch(word) else "0"
    if word[-1] == "s" and len(word) > 3 and word not in ("news", "this") and word[-2] != "s":
        return word[:-3] + "y" if word.endswith("ies") else word[:-1]
    return word


def _capitals(text: str, words: int) -> str:
    count = "one word" if words == 1 else "words"
    if text.islower():
        return f"{count} in lower case"
    if text.isupper():
        return f"{count} in capitals"
    return f"{count} capitalised" if text.istitle() else f"{count} in mixed case"
