import pytest

from analysis.topics.describe import FOLDER, describe_in_parallel, descriptions, ensure_description
from crawler.stored import open_sites


@pytest.fixture
def sites(demo_output):
    return open_sites(demo_output)


def files(output):
    return {path.name: path.read_bytes() for path in (output / FOLDER).iterdir()}


def test_only_a_changed_site_is_described_again(sites, tmp_path):
    first = descriptions(sites, tmp_path)
    written = {path: path.stat().st_ino for path in (tmp_path / FOLDER).iterdir()}
    changed = ensure_description(sites[2], tmp_path)
    changed.write_bytes(changed.read_bytes().replace(sites[2].info.fingerprint.encode(), b"an earlier crawl"))
    assert descriptions(sites, tmp_path) == first
    assert [path for path, inode in written.items() if path.stat().st_ino != inode] == [changed]


def test_a_damaged_description_is_replaced_and_a_removed_sites_is_deleted(sites, tmp_path):
    first = descriptions(sites, tmp_path)
    damaged = ensure_description(sites[0], tmp_path)
    damaged.write_bytes(damaged.read_bytes()[:200])
    assert descriptions(sites[:-1], tmp_path) == first[:-1]
    assert len(files(tmp_path)) == len(sites) - 1


def test_helpers_write_the_same_bytes(sites, tmp_path):
    descriptions(sites, tmp_path / "alone")
    describe_in_parallel(sites, tmp_path / "shared", processes=2)
    assert files(tmp_path / "shared") == files(tmp_path / "alone")
