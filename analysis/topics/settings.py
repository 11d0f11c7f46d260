"""The method's weights and thresholds. One set serves every group of sites."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    # Shares of the similarity of two pages.
    names: float = 0.55
    words: float = 0.6
    context: float = 0.1
    senses: float = 0.3
    slug: float = 0.8  # the weight of an address among a page's names
    news: float = 1.5  # and that of being a list of dated articles
    # The lexicon.
    loose: float = 0.45  # the worth of a name that may mean a section, against one that does
    sure: float = 0.35  # the share of a page's names that must agree on a section
    second: float = 0.5  # the same, for a section that the site already has a page for
    firm: float = 0.45
    gap: float = 0.25  # the same, for a common section that the site otherwise lacks
    both: float = 0.2  # like sections are one if no greater share of their sites has both
    # Clustering.
    merge: float = 0.14  # the least similarity at which clusters join
    rivalry: float = 0.6  # how much it counts against joining that the same sites have both
    distinct: float = 0.5  # how much it counts against joining that the lexicon tells them apart
    established: float = 0.7  # the same, where three sites or more have each
    unknown: float = 0.45  # the same, where it knows only one of them
    rivalry2: float = 0.9
    lone: float = 0.3
    complement: float = 0.5
    children: float = 0.5
    spread: float = 0.5  # 0 is average linkage, 1 the cosine of the centres
    # Filing the remaining pages.
    attach: float = 0.35
    attach_gap: float = 0.25
    elsewhere: float = 0.35
    quoted: float = 0.3
    sublist: float = 3
    needed: float = 0.45
    beside: float = 0.7
    top: float = 1.5
    part: float = 0.1
    continues: float = 0.25
    continues_run: float = 0.55
