from crawler.roles.circumstances import BIT
from crawler.roles.examples import shipped_examples
from crawler.roles.fitting import ROLE_SETS
from crawler.roles.model import Model
from crawler.roles.modelfile import SHIPPED_MODEL, read_model
from crawler.roles.training import build


def test_the_examples_keep_the_overlap_rule_and_agree_with_each_other():
    labelled = {}
    for text, roles, circumstances in shipped_examples():
        assert roles in ROLE_SETS
        assert labelled.setdefault((text, circumstances), roles) == roles, text


def test_a_model_is_right_on_most_examples_that_it_was_not_given(monkeypatch):
    examples = list(shipped_examples())
    monkeypatch.setattr("crawler.roles.training.shipped_examples", lambda: [e for n, e in enumerate(examples) if n % 5])
    model = Model(build())
    right = [set(model.verdict(text, found).roles) == roles for text, roles, found in examples[::5]]
    assert sum(right) / len(right) > 0.84


def test_the_shipped_models_measurements_are_of_known_circumstances():
    assert set(BIT) >= set(read_model(SHIPPED_MODEL).from_pages) > {"off-site", "in a numbered run"}
