"""`el_fit` with every p-value and interval, beside one fit of statsmodels' RLM."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

import robel
from tools.bench.bayes import rlm
from tools.bench.case import Case, python


def everything(*args: Any, **options: Any) -> Callable[[], object]:
    return lambda: ((fit := robel.el_fit(*args, **options)).pvalue, fit.confidence_interval())


def cases() -> Iterator[Case]:
    rng = np.random.default_rng(0)
    for n, p, fits in ((200, 5, 8), (2000, 10, 11), (20_000, 10, 11)):
        X = np.column_stack([np.ones(n), rng.normal(size=(n, p - 1))])
        y, where = X.sum(axis=1) + rng.standard_t(3, n), f"n = {n:,}, {p} coefficients"
        for name, loss, most in (
            ("least squares", robel.Squared(), fits),
            ("Huber", robel.Huber(), 2 * fits),
        ):
            peer = python("statsmodels RLM", partial(rlm, y, X), 1 / most)
            yield Case(f"el_fit, {name}, {where}", everything(y, robel.Regression(X, loss)), [peer])
        yield Case(f"el_fit, logistic, {where}", everything(y > 1, robel.GLM(X, "binomial")))
    for n in (1000, 100_000):
        X = np.column_stack([np.ones(n), rng.normal(size=(n, 4))])
        y, model = X.sum(axis=1) + rng.standard_t(3, n), robel.Regression(X)
        designs = {"cluster": rng.integers(0, n // 10, n), "weights": rng.uniform(1, 10, n), "blocks": "auto"}
        plain = python("the plain call", everything(y, model), 1 / 5)
        for name, value in designs.items():
            yield Case(f"el_fit, {name}, n = {n:,}", everything(y, model, **{name: value}), [plain])
