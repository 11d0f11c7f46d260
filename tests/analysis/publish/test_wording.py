import re

import pytest

from analysis.publish.page import ASSETS
from analysis.publish.wording import directory_title, wording
from analysis.topics.labels import HOME
from tests.support.samples import schools


def test_both_languages_have_the_same_phrases_with_the_same_blanks():
    def blanks(language):
        return {key: set(re.findall(r"\{\w+\}", phrase)) for key, phrase in wording(language).items()}

    assert blanks("ja") == blanks("en")


def test_the_scripts_ask_for_no_missing_phrase():
    scripts = "".join(path.read_text(encoding="utf-8") for path in ASSETS.glob("*.js"))
    asked = set(re.findall(r'\bt\("(\w+)"', scripts))
    assert "search" in asked
    assert asked <= set(wording("en"))


@pytest.mark.parametrize(
    ("language", "label", "title"),
    [("ja", HOME["ja"], "総合目次"), ("en", HOME["en"], "Topic directory"), ("ja", "研究室の目次", "研究室の目次")],
)
def test_the_root_gives_the_title_once_it_is_renamed(language, label, title):
    built = schools()
    built.language, built.roots[0].label = language, label
    assert directory_title(built) == title
