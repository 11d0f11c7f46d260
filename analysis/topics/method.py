"""The default method, stage by stage. docs/method.md explains it."""

import gc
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
from analysis.topics.usage import Usage
from crawler.site import SiteInfo
from crawler.stored import StoredSite


def build_topics(sites: list[StoredSite], output: Path, lexicon: bool = True) -> Directory:
    """One tree over two or more sites, without ids."""
    known = load_lexicon(output) if lexicon else Lexicon({})
    was_collecting = gc.isenabled()
    gc.disable()  # everything made here lives to the end, and searching it for cycles takes a third of the time
    try:
        described = descriptions(sites, output)
        return arrange([site.info for site in sites], described, known, Settings())
    finally:
        if was_collecting:
            gc.enable()


def arrange(sites: list[SiteInfo], described: list[Description], lexicon: Lexicon, settings: Settings) -> Directory:
    group = Group(described)
    standing = group.standing()
    usage = Usage(Senses(lexicon), group.many_sites, settings)
    usage.settle(standing)
    matrix = feature_matrix(standing, settings)
    topics = found_topics(group, cluster(standing, matrix, settings), usage)
    Filing(group, topics, matrix, usage, settings).file_all()
    topics += topics_of_parts(group, topics, usage)
    finder = Finder(topics, usage)
    file_parts(group, finder)
    nest(topics, finder, settings)
    tree = Tree(group, topics, sites, usage.senses)
    return Directory(method="topics", language=group.language, roots=[tree.root()], unfiled=tree.unfiled())
