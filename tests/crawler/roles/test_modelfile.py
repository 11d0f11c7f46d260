import pytest

from crawler.errors import UsageError
from crawler.roles.choose import classifier
from crawler.roles.modelfile import FORMAT, PAPER_KEYWORDS, ModelFile, read_model, write_model


def test_a_model_is_read_as_it_was_written(tmp_path):
    model = ModelFile(FORMAT, {"index": ["[あ],"]}, {"地図": 3}, {'label "],': tuple(range(9)), "b": (1,) * 9})
    write_model(tmp_path / "model.json", model)
    assert read_model(tmp_path / "model.json") == model


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "cannot read"),
        (b"\x80\x04pickle", "not a role model"),
        (b'{"format": 1, "weights": {"a": [1, 2]}}', "not a role model"),
        (b'{"format": 99}', "newer Mokuji"),
        (PAPER_KEYWORDS.read_bytes(), "has no weights"),
    ],
)
def test_a_bad_model_is_refused(tmp_path, content, message):
    if content:
        (tmp_path / "model.json").write_bytes(content)
    with pytest.raises(UsageError, match=message):
        classifier(None, str(tmp_path / "model.json"))


def test_the_version_follows_the_weights_so_that_stored_pages_are_judged_again(tmp_path):
    versions = []
    for weight in (1, 1, 2):
        write_model(tmp_path / "model.json", ModelFile(FORMAT, weights={"a": (weight,) * 9}))
        versions.append(classifier(None, str(tmp_path / "model.json")).version)
    assert versions[0] == versions[1] != versions[2]
