"""Frames, designs and many groups, each beside the plain call."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

import robel
from tools.bench.case import Case, python, r
from tools.bench.el import test

rng = np.random.default_rng()


def answers(result: Any) -> object:
    return result.pvalue, result.confidence_interval()


def designs(n: int) -> Iterator[Case]:
    x, y = rng.lognormal(0, 0.5, (2, n))
    options: dict[str, Any] = {
        "pairs": {"paired": True},
        "clusters of 10": {"cluster": (np.arange(n) // 10, n + np.arange(n) // 10)},
        "weights": {"weights": tuple(rng.uniform(1, 10, (2, n)))},
        "blocks": {"blocks": "auto"},
        "5 covariates": {"covariates": tuple(rng.normal(size=(2, n, 5)))},
    }
    for noun, model in {"Huber": robel.Location(), "means": robel.Mean()}.items():
        plain = partial(test, x, y, model=model)
        for name, design in options.items():
            peer = python("the plain call", plain, 1 / 5)
            yield Case(f"el_2samp, {noun}, {name}, n = {n:,}", partial(plain, **design), [peer])
    frame = pd.DataFrame({"a": np.append(x, y), "b": rng.normal(size=2 * n), "arm": np.repeat(["x", "y"], n)})
    arrays = python("el_2samp on arrays", partial(test, x, y))
    yield Case(f"compare, n = {n:,}", lambda: answers(robel.compare(frame, "a", by="arm")), [arrays])
    columns = {"a": frame["a"].to_numpy(), "b": frame["b"].to_numpy(), "arm": np.repeat([0.0, 1], n)}
    yield Case(
        f"compare, two paired AUCs, n = {n:,}",
        lambda: answers(robel.compare(frame, ["a", "b"], by="arm", model=robel.AUC()).contrast([1, -1])),
        [
            r(
                "pROC",
                "roc.test(roc(arm, a, direction = '<'), roc(arm, b, direction = '<'))",
                None,
                1,
                **columns,
            )
        ],
    )


def cases() -> Iterator[Case]:
    for n in (1000, 100_000):
        yield from designs(n)
    groups, (first, second) = rng.normal(size=(30, 100)), np.triu_indices(100, 1)
    batch = python("the pairs as one batch", partial(test, groups[:, first], groups[:, second]), 1 / 3)
    yield Case("pairwise, 100 groups of 30", lambda: answers(robel.el_ksamp(groups).pairwise()), [batch])
    x, y = rng.normal(size=(2, 100_000))
    yield Case("el_2samp by 2,000 resamples, n = 100,000", partial(test, x, y, calibration="bootstrap"))
