"""Two workers against one. The machine must have two idle cores."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

import robel
from tools.bench.case import Case, python
from tools.bench.el import test


def interval(run: Callable[..., Any], *data: Any, **options: Any) -> object:
    return run(*data, **options).confidence_interval()


def case(name: str, work: Callable[..., object], target: float | None = None) -> Case:
    work(workers=2)  # which starts the processes
    return Case(f"{name}, workers=2", partial(work, workers=2), [python("workers=1", work, target)])


def cases() -> Iterator[Case]:
    rng = np.random.default_rng()
    x, y = rng.normal(size=(2, 50, 100_000))
    yield case("el_2samp, 100,000 pairs of 50", partial(test, x, y), 1.7)
    yield case("posterior, 100,000 samples of 50", partial(interval, robel.posterior, x))
    yield case("el_2samp, n = 10,000,000", partial(test, *rng.normal(size=(2, 10**7))), 1.7)
    x, y = rng.normal(size=(2, 2000))
    yield case("el_2samp, bootstrap, n = 2,000", partial(test, x, y, calibration="bootstrap"))
