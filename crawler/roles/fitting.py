"""Fit the model's weights to examples by penalised maximum likelihood."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array

from crawler.roles.model import ADDED, COLUMNS, EXCLUSIVE, SCALE
from crawler.roles.modelfile import Scores

Matrix = NDArray[np.float64]
SMALLEST = 15  # a feature with no weight of this many hundredths is dropped

_CHOICES = product([(), *((role,) for role in EXCLUSIVE)], *([(), (role,)] for role in ADDED))
ROLE_SETS = [frozenset(sum(choice, ())) for choice in _CHOICES if any(choice)]
# Which columns' scores make up each set's.
_PARTS = np.array(
    [[name in roles or (name == "none" and roles.isdisjoint(EXCLUSIVE)) for name in COLUMNS] for roles in ROLE_SETS],
    dtype=float,
)


class Case(NamedTuple):
    features: list[str]
    roles: frozenset[str] | None  # None: whatever the starting weights say is right
    weight: float = 1.0


def fit(cases: Sequence[Case], start: Mapping[str, Scores], spread: Callable[[str], float]) -> dict[str, Scores]:
    """The most probable weights, if each is normally distributed around `start` with its feature's `spread`."""
    names = sorted({feature for case in cases for feature in case.features})
    present = _incidence([case.features for case in cases], names)
    origin = np.array([start.get(name, (0,) * len(COLUMNS)) for name in names]) / SCALE
    offsets = present @ origin
    wanted = np.exp(_log_probabilities(offsets))
    for row, case in enumerate(cases):
        if case.roles:
            wanted[row] = [roles == case.roles for roles in ROLE_SETS]
    importance = np.array([[case.weight] for case in cases])
    spreads = np.array([[spread(name)] for name in names])

    def loss(flat: Matrix) -> tuple[float, Matrix]:
        steps = flat.reshape(origin.shape)
        logs = _log_probabilities(offsets + present @ (steps * spreads))
        slope = present.T @ ((importance * (np.exp(logs) - wanted)) @ _PARTS) * spreads + steps
        return float((steps**2).sum() / 2 - (importance * wanted * logs).sum()), slope.ravel()

    steps = minimize(loss, np.zeros(origin.size), jac=True, method="L-BFGS-B", options={"maxiter": 300, "ftol": 1e-6}).x
    fitted = np.rint((origin + steps.reshape(origin.shape) * spreads) * SCALE).astype(int).tolist()
    weights = {**start, **dict(zip(names, map(tuple, fitted), strict=True))}
    return {name: row for name, row in sorted(weights.items()) if max(map(abs, row)) >= SMALLEST}


def _log_probabilities(scores: Matrix) -> Matrix:
    sets = scores @ _PARTS.T
    sets -= sets.max(axis=1, keepdims=True)
    logs: Matrix = sets - np.log(np.exp(sets).sum(axis=1, keepdims=True))
    return logs


def _incidence(rows: Sequence[list[str]], names: Sequence[str]) -> csr_array:
    column = {name: number for number, name in enumerate(names)}
    columns = [column[feature] for features in rows for feature in features]
    return csr_array((np.ones(len(columns)), columns, np.cumsum([0, *map(len, rows)])), shape=(len(rows), len(names)))
