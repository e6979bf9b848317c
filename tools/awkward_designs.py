"""Run `compare` under every design, for two groups and for more, and `el_fit`, on awkward frames.

Usage: python -m tools.awkward_designs [cases] [seed]
"""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

import robel
from robel.core.inputs import Floats
from tools.awkward import SHAPES, named, pick, run

Claims = dict[str, Any]
SAMPLINGS: list[Claims] = [{}, {"cluster": "site"}, {"weights": "w"}, {"blocks": "auto"}]
DESIGNS: list[Claims] = [
    *SAMPLINGS,
    {"cluster": "subject"},  # pairs
    {"cluster": "site", "weights": "w"},
    {"covariates": ["z"]},
    {"covariates": ["z", "sex"], "cluster": "site"},
    {"event": "seen"},
]
BISQUARE = robel.Location(robel.Bisquare())
MODELS = [*[robel.Location()] * 3, BISQUARE, robel.Mean(), robel.TrimmedMean(), robel.Quantile(0.5)]
LOSSES = [robel.Huber(), robel.Huber(), robel.Squared(), robel.Bisquare()]


def draw_frame(rng: np.random.Generator, shape: str, groups: int) -> pd.DataFrame:
    size = pick(rng, [6, 10, 25, 100])
    rows = np.arange(n := groups * size)
    y, z = 1.0 * SHAPES[shape](rng, (1, n))[0], rng.lognormal(size=n)
    outcomes = {"y": y, "high": y > np.quantile(y, rng.uniform(0.2, 0.9)), "size": abs(y)}
    units = {"arm": np.repeat(list("abcd")[:groups], size), "site": rows // 2, "subject": rows % size}
    rest = {"z": z, "sex": rng.choice(["f", "m"], n), "w": rng.uniform(1, 10, n), "seen": rng.random(n) < 0.8}
    return pd.DataFrame(outcomes | units | rest)


def coherent(test: Callable[..., Any], side: int) -> tuple[Any, Claims]:
    """The result of `test()`, and whether it agrees with `test(null=...)` at the end of its interval on `side`."""
    res = test()
    (low, high), (least, most) = res.confidence_interval(), res._plan.limits()
    end = high if side > 0 else low
    with np.errstate(over="ignore", invalid="ignore"):
        hair = 1e-4 * abs(end - res.estimate) + 1e-13 * abs(end) + 1e-300
        there = (end - hair > least) & (end + hair < most) & (abs(end) < 1e290)
        nulls = end - side * np.minimum(hair, abs(end - res.estimate)), end + side * hair
    inside, outside = (test(null=np.where(there, null, res.estimate)).pvalue for null in nulls)
    return res, {
        "the interval holds the estimate": (low <= res.estimate) & (res.estimate <= high),
        "the p-value is a probability": (res.pvalue > 0) & (res.pvalue <= 1),
        "the interval's end is where p = 0.05": ~there | (inside >= 0.05 - 1e-5) & (outside <= 0.05 + 1e-5),
    }


def two_groups(frame: pd.DataFrame, model: Any, design: Claims, side: int) -> Claims:
    test = partial(robel.compare, frame, "y", "arm", model, **design)
    res, claims = coherent(test, side)
    return claims | {
        "swapping the groups keeps the p-value": np.isclose(test(control="b").pvalue, res.pvalue, 1e-3, 1e-9)
    }


def more_groups(frame: pd.DataFrame, model: Any, design: Claims, side: int) -> Claims:
    renamed = frame.assign(arm=frame["arm"].replace("a", "z"))
    res, back = (robel.compare(own, "y", "arm", model, **design) for own in (frame, renamed))
    pairs = res.pairwise(control="a" if side > 0 else None)
    low, high = pairs.confidence_interval()
    return {
        "the p-value is a probability": (res.pvalue > 0) & (res.pvalue <= 1),
        "the order of the groups is nothing": np.isclose(res.pvalue, back.pvalue, 1e-2, 1e-6),
        "each pair's interval holds its estimate": (low <= pairs.estimate) & (pairs.estimate <= high),
        "a pair is significant if its interval leaves out 0": (
            ((low > 0) | (high < 0)) == (pairs.pvalue < 0.05)
        )
        | np.isclose(pairs.pvalue, 0.05, 1e-2),
    }


def fitted(data: Any, model: Any, design: Claims, side: int) -> Claims:
    res, claims = coherent(partial(robel.el_fit, data, model, **design), side)
    joint = res.test(np.eye(len(res.names))[-2:]).pvalue
    return claims | {"the joint p-value is a probability": (joint >= 0) & (joint <= 1)}


def mean_twice(x: Floats, theta: Floats) -> Floats:
    """A mean, whose residuals are uncorrelated with a second column."""
    return (x[:, :1] - theta) * np.column_stack([np.ones(len(x)), x[:, 1]])  # type: ignore[no-any-return]


def draw_case(rng: np.random.Generator) -> tuple[str, Callable[..., Claims], tuple[Any, ...]]:
    shape, kind, side = pick(rng, list(SHAPES)), rng.random(), pick(rng, [-1, 1])
    check = two_groups if kind < 0.45 else more_groups if kind < 0.6 else fitted
    data: Any = draw_frame(rng, shape, pick(rng, [3, 4]) if check is more_groups else 2)
    design = pick(rng, SAMPLINGS if check is fitted else DESIGNS)
    label = f"{design}, {shape}, n = {len(data)}"
    if "event" in design:
        model = pick(rng, [robel.Quantile(0.3), robel.RestrictedMean(float(data["y"].median()))])
    elif check is not fitted:
        model = pick(rng, MODELS + [robel.AUC()] * (check is two_groups))
    elif kind < 0.8:
        model = robel.Regression("y ~ arm + z", pick(rng, LOSSES))
    elif kind < 0.92:
        y, family = pick(rng, [("high", "binomial"), ("size", "poisson"), ("size", "gamma")])
        model = robel.GLM(f"{y} ~ arm + z", family)
    else:
        design = {name: data[given].to_numpy() if given in data else given for name, given in design.items()}
        data, model = data[["y", "z"]].to_numpy(), robel.Moments(mean_twice, [data["y"].median()])
    return f"{check.__name__}, {model.describe()}, {label}", check, (data, model, design, side)


def batch(rng: np.random.Generator) -> tuple[str, Any, Claims]:
    label, check, case = draw_case(rng)
    try:
        claims = {claim: np.all(holds, keepdims=True).ravel() for claim, holds in check(*case).items()}
    except ValueError as refusal:
        if not named(refusal):
            raise
        return label, np.array([str(refusal)], dtype=object), {}
    return label, np.array(["ok"], dtype=object), claims


if __name__ == "__main__":
    sys.exit(run(batch, *map(int, sys.argv[1:])))
