"""`el_fit` with every p-value and interval, beside R's melt and gmm, and one fit of statsmodels' RLM."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

import robel
from tools.bench.bayes import rlm
from tools.bench.case import Case, python, r


def everything(*args: Any, **options: Any) -> Callable[[], object]:
    return lambda: ((fit := robel.el_fit(*args, **options)).pvalue, fit.confidence_interval())


def cases() -> Iterator[Case]:
    rng = np.random.default_rng(0)
    for n, p, fits, lead in ((200, 5, 8, 30), (2000, 10, 11, 100), (20_000, 10, 11, 100)):
        X = np.column_stack([np.ones(n), rng.normal(size=(n, p - 1))])
        y, where = X.sum(axis=1) + rng.standard_t(3, n), f"n = {n:,}, {p} coefficients"
        melt = r("melt", f"confint(el_lm(y ~ matrix(X, {n})))", lead, y=y, X=X[:, 1:].ravel("F"))
        for name, loss, most, others in (
            ("least squares", robel.Squared(), fits, [melt]),
            ("Huber", robel.Huber(), 2 * fits, []),
        ):
            peer = python("statsmodels RLM", partial(rlm, y, X), 1 / most)
            yield Case(f"el_fit, {name}, {where}", everything(y, robel.Regression(X, loss)), [peer, *others])
        yield Case(f"el_fit, logistic, {where}", everything(y > 1, robel.GLM(X, "binomial")))
    counts = rng.poisson(3, 1000).astype(np.float64)
    poisson = robel.Moments(lambda x, t: np.column_stack([x - t, (x - t) ** 2 - t]), 3.0)
    gel = r(
        "gmm",
        "gel(function(t, x) cbind(x - t, (x - t)^2 - t), x, 3, optfct = 'optimize', lower = 2, upper = 4)",
        x=counts,
    )
    yield Case("el_fit, two moments of a Poisson, n = 1,000", everything(counts, poisson), [gel])
    for n in (1000, 100_000):
        X = np.column_stack([np.ones(n), rng.normal(size=(n, 4))])
        y, model = X.sum(axis=1) + rng.standard_t(3, n), robel.Regression(X)
        designs = {"cluster": rng.integers(0, n // 10, n), "weights": rng.uniform(1, 10, n), "blocks": "auto"}
        plain = python("the plain call", everything(y, model), 1 / 5)
        for name, value in designs.items():
            yield Case(f"el_fit, {name}, n = {n:,}", everything(y, model, **{name: value}), [plain])
