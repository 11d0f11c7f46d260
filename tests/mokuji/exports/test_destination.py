import stat

import pytest

from crawler.errors import MokujiError
from mokuji.exports.destination import export_file


def test_a_failed_export_leaves_the_earlier_file(tmp_path):
    (path := tmp_path / "pages.csv").write_text("earlier")
    with pytest.raises(MokujiError, match="damaged"), export_file(path) as stream:
        stream.write(b"half")
        raise MokujiError("the store is damaged")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


def test_a_link_and_its_files_permissions_are_kept(tmp_path):
    (real := tmp_path / "real.csv").touch(mode=0o600)
    (link := tmp_path / "link.csv").symlink_to(real)
    with export_file(link) as stream:
        stream.write(b"new")
    assert (link.is_symlink(), real.read_text(), stat.S_IMODE(real.stat().st_mode)) == (True, "new", 0o600)
