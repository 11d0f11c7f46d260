"""From the options `roles` and `model` to a classifier."""

from pathlib import Path

from crawler.errors import UsageError
from crawler.roles.learned import LearnedClassifier
from crawler.roles.modelfile import PAPER_KEYWORDS, SHIPPED_MODEL, read_model
from crawler.roles.paper import PaperClassifier

METHODS = ("model", "paper")


def classifier(roles: str | None, model: str | None) -> LearnedClassifier | PaperClassifier:
    if roles and roles not in METHODS:
        raise UsageError(f"roles must be {' or '.join(METHODS)}, not {roles!r}")
    by_paper = roles == "paper"
    path = Path(model).expanduser() if model else PAPER_KEYWORDS if by_paper else SHIPPED_MODEL
    stored = read_model(path)
    if not (stored.keywords if by_paper else stored.weights):
        raise UsageError(f"{path} has no {'keyword lists' if by_paper else 'weights'}; `mokuji train` writes both")
    return PaperClassifier(stored) if by_paper else LearnedClassifier(stored)
