from analysis.topics.reasons import Reason
from tests.support.drafts import directory, page
from tests.support.editing import built, named


def draft(held="", **titles):
    pages = [page(f"a/{path}", title) for path, title in titles.items()]
    for entry in pages:
        entry.held = held
    return directory(named("Staff", pages))


def test_a_hidden_page_stays_hidden_through_two_moves_and_an_absence(tmp_path):
    built(tmp_path, "edits: [{hide: https://a.example/one}]", draft(one="Pay", other="Pay (2020)"))
    for later in (draft(two="Pay", other="Pay (2020)"), draft(other="Pay"), draft(three="Pay", other="Pay (2020)")):
        assert built(tmp_path, draft=later).pages("Staff") == "a/other"


def test_of_two_new_namesakes_neither_is_taken_for_the_page(tmp_path):
    built(tmp_path, "edits: [{retitle: https://a.example/one, to: Mine}]", draft(one="Pay"))
    assert "has no page" in built(tmp_path, draft=draft(two="Pay", three="Pay (old)")).problems[0]


def test_a_held_page_at_a_new_address_must_be_let_in_anew(tmp_path):
    assert (
        "a/one"
        in built(tmp_path, "edits: [{admit: https://a.example/one}]", draft(Reason.ROSTER, one="名簿")).everything
    )
    assert "a/two" not in built(tmp_path, draft=draft(Reason.ROSTER, two="名簿")).everything
