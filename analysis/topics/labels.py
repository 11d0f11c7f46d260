"""A label for each topic: what most of its sites call it, in the group's language."""

import re
from collections import Counter, defaultdict

from analysis.topics.group import Topic
from analysis.topics.senses import Senses
from analysis.topics.terms import JAPANESE, core, name, terms
from analysis.topics.wording import tidy

HOME = {"ja": "トップページ", "en": "Home"}
_ENTRIES = {"ja": "{}の詳細", "en": "{} in detail"}
_PHRASE = re.compile("(?:へ|とは|から|より|について|る)$")  # の cannot follow 配属希望の方へ as it does a noun
_EDITION = re.compile(r"(?:令和|平成)\s*(?:\d+|元)年度?|第\s*\d+\s*[回期号]|(?:19|20)\d\d\s*(?:年度?)?|\([^()]*\)")


def label_siblings(topics: list[Topic], taken: set[str], language: str, senses: Senses) -> None:
    """Give each its best label that no earlier sibling, nor anything in `taken`, has."""
    taken = {label.casefold() for label in taken}
    for topic in topics:
        wanted = _candidates(topic, language, senses) or [
            next(it.page.title for it in topic.founders if not it.page.held)
        ]
        numbered = (f"{wanted[0]} ({number})" for number in range(2, len(taken) + 3))
        topic.label = next(label for labels in (wanted, numbered) for label in labels if label.casefold() not in taken)
        taken.add(topic.label.casefold())


def entries_label(topic: Topic, language: str, senses: Senses) -> str:
    for section in senses.lexicon.sections.get(_meant(topic)), topic.section:
        if section and section.entries:
            return section.entries.text(language)
    return _ENTRIES[language].format(f"「{topic.label}」" if _PHRASE.search(topic.label) else topic.label)


def _meant(topic: Topic) -> str:
    """The section that most sites' names mean: a topic of news may be made mostly of blogs."""
    meant = Counter(section for section, _ in dict.fromkeys((it.meant, it.site) for it in topic.founders) if section)
    return max(meant, key=lambda it: (meant[it], bool(topic.section and it == topic.section.id)), default="")


def _candidates(topic: Topic, language: str, senses: Senses) -> list[str]:
    """Best first: by the sites that use the wording, then those that use its words, then brevity."""
    said: defaultdict[str, dict[int, float]] = defaultdict(dict)
    users = defaultdict(set)
    for unit in topic.founders:
        for each in () if unit.page.held else unit.names:
            if each.weight >= 0.3 and (text := _presentable(each.text)):
                said[text][unit.site] = max(min(each.weight, 1), said[text].get(unit.site, 0))
                for term in core(each.terms):
                    users[term].add(unit.site)
    scores = {text: sum(sites.values()) for text, sites in said.items()}
    if section := _meant(topic):
        usual = senses.lexicon.sections[section].label.text(language)
        usual = next((text for text in scores if text.casefold() == usual.casefold()), usual)
        scores[usual] = scores.get(usual, 1.0) + 0.5

    def merit(text: str) -> tuple[bool, float, int, str]:
        words = core(terms(text))
        typical = sum(len(users[word]) for word in words) / max(1, len(words)) / len(topic.sites)
        fit = senses.of(name(text)).get(section, 0) if section else 1
        return (
            bool(JAPANESE.search(text)) != (language == "ja"),
            -(scores[text] + typical) * (0.5 + fit),
            len(text),
            text,
        )

    return sorted(scores, key=merit)


def _presentable(text: str) -> str:
    text = tidy(_EDITION.sub(" ", text)).removeprefix("の")
    text = re.sub("(?<=..)の?(?:一覧|ページ)$", "", text)
    if not terms(text) or len(text) > 40:
        return ""
    shouted = text.isascii() and text.isupper() and len(text) > 4
    return text.capitalize() if shouted or (text.isascii() and text.islower()) else text
