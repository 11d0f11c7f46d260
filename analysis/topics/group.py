"""The pages of all sites side by side, and the topics that they are filed in."""

import math
from collections import Counter
from dataclasses import dataclass, field

from analysis.topics.description import Described, Description, Name, Part
from analysis.topics.lexicon import Section


@dataclass(eq=False, slots=True)
class Unit:
    """Something to file: a page, or a part of one."""

    site: int
    page: Described
    part: Part | None = None
    parent: "Unit | None" = None  # None under the home page
    children: list["Unit"] = field(default_factory=list)
    articles: int = 0  # among its children
    senses: dict[str, float] = field(default_factory=dict)  # how well its names fit sections of the lexicon
    meant: str = ""  # the one that they mean, if they agree
    section: str = ""  # the same, or the one that it goes with in this group
    plain: bool = False  # a name of its own means that section outright
    row: int = -1  # in the feature matrix
    topic: "Topic | None" = None
    is_entry: bool = False  # one of its topic's articles, profiles or products
    confidence: float = 1.0
    reason: str = ""

    @property
    def names(self) -> list[Name]:
        return (self.part or self.page).names

    @property
    def slug(self) -> Name | None:
        return None if self.part else self.page.slug

    def file(self, topic: "Topic", confidence: float, reason: str, is_entry: bool = False) -> None:
        self.topic, self.confidence, self.reason, self.is_entry = topic, confidence, reason, is_entry


@dataclass(eq=False)
class Topic:
    founders: list[Unit]  # the cluster that it came from, which names it and places it
    section: Section | None = None
    parent: "Topic | None" = None
    label: str = ""

    @property
    def sites(self) -> set[int]:
        return {unit.site for unit in self.founders}

    @property
    def page_sites(self) -> set[int]:
        return {unit.site for unit in self.founders if not unit.part}


class Group:
    def __init__(self, descriptions: list[Description]) -> None:
        self.size = len(descriptions)
        self.pages: list[Unit] = []  # parents before their children
        self.parts: list[Unit] = []
        for site, description in enumerate(descriptions):
            units: list[Unit] = []
            for page in description.pages:
                above = page.parent > 0 and units[page.parent].page.kind != "home"
                units.append(Unit(site, page, parent=units[page.parent] if above else None))
                self.parts += (Unit(site, page, part, parent=units[-1]) for part in page.parts)
            for unit in units:
                if unit.parent:
                    unit.parent.children.append(unit)
                    unit.parent.articles += unit.page.kind == "article"
            self.pages += units
        self.languages = [description.language for description in descriptions]
        languages = Counter(self.languages)
        self.language = "ja" if languages["ja"] >= languages["en"] else "en"
        # Among a thousand sites, two that share a name are a coincidence.
        self.least_sites = max(2, round(math.sqrt(self.size) / 4))
        self.many_sites = min(self.size, self.least_sites + 1)

    def standing(self) -> list[Unit]:
        """What a topic can be made of: pages that are no articles, and the sections that sites offer as pages."""
        pages = [unit for unit in self.pages if unit.page.kind == "page"]
        return pages + [unit for unit in self.parts if unit.part and unit.part.prominent]
