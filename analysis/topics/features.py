"""Pages as sparse vectors whose dot product is their similarity: a weighted sum of four cosines."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np
from scipy import sparse

from analysis.topics.description import Name, Terms
from analysis.topics.group import Unit
from analysis.topics.settings import Settings
from analysis.topics.terms import FILLERS, JAPANESE, core, sound, sounds

Matrix = sparse.csr_array


def feature_matrix(units: list[Unit], settings: Settings) -> Matrix:
    """One row for each unit, whose `row` is set."""
    for row, unit in enumerate(units):
        unit.row = row
    sites = np.array([unit.site for unit in units], dtype=np.int64)
    romaji = {sound(term) for unit in units if unit.slug for term in unit.slug.text.split() if len(term) > 3}
    blocks = [
        (settings.names, _block((_names(unit, settings, romaji) for unit in units), sites)),
        (settings.words, _block(({} if unit.part else unit.page.words for unit in units), sites, own_words=False)),
        (settings.context, _block(map(_context, units), sites)),
        (settings.senses, _block((unit.senses for unit in units), sites)),
    ]
    total = sum(share for share, block in blocks if block.nnz) or 1
    return Matrix(sparse.hstack([block * np.float32((share / total) ** 0.5) for share, block in blocks], format="csr"))


def centres(matrix: Matrix, clusters: list[list[Unit]]) -> Matrix:
    """Each cluster's mean vector, in which every site has an equal say."""
    rows, columns, weights = [], [], []
    for row, cluster in enumerate(clusters):
        by_site = defaultdict(list)
        for unit in cluster:
            by_site[unit.site].append(unit.row)
        for members in by_site.values():
            rows += [row] * len(members)
            columns += members
            weights += [1 / len(members) / len(by_site)] * len(members)
    mixing = Matrix((np.array(weights, dtype=np.float32), (rows, columns)), shape=(len(clusters), matrix.shape[0]))
    return Matrix(mixing @ matrix)


def unit_rows(matrix: Matrix) -> Matrix:
    return Matrix(sparse.diags_array(1 / np.maximum(lengths(matrix), 1e-9)) @ matrix)


def lengths(matrix: Matrix) -> np.ndarray:
    return np.asarray(np.sqrt(matrix.multiply(matrix).sum(axis=1)))


def _block(bags: Iterable[Mapping[str, float]], sites: np.ndarray, own_words: bool = True) -> Matrix:
    """Unit vectors weighted by rarity. What only one site has joins nothing, and is dropped."""
    numbers: defaultdict[str, int] = defaultdict(lambda: len(numbers))
    columns, weights, ends = array("i"), array("f"), array("i", [0])
    for bag in bags:
        columns.extend(map(numbers.__getitem__, bag))
        weights.extend(bag.values())
        ends.append(len(columns))
    matrix = Matrix((np.array(weights), np.array(columns), np.array(ends)), shape=(len(sites), len(numbers)))
    span = int(sites.max(initial=0)) + 1
    by_site = Matrix((np.ones(len(sites), dtype=np.float32), (sites, np.arange(len(sites)))), shape=(span, len(sites)))
    shared = np.flatnonzero(np.bincount((by_site @ matrix).indices, minlength=len(numbers)) > 1)
    rarity = np.log(1 + len(sites) / np.maximum(np.bincount(matrix.indices, minlength=len(numbers)), span / 2))
    matrix.data *= rarity[matrix.indices].astype(np.float32)
    return Matrix(unit_rows(matrix)[:, shared]) if own_words else unit_rows(Matrix(matrix[:, shared]))


def _names(unit: Unit, settings: Settings, romaji: set[str]) -> dict[str, float]:
    bag: defaultdict[str, float] = defaultdict(float)
    for name in unit.names:
        _add(bag, name, name.weight)
    if unit.slug:
        _add(bag, unit.slug, settings.slug * max(1.0, unit.names[0].weight if unit.names else 0) ** 0.5)
        for spelled in sorted(romaji.intersection(map(sound, unit.slug.text.split()))) if not unit.names else ():
            bag["~" + spelled] += settings.slug
    if unit.articles >= 2 or (unit.page.lists_dates and not unit.part):
        bag["#news"] = settings.news * (1 if unit.articles >= 2 else 0.5)
    for name in unit.names[:1]:
        if len(name.terms) <= 3 and JAPANESE.search(name.text):
            for spelled in sounds(name.text):
                if spelled in romaji:
                    bag["~" + spelled] += settings.slug / 2
    return bag


def _context(unit: Unit) -> dict[str, float]:
    bag: defaultdict[str, float] = defaultdict(float)
    if not unit.part:
        for name in unit.page.context + (unit.parent.names[:1] if unit.parent else []):
            _add(bag, name, 1)
        for child in unit.children[:10]:
            for name in child.names[:1] if child.page.kind == "page" else ():
                bag["below " + " ".join(core(name.terms))] += 0.5
    return bag


def _add(bag: defaultdict[str, float], name: Name, weight: float) -> None:
    for feature, share in _features(name.terms):
        bag[feature] += weight * share


@lru_cache(maxsize=65536)
def _features(words: Terms) -> tuple[tuple[str, float], ...]:
    """The whole name, its terms, and their kanji, by which 入試 resembles 入学試験."""
    meant = core(words)
    found = [("=" + " ".join(sorted(set(meant))), 0.6)]
    share = len(meant) ** -0.5 if meant else 0
    for word in words[:12]:
        found.append((word, share * (0.3 if word in FILLERS and word not in meant else 1)))
        if word in meant and len(words) < 6:
            found += [("." + letter, 0.3 * share) for letter in word if "一" <= letter <= "鿿"]
            found += [("." + word[:5], 0.4 * share)] if word.isascii() and len(word) >= 5 else []
    return tuple(found)
