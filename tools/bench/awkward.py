"""The slowest kinds of case that the awkward runs meet, each with a budget in seconds."""

import warnings
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

import robel
from tools.awkward import SHAPES
from tools.bench.bayes import everything
from tools.bench.case import Case, Peer
from tools.bench.el import test

BUDGET = Peer("budget", lambda: 2.0, 1)


def unwarned(work: Callable[[], object]) -> object:
    with warnings.catch_warnings(action="ignore"):
        return work()


def cases() -> Iterator[Case]:
    rng = np.random.default_rng(0)
    x, y = (SHAPES["zero inflation"](rng, (n, 100)) for n in (5, 9))
    work = partial(test, x, y, model=robel.Location(robel.Absolute()))
    yield Case("el_2samp, Absolute, 100 tiny pairs with many zeros", partial(unwarned, work), [BUDGET])
    X, y = (
        np.array([[1.0, 0.23, 3.55], [1.0, 0.46, 4.02], [1.0, 0.42, 0.08], [1.0, 7.89, 0.16]]),
        np.array([4.28, 0.14, 0.34, 8.46]),
    )
    fit = everything(robel.posterior, y, robel.Regression(X, robel.StudentT(2), scale=1.0, smoothing=0))
    yield Case("StudentT posterior, 4 rows, 3 coefficients", partial(unwarned, fit), [BUDGET])
    x, y = rng.lognormal(size=(2, 50))
    yield Case("el_2samp, Bisquare, n = 50", partial(test, x, y, model=robel.Location(robel.Bisquare())))
