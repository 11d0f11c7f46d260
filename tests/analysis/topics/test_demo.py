"""Accuracy floors on the demo sites, crawled over loopback."""

import csv
import shutil
from collections import defaultdict

import pytest

from analysis.directory import walk
from analysis.evaluate import evaluate
from analysis.topics.method import build_topics
from crawler.stored import open_sites
from mokuji.demo import SITES
from tests.analysis.topics.sketches import entries
from tests.support.web import Mokuji


def scored(demo_output, scratch, lexicon):
    sites = open_sites(demo_output)
    origin = sites[0].info.base.rsplit("/", 2)[0]
    reference = defaultdict(list)
    for row in csv.DictReader((SITES / "reference.csv").read_text(encoding="utf-8").splitlines()):
        reference[row["category"]].append(f"{origin}/{row['url']}")
    directory = build_topics(sites, scratch, lexicon)
    return directory, evaluate(directory, reference)


@pytest.mark.parametrize(("lexicon", "f", "precision"), [(True, 0.95, 0.95), (False, 0.8, 0.8)])
def test_accuracy(demo_output, tmp_path, lexicon, f, precision):
    _, score = scored(demo_output, tmp_path, lexicon)
    assert score.total.f >= f
    assert score.total.precision >= precision


def test_the_tree_reads_like_the_reference(demo_output, tmp_path):
    directory, score = scored(demo_output, tmp_path, lexicon=True)
    found = {it.category: it for it in score.categories}
    nested = [name for name in found if "/" in name and found[name].topic[:-1] == found[name.split("/")[0]].topic]
    assert len(nested) >= 0.8 * sum("/" in name for name in found)
    assert min(found["サイエンスカフェ"].f, found["教育/ダブルディグリー"].f) >= 0.8  # the lexicon lacks both
    assert len(list(walk(directory.roots))) <= len(found) + 5


def test_the_framed_site_shows_neither_its_menu_nor_its_first_frame(demo_output, tmp_path):
    directory, _ = scored(demo_output, tmp_path, lexicon=True)
    assert not [key for key in entries(directory) if key.endswith(("/menu.html", "/top.html"))]


def test_the_bytes_depend_on_neither_hash_seed_nor_threads(demo_output, tmp_path):
    results = []
    for number in "1", "2":
        mokuji = Mokuji(shutil.copytree(demo_output, tmp_path / number))
        mokuji.env |= dict.fromkeys(["PYTHONHASHSEED", "OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"], number)
        mokuji("build")
        results.append((mokuji.output / "directory.json").read_bytes())
    assert results[0] == results[1]
