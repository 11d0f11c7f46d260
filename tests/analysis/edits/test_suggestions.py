from analysis.edits.apply import Editable
from analysis.edits.read import edits_in
from analysis.edits.suggestions import likely_merges
from analysis.topics.lexicon import load_lexicon
from tests.support.drafts import directory
from tests.support.editing import named

DRAFT = directory(
    named("Open campus", "a/oc b/oc"),
    named("Open campus days", "c/oc"),
    named("アクセス", "a/map b/map"),
    named("交通案内", "c/map"),
    named("Zebra finches", "a/z b/z"),
    named("Zebra finch songs", "a/y b/y"),
    named("Quasars", "c/q"),
)


def suggested(output, edits=""):
    layout = Editable(DRAFT, output).lay_out(edits_in(edits, output))
    return {(merge.topic.label, merge.into.label) for merge in likely_merges(layout, load_lexicon(output))}


def test_alike_topics_are_suggested_unless_the_same_sites_have_both(tmp_path):
    assert suggested(tmp_path) == {("Open campus days", "Open campus"), ("交通案内", "アクセス")}


def test_an_answered_suggestion_does_not_return(tmp_path):
    edits = "edits: [{separate: アクセス, from: 交通案内}, {merge: Open campus days, into: Open campus}]"
    assert suggested(tmp_path, edits) == set()
