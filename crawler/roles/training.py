"""From labelled anchors to a model: build one from nothing, or teach one that exists."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from operator import add

from crawler.roles.circumstances import BIT, names_of
from crawler.roles.examples import Example, generic_words, shipped_examples
from crawler.roles.fitting import Case, fit
from crawler.roles.labels import Label
from crawler.roles.learned import LearnedClassifier
from crawler.roles.locating import Redrafted, locate
from crawler.roles.model import ALWAYS, NO_SCORES, Model
from crawler.roles.modelfile import FORMAT, ModelFile, Scores
from crawler.roles.vocabulary import coverage, grade
from crawler.roles.wording import FORM, exact_feature, read_wording
from crawler.stored import StoredSite

# How far the weights of a kind of feature are expected to lie from zero.
SPREADS = {"label ": 2.5, "phrase ": 2.5, "word ": 1.2, "first word ": 1.0, "last word ": 1.2, f"{FORM}ends in ": 0.8}
CIRCUMSTANCE_SPREAD = 0.7
OTHER_SPREAD = 2.0
MEASURED_SPREAD = 0.5
PAGES_SHARE = 0.5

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


def build(examples: Sequence[Example] = (), from_pages: Mapping[str, Scores] | None = None) -> ModelFile:
    """A model of the shipped examples and these. `from_pages` stands in if none of these was found on a page."""
    everything = [*shipped_examples(), *(Example(example.text, example.roles) for example in examples)]
    uses = _WordUses(everything)
    cases = [Case(_features(example, uses.grades_without(example)), example.roles) for example in everything]
    weights = fit(cases, {}, _spread)
    measured = _measure_circumstances(examples) or dict(from_pages or {})
    for name, scores in measured.items():
        weights[name] = tuple(map(add, scores, weights.get(name, NO_SCORES)))
    return ModelFile(FORMAT, grades=uses.grades(), weights=dict(sorted(weights.items())), from_pages=measured)


def _measure_circumstances(examples: Sequence[Example]) -> dict[str, Scores]:
    """What circumstances say with the text unread.

    Fitted together with the wording they would be learned from the few doubtful anchors alone, and so from the habits
    of a few sites. Fitted apart they partly repeat the wording, and so count for less.
    """
    cases = [Case([ALWAYS, *names_of(found)], roles) for _, roles, found in examples if found]
    if not cases:
        return {}
    shares = fit([Case([ALWAYS], case.roles) for case in cases], {}, _spread)
    weights = fit(cases, shares, lambda feature: 0 if feature == ALWAYS else MEASURED_SPREAD)
    return {name: tuple(round(PAGES_SHARE * score) for score in row) for name, row in weights.items() if name in BIT}


def teach(base: ModelFile, examples: Sequence[Example]) -> ModelFile:
    """`base`, moved as little as it takes to agree with the examples. It rehearses what it knew meanwhile."""
    model, grades = Model(base), base.grades
    cases = [Case(_features(example, grades), None) for example in shipped_examples()]
    places: dict[tuple[str, frozenset[str]], dict[Example, None]] = defaultdict(dict)
    for example in examples:
        places[exact_feature(example.text), example.roles][example] = None
    for (exact, roles), found in places.items():
        known = {example: set(model.verdict(example.text, example.circumstances).roles) == roles for example in found}
        kept = sorted(found, key=known.__getitem__)[:MOST_PLACES]
        weight = (1.0 if known[kept[0]] else CORRECTION_WEIGHT) / len(kept)
        cases += [Case([*_features(example, grades), exact], roles, weight) for example in kept]

    def spread(feature: str) -> float:
        return TAUGHT_SPREAD if feature.startswith(exact_feature("")) else TEACHING_RESTRAINT * _spread(feature)

    return ModelFile(FORMAT, base.keywords, base.grades, fit(cases, base.weights, spread), base.from_pages)


def _features(example: Example, grades: Mapping[str, int]) -> list[str]:
    wording = read_wording(example.text)
    return [ALWAYS, *wording.features, *coverage(wording, grades), *names_of(example.circumstances)]


class _WordUses:
    """In how many generic labels, and in how many names and titles, each word stands."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self._labels = Counter(word for text in generic_words() for word in read_wording(text).words)
        self._names: Counter[str] = Counter()
        for example in examples:
            for counts, counted in zip((self._labels, self._names), _kinds(example), strict=True):
                counts.update(read_wording(example.text).words * counted)

    def grades(self) -> dict[str, int]:
        return {word: grade(count, self._names[word]) for word, count in sorted(self._labels.items())}

    def grades_without(self, example: Example) -> dict[str, int]:
        """The grades of an example's words by the other examples alone, as those of an unseen text would be."""
        label, name = _kinds(example)
        words = read_wording(example.text).words
        return {word: grade(self._labels[word] - label, self._names[word] - name) for word in words}


def _kinds(example: Example) -> tuple[bool, bool]:
    """Whether it is a generic label, and whether a name. A blog's category may be named after anything."""
    is_tag = example.circumstances & BIT["to a tag or category"]
    return "function" in example.roles and not is_tag, "content" in example.roles


def _spread(feature: str) -> float:
    if feature in BIT:
        return CIRCUMSTANCE_SPREAD
    return next((spread for prefix, spread in SPREADS.items() if feature.startswith(prefix)), OTHER_SPREAD)
