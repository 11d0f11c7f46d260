"""The default method, stage by stage. docs/method.md explains it."""

from pathlib import Path

from analysis.directory import Directory
from analysis.topics.clustering import cluster
from analysis.topics.describe import descriptions
from analysis.topics.description import Description
from analysis.topics.features import feature_matrix
from analysis.topics.filing import Filing
from analysis.topics.finder import Finder
from analysis.topics.founding import found_topics
from analysis.topics.group import Group
from analysis.topics.lexicon import Lexicon, load_lexicon
from analysis.topics.nesting import nest
from analysis.topics.senses import Senses
from analysis.topics.settings import Settings
from analysis.topics.standins import file_parts, topics_of_parts
from analysis.topics.tree import Tree
from crawler.site import SiteInfo
from crawler.stored import StoredSite


def build_topics(sites: list[StoredSite], output: Path, lexicon: bool = True) -> Directory:
    """One tree over the sites, without ids."""
    known = load_lexicon(output) if lexicon else Lexicon({})
    return arrange([site.info for site in sites], descriptions(sites, output), known, Settings())


def arrange(sites: list[SiteInfo], described: list[Description], lexicon: Lexicon, settings: Settings) -> Directory:
    group = Group(described)
    standing = group.standing()
    senses = Senses(lexicon, settings)
    senses.settle(standing, group.many_sites)
    matrix = feature_matrix(standing, settings)
    clusters = cluster(standing, matrix, settings)
    topics = found_topics(group, clusters, senses)
    Filing(group, topics, matrix, senses, settings).file_all()
    topics += topics_of_parts(group, topics, senses)
    file_parts(group, topics, senses)
    nest(topics, Finder(topics, senses), settings)
    tree = Tree(group, topics, sites, senses)
    return Directory(method="topics", language=group.language, roots=[tree.root()], unfiled=tree.unfiled())
