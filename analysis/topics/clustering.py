"""Agglomerative clustering of pages, starting from those that have one name or one section of the lexicon."""

import heapq
from collections import defaultdict
from dataclasses import dataclass, field

from analysis.topics.features import Matrix, centres, lengths
from analysis.topics.group import Unit
from analysis.topics.neighbours import nearest
from analysis.topics.settings import Settings
from analysis.topics.terms import core

_NEIGHBOURS = 40
_NEGLIGIBLE = 0.02
_SPREAD = 0.25  # 0 is average linkage, 0.5 the cosine of the centres
_MOST_SURPRISE = 3  # sites


@dataclass(slots=True)
class _Cluster:
    units: list[Unit]
    sites: set[int]
    section: str
    weight: float  # of its centre, in a mean of centres
    square: float  # its centre's dot product with itself
    near: dict[int, float]  # the same with its neighbours' centres
    scale: float = field(init=False)  # makes up in part for the short centre of a varied cluster

    def __post_init__(self) -> None:
        self.scale = min(max(self.square, 0.2), 1) ** _SPREAD


def cluster(units: list[Unit], matrix: Matrix, settings: Settings) -> list[list[Unit]]:
    seeds = _seeds(units)
    middles = centres(matrix, seeds)
    clusters = {}
    unshared = (1 - lengths(matrix) ** 2).tolist()  # what a page has in common with no other still counts
    for number, (seed, length) in enumerate(zip(seeds, lengths(middles).tolist(), strict=True)):
        sites = {unit.site for unit in seed}
        square = length**2 + sum(unshared[unit.row] for unit in seed) / len(seed) / len(sites)
        clusters[number] = _Cluster(seed, sites, seed[0].section, len(sites), square, {})
    for number, found in enumerate(nearest(middles, middles, _NEIGHBOURS, _NEGLIGIBLE)):
        found.pop(number, None)
        for other, product in found.items():
            clusters[number].near[other] = clusters[other].near[number] = product
    _agglomerate(clusters, len({unit.site for unit in units}), settings)
    return [each.units for each in clusters.values()]


def _seeds(units: list[Unit]) -> list[list[Unit]]:
    seeds: defaultdict[object, list[Unit]] = defaultdict(list)
    for unit in units:
        named = unit.names and unit.names[0].weight >= 0.7 and frozenset(core(unit.names[0].terms))
        seeds[unit.section or named or unit].append(unit)
    return list(seeds.values())


def _affinity(one: _Cluster, other: _Cluster, similarity: float, sites: int, settings: Settings) -> float:
    """Similarity, weighed by the rule that a site has one page for a topic.

    Clusters that the same sites have are two topics. Those that fewer sites share than chance would give are one
    topic by two names.
    """
    smaller, both = min(len(one.sites), len(other.sites)), len(one.sites & other.sites)
    chance = len(one.sites) * len(other.sites) / sites
    surprise = max(0, 1 - 3 * both / chance) * min(chance, _MOST_SURPRISE)
    rivalry = settings.rival if both < 2 else settings.rivals
    distinct = 0.0
    if one.section and other.section:
        distinct = settings.established if smaller > 2 else settings.distinct
    elif one.section or other.section:
        distinct = settings.unknown
    return similarity * (1 + settings.complement * surprise) * (1 - rivalry * both / smaller) * (1 - distinct)


def _agglomerate(clusters: dict[int, _Cluster], sites: int, settings: Settings) -> None:
    queue: list[tuple[float, int, int]] = []

    def offer(number: int) -> None:
        own = clusters[number]
        favour = settings.complement * len(own.sites) / sites  # the most that each site of another cluster can add
        for second, product in own.near.items():
            if second < number:
                other = clusters[second]
                similarity = product / (own.scale * other.scale)
                if similarity * (1 + favour * len(other.sites)) < settings.merge:
                    continue
                if (affinity := _affinity(own, other, similarity, sites, settings)) >= settings.merge:
                    heapq.heappush(queue, (-round(affinity, 5), second, number))

    for number in clusters:
        offer(number)
    fresh = len(clusters)
    while queue:
        _, first, second = heapq.heappop(queue)
        if first in clusters and second in clusters:
            clusters[fresh] = joined = _joined(clusters.pop(first), clusters.pop(second), second)
            for other, product in list(joined.near.items()):
                if other in clusters:
                    clusters[other].near[fresh] = product
                else:
                    del joined.near[other]
            offer(fresh)
            fresh += 1


def _joined(one: _Cluster, other: _Cluster, second: int) -> _Cluster:
    weight = one.weight + other.weight
    share, rest = one.weight / weight, other.weight / weight
    near = {number: share * product for number, product in one.near.items()}
    for number, product in other.near.items():
        near[number] = near.get(number, 0) + rest * product
    square = share**2 * one.square + rest**2 * other.square + 2 * share * rest * one.near.get(second, 0)
    near = {number: product for number, product in near.items() if product >= _NEGLIGIBLE / 2}
    section = (one.section or other.section) if share >= rest else (other.section or one.section)
    return _Cluster(one.units + other.units, one.sites | other.sites, section, weight, square, near)
