"""From labelled anchors to a model: build one from nothing, or teach one that exists."""

from collections import Counter, defaultdict
from collections.abc import Container, Sequence

from crawler.roles.circumstances import BIT, names_of
from crawler.roles.examples import Example, shipped_examples
from crawler.roles.fitting import Case, fit
from crawler.roles.labels import Label
from crawler.roles.learned import LearnedClassifier
from crawler.roles.locating import Redrafted, locate
from crawler.roles.model import ALWAYS, Model
from crawler.roles.modelfile import FORMAT, ModelFile
from crawler.roles.wording import coverage, exact_feature, read_wording
from crawler.stored import StoredSite

# How far the weights of a kind of feature are expected to lie from zero.
SPREADS = {"label ": 2.5, "phrase ": 2.5, "word ": 1.2, "first word ": 1.0, "last word ": 1.2, "ends in ": 0.8}
CIRCUMSTANCE_SPREAD = 0.7
OTHER_SPREAD = 2.0

# Teaching moves a text's own weights freely, and shared weights only as far as many rows agree.
TAUGHT_SPREAD = 10.0
TEACHING_RESTRAINT = 0.5
CORRECTION_WEIGHT = 4.0  # in an edited export, one corrected row must outvote its uncorrected copies
MOST_PLACES = 3  # a menu item stands on every page, and is still one example


def in_context(labels: Sequence[Label], sites: Sequence[StoredSite], model: ModelFile) -> list[Example]:
    """The labels as examples, with their circumstances where a crawl has their anchors."""
    examples = [Example(label.text, label.roles) for label in labels]
    classifier = LearnedClassifier(model)
    for site, pages in locate(labels, sites).items():
        for key, _, circumstances in classifier.circumstances(Redrafted(site, classifier)):
            for position, place in pages.get(key, {}).items():
                examples[position] = Example(place.text, labels[position].roles, circumstances[place.number])
    return examples


def build(examples: Sequence[Example] = ()) -> ModelFile:
    """A model of the shipped examples and these."""
    everything = [*shipped_examples(), *examples]
    uses = _generic_uses(everything)
    cases = [Case(_features(example, _without(uses, example)), example.roles) for example in everything]
    return ModelFile(FORMAT, generic=sorted(uses), weights=fit(cases, {}, _spread))


def teach(base: ModelFile, examples: Sequence[Example]) -> ModelFile:
    """`base`, moved as little as it takes to agree with the examples. It rehearses what it knew meanwhile."""
    model, generic = Model(base), frozenset(base.generic)
    cases = [Case(_features(example, generic), None) for example in shipped_examples()]
    places: dict[tuple[str, frozenset[str]], dict[Example, None]] = defaultdict(dict)
    for example in examples:
        places[exact_feature(example.text), example.roles][example] = None
    for (exact, roles), found in places.items():
        known = {example: set(model.verdict(example.text, example.circumstances).roles) == roles for example in found}
        kept = sorted(found, key=known.__getitem__)[:MOST_PLACES]
        weight = (1.0 if known[kept[0]] else CORRECTION_WEIGHT) / len(kept)
        cases += [Case([*_features(example, generic), exact], roles, weight) for example in kept]

    def spread(feature: str) -> float:
        return TAUGHT_SPREAD if feature.startswith(exact_feature("")) else TEACHING_RESTRAINT * _spread(feature)

    return ModelFile(FORMAT, base.keywords, base.generic, fit(cases, base.weights, spread))


def _features(example: Example, generic: Container[str]) -> list[str]:
    features, words = read_wording(example.text)
    return [ALWAYS, *features, *coverage(words, generic), *names_of(example.circumstances)]


def _generic_uses(examples: Sequence[Example]) -> Counter[str]:
    """In how many `function` examples each word stands."""
    return Counter(word for e in examples if "function" in e.roles for word in read_wording(e.text).words)


def _without(uses: Counter[str], example: Example) -> set[str]:
    """An example's words that are generic by the other examples alone, as those of an unseen text would be."""
    return {word for word in read_wording(example.text).words if uses[word] > ("function" in example.roles)}


def _spread(feature: str) -> float:
    if feature in BIT:
        return CIRCUMSTANCE_SPREAD
    return next((spread for prefix, spread in SPREADS.items() if feature.startswith(prefix)), OTHER_SPREAD)
