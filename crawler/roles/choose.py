"""From the options `roles` and `model` to a classifier."""

from pathlib import Path

from crawler.errors import UsageError
from crawler.roles.modelfile import DATA, read_model
from crawler.roles.verdict import Classifier

METHODS = ("model", "paper")


def classifier(roles: str | None, model: str | None) -> Classifier:
    if roles and roles not in METHODS:
        raise UsageError(f"roles must be {' or '.join(METHODS)}, not {roles!r}")
    from crawler.roles.paper import PaperClassifier

    return PaperClassifier(read_model(Path(model).expanduser() if model else DATA / "keywords.json"))
