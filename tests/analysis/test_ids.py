import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analysis import ids
from analysis.directory import walk
from analysis.ids import Register, assign_ids, give_ids
from crawler.errors import MokujiError
from tests.support.drafts import directory, ids_by_label, topic


@pytest.fixture
def built(tmp_path):
    def build(*topics, **fields):
        draft = directory(*topics, **fields)
        give_ids(draft, tmp_path)
        return ids_by_label(draft)

    return build


def test_a_topic_keeps_its_id_under_a_new_label_and_a_new_parent(built):
    before = built(topic("Map", "a/map b/map c/map"))
    after = built(topic("About", "a/about b/about", topic("Access", "a/map b/map c/way")))
    assert after["Access"] == before["Map"]
    assert after["About"] not in before.values()


def test_added_and_removed_sites_do_not_count_against_a_topic(built):
    first = built(topic("Map", "a/map b/map"), sites="ab")
    second = built(topic("Access", "a/map b/map c/x d/x e/x f/x g/x"), sites="abcdefg")
    third = built(topic("Directions", "f/x g/x"), sites="fg")
    assert first["Map"] == second["Access"] == third["Directions"]
    assert first["Top"] == third["Top"]


def test_label_and_place_carry_a_topic_whose_pages_are_all_new(built):
    before = built(topic("Jobs", "a/j b/j", topic("Overview", "a/1 b/1")), topic("Labs", "a/l b/l"))
    after = built(topic("Jobs", "a/j2 b/j2"), topic("Labs", "a/l b/l", topic("Overview", "a/2 b/2")))
    assert after["Jobs"] == before["Jobs"]
    assert after["Overview"] != before["Overview"]


def test_a_concept_carries_a_topic_whatever_else_changes_even_past_a_build_without_concepts(built):
    first = built(topic("Map", "a/1 b/1", concept="access"))
    second = built(topic("Maps", "a/1 b/1"))
    third = built(topic("アクセス", "b/2 c/2", concept="access"))
    assert first["Map"] == second["Maps"] == third["アクセス"]


def test_items_are_not_their_topic(built):
    before = built(topic("News", "a/n b/n", concept="news"))
    after = built(topic("Articles", "a/n b/n", concept="news", kind="items"))
    assert after["Articles"] != before["News"]


def test_a_vanished_topic_lends_its_id_to_no_other_and_gets_it_back(built):
    first = built(topic("Events", "a/e b/e"))
    for _ in range(3):
        between = built(topic("Shop", "a/e a/s b/s c/s"))
        assert between["Shop"] != first["Events"]
    last = built(topic("Seminars", "a/e b/e"), topic("Shop", "a/s b/s c/s"))
    assert (last["Seminars"], last["Shop"]) == (first["Events"], between["Shop"])


def test_a_new_topic_under_an_old_label_gets_a_new_id(built):
    first = built(topic("Info", "a/1 b/1 c/1"))
    built(topic("News", "a/1 b/1 c/1"))
    last = built(topic("Info", "a/2 b/2"), topic("News", "a/1 b/1 c/1"))
    assert last["News"] == first["Info"] != last["Info"]


def test_in_a_split_the_larger_part_keeps_the_id(built):
    before = built(topic("People", "a/1 b/1 c/1 a/2 b/2"))
    after = built(topic("Students", "a/2 b/2"), topic("Staff", "a/1 b/1 c/1"))
    assert after["Staff"] == before["People"] != after["Students"]


def test_a_trial_of_another_method_loses_nothing(built):
    built(topic("Map", "a/1 b/1"))
    before = built(topic("Access", "a/1 b/1"))
    trial = built(topic("Access", "a/1 b/1"), method="paper")
    assert not set(trial.values()) & set(before.values())
    assert built(topic("Access", "a/1 b/1")) == before


def test_the_register_stops_growing(monkeypatch):
    monkeypatch.setattr(ids, "MAX_VANISHED", 2)
    register = Register()
    for n in range(6):
        register = assign_ids(directory(topic(f"t{n}", f"a/{n} b/{n}")), register)
    assert [known.label for known in register.topics] == ["top", "t5", "t4", "t3"]


@pytest.mark.parametrize(("content", "message"), [("{", "is damaged"), ('{"format": 2}', "newer Mokuji")])
def test_an_unreadable_register_stops_the_build_and_is_left_alone(built, tmp_path, content, message):
    built()
    (path := tmp_path / "state" / "ids-topics.json").write_text(content)
    with pytest.raises(MokujiError, match=message):
        built()
    assert path.read_text() == content


pages = st.sets(st.sampled_from([f"{site}/{n}" for site in "ab" for n in range(3)])).map(sorted).map(" ".join)
fields = st.tuples(st.sampled_from("XYZ"), pages, st.sampled_from(["", "", "news", "access"]))
shapes = st.lists(st.tuples(fields, st.lists(fields, max_size=2)), max_size=4)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(shapes, min_size=1, max_size=4))
def test_ids_are_unique_and_a_repeated_build_repeats_them(builds):
    def build(shape, register):
        draft = directory(
            *(topic(*top[:2], *(topic(*c[:2], concept=c[2]) for c in below), concept=top[2]) for top, below in shape)
        )
        register = assign_ids(draft, register)
        return [node.id for node, _ in walk(draft.roots)], register

    register = Register()
    for shape in builds:
        given_ids, register = build(shape, register)
        assert len({known.id for known in register.topics}) == len(register.topics)
        assert build(shape, register) == (given_ids, register)
