"""The features of a link's text. A feature's name is also the reason that users read."""

import re
import unicodedata
from collections.abc import Container
from typing import NamedTuple

from crawler.roles.cues import Parts, take_apart
from crawler.roles.shapes import shape_of
from crawler.words import Morpheme, morphemes

ENDS = 40  # of a longer text, only this many characters at each end are read
MOST_WORDS = 8
_JAPANESE = re.compile("[ぁ-ヿ㐀-鿿]")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_FUNCTION_WORDS = frozenset("a an the of for and to in on at our my your の と 御 を に へ 為る つく て".split())
_SIZES = ("0", "1", "2", "3", "4", "5-6", "5-6", "7+")


class Wording(NamedTuple):
    features: list[str]
    words: list[str]  # of its label, each once


def normal_form(text: str) -> str:
    if len(text) > 2 * ENDS:
        text = f"{text[:ENDS]} {text[-ENDS:]}"
    return text if text.isascii() else unicodedata.normalize("NFKC", text)


def exact_feature(text: str) -> str:
    """The feature by which a taught model knows one text and no other."""
    return "taught as " + normal_form(text).lower()


def read_wording(text: str) -> Wording:
    text = normal_form(text)
    lower = text.lower()
    parts = take_apart(lower)
    label = parts.label
    features = parts.trimmings
    if parts.direction or parts.top:
        features += _cue_features(lower, parts)
    elif not label:
        features += ["only symbols", f"symbol {text[0]}"] if text else ["no text"]
    if not label:
        return Wording(features, [])
    shape = shape_of(label)
    if shape:
        features.append(shape)
    if shape == "an address":
        return Wording(features, [])
    if not label.isascii() and _JAPANESE.search(label):
        words = _japanese_words(label, features)
    else:
        words = [_stem(word) for word in _WORD.findall(label)]
        features.append(_capitals(text, len(words)))
    features += _word_features(words)
    return Wording(features, [word for word in dict.fromkeys(words) if word not in _FUNCTION_WORDS and word != "0"])


def coverage(words: list[str], generic: Container[str]) -> list[str]:
    """A generic label is generic in every word, which no sum of weights on single words can say."""
    if not words:
        return []
    specific = [word for word in words if word not in generic]
    if not specific:
        return ["only generic words", f"{_size(len(words))} generic words"]
    place = "last" if specific[-1] == words[-1] else "not last"
    return ["specific words", f"{min(len(specific), 3)} of {_size(len(words))} words specific, {place}"]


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
    features = [f"{_size(len(words))} words", f"first word {words[0]}", f"last word {words[-1]}"]
    words = list(dict.fromkeys(words))  # "Seminarセミナー" is "seminar" once
    if len(words) <= MOST_WORDS:
        features.append(f"label {' '.join(words)}")
    return features + [f"word {word}" for word in words[-MOST_WORDS:]]


def _japanese_words(label: str, features: list[str]) -> list[str]:
    found = [morpheme for morpheme in morphemes(label) if morpheme.surface[0].isalnum()]
    features += ["Japanese", f"ends in {label[-1]}", f"ends in {label[-2:]}"]
    if any(morpheme.subpos == "固有名詞" for morpheme in found):
        features.append("a proper noun")
    if found:
        features.append("parts of speech " + " ".join(morpheme.subpos or morpheme.pos for morpheme in found[-2:]))
    return [_common_form(morpheme) for morpheme in found]


def _common_form(morpheme: Morpheme) -> str:
    """A lemma folds kana and okurigana variants, and a loanword becomes its English source."""
    if morpheme.surface.isascii():
        return _stem(morpheme.surface)
    return _stem(morpheme.gloss.lower()) if morpheme.gloss.isascii() and morpheme.gloss else morpheme.lemma


def _stem(word: str) -> str:
    if word[-1] == "s" and len(word) > 3 and word not in ("news", "this") and word[-2] != "s":
        return word[:-3] + "y" if word.endswith("ies") else word[:-1]
    return "0" if word.isdigit() else word


def _capitals(text: str, words: int) -> str:
    size = "one word" if words == 1 else "words"
    if text.islower():
        return f"{size} in lower case"
    if text.isupper():
        return f"{size} in capitals"
    return f"{size} capitalised" if text.istitle() else f"{size} in mixed case"


def _size(count: int) -> str:
    return _SIZES[min(count, 7)]
