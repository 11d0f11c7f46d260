"""The method's weights and thresholds. One set serves every group of sites."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    # Shares of the similarity of two pages.
    names: float = 0.55
    words: float = 0.7
    context: float = 0.1
    senses: float = 0.3
    slug: float = 0.8  # the weight of an address among a page's names
    news: float = 1.5  # and that of being a list of dated articles

    # The share of a page's names that must agree on a section of the lexicon.
    sure: float = 0.35
    gap: float = 0.25  # for a common section that the site otherwise lacks
    second: float = 0.5  # for one that the site already has a page for
    firm: float = 0.45  # for the page to show that its site has the section
    kin: float = 0.3  # the share of a page's section that goes to the sections like it
    ambiguous: float = 0.4  # the share of its best sense at which a page may mean another
    both: float = 0.2  # like sections are one if no greater share of their sites has both

    # Clustering.
    merge: float = 0.12  # the least affinity at which clusters join
    complement: float = 0.5  # for joining, per site that by chance would have both clusters and doesn't
    rival: float = 0.3  # against joining, if one site has both
    rivals: float = 0.9  # if several do
    unknown: float = 0.35  # if the lexicon knows only one of them
    distinct: float = 0.3  # if it tells them apart
    established: float = 0.7  # and three sites or more have each

    # The likeness to a topic that a remaining page needs.
    attach: float = 0.35
    attach_gap: float = 0.3  # if its site lacks the topic
    part: float = 0.1  # if it stands under the topic
    continues: float = 0.25  # to be one of the topic's own pages rather than an entry
    continues_run: float = 0.55  # the same, in a run of like pages
    twin: float = 0.3  # of a long list, to a filed page of its own site

    # Nesting: a site that has one topic under another has a voice of 1.
    nest: float = 0.5  # the share of the voices that a parent needs
    lexicon_voice: float = 1.0  # for a section's usual parent
    top_voice: float = 1.5  # against any parent, for a section that the lexicon gives none
    beside_voice: float = 0.6  # against, of a site that has both at its top level
