from tests.support.drafts import directory, page
from tests.support.editing import built, entry_of, named, node_of, sample


def test_categories_come_first_and_take_topics_by_label_and_synonym(tmp_path):
    result = built(tmp_path, "categories:\n- お知らせ\n- Visit:\n  - ACCESS\n  - Parking")
    assert result.shape == "お知らせ(Articles) Visit(ACCESS Parking) About(History) Topics(Articles)"
    assert result.pages("お知らせ") == "a/news b/news"
    assert node_of(result.directory, "お知らせ").id == "news"


def test_words_gather_several_topics_as_subtopics(tmp_path):
    draft = directory(named("IR library", "a/ir"), named("Directors", "a/board"), named("Earnings calls", "b/calls"))
    result = built(tmp_path, "categories: [{label: Owners, words: 'IR, earnings'}]", draft)
    assert result.shape == "Owners(IR library Earnings calls) Directors"


def test_a_category_takes_unfiled_pages_and_also_lists_filed_ones(tmp_path):
    draft = sample()
    translation = page("b/en/prizes", "Prizes")
    translation.reason = "a translation"
    draft.unfiled["b"] += [page("b/prizes", "Prizes and press"), page("b/surprizes", "Surprizes"), translation]
    entry_of(draft, "a/news/1").title = "Two prizes this year"
    result = built(tmp_path, "categories: [Prizes, {label: Annual, words: year}]", draft)
    assert result.pages("Annual") == "a/news/1"
    assert result.pages("Prizes") == "b/prizes a/news/1"
    assert result.pages("Articles") == "a/news/1 a/news/2"


def test_an_empty_category_is_filled_by_a_later_build_and_keeps_its_edits(tmp_path):
    result = built(tmp_path, "categories: [Jobs]\nedits: [{move: https://b.example/faq, to: Jobs}]")
    identifier = node_of(result.directory, "Jobs").id
    later = sample()
    later.roots[0].children.append(named("採用情報", "a/jobs c/jobs"))
    edits = f"categories: [Jobs]\nedits: [{{move: https://b.example/faq, to: 'Old name [#{identifier}]'}}]"
    assert built(tmp_path, edits, later).pages("Jobs") == "a/jobs c/jobs b/faq"
