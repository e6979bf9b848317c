"""Run quantiles, curves, ratios and several samples on many awkward cases.

Usage: python -m tools.awkward_estimands [cases] [seed]
"""

import sys
from typing import Any

import numpy as np

import robel
from robel.core.inputs import Floats
from tools.awkward import SHAPES, run

P = [0.25, 0.5, 0.7]


def draw_model(rng: np.random.Generator, y: Floats) -> tuple[Any, dict[str, Any]]:
    t, h = np.quantile(y[0], P, method="lower"), float(np.quantile(abs(y[0] - np.median(y[0])), 0.4)) / 3
    choices: list[tuple[Any, dict[str, Any]]] = [
        *((kind(P), {}) for kind in (robel.Quantile, robel.ROC, robel.PP)),
        *((kind(P, bandwidth=h), {}) for kind in (robel.Quantile, robel.ROC)),
        *((kind(t), {}) for kind in (robel.QQ, robel.CDF)),
        *((model, {}) for model in (robel.AUC(), robel.TrimmedMean(), robel.LocationScale())),
        (robel.Equation(lambda x, theta: x - theta), {}),
        *((model, {"contrast": "ratio"}) for model in (robel.Location(), robel.Mean(), robel.Quantile(P))),
    ]
    return choices[rng.integers(len(choices))]


@np.errstate(over="ignore", invalid="ignore")
def two_samples(x: Floats, y: Floats, model: Any, options: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    def pvalue(null: Floats, where: Any) -> Any:
        return robel.el_2samp(x, y, model, null=np.where(where, null, 0.5), axis=1, **options).pvalue

    res = robel.el_2samp(x, y, model, axis=1, **options)
    (low, high), (least, most) = res.confidence_interval(), res._plan.limits() or (-np.inf, np.inf)
    hair = 1e-4 * (high - res.estimate) + 1e-13 * abs(high)
    if res._plan.limits() is None or isinstance(model, robel.LocationScale):
        hair += 1e-14 * (abs(res.estimates[0]) + abs(res.estimates[1]))
    there = (high + hair < most - 1e-6) & (high > least) & (high < 1e290)
    inside, outside = (
        pvalue(np.maximum(high - hair, res.estimate), there),
        pvalue(high + hair + 1e-300, there),
    )
    band = res.confidence_band(n_resamples=20, rng=0) if res.grid is not None else (low, high)
    total = res.weights[0].sum(axis=-1)
    # A share may put weight beyond the data, and so may a sample that is constant once it is trimmed.
    kept = np.sort(x)[:, (cut := int(getattr(model, "proportion", 0) * x.shape[1])) : x.shape[1] - cut]
    flat = (np.ptp(kept, axis=1) == 0).reshape(-1, *[1] * (total.ndim - 1))
    unseen = (total < 1) & (flat | isinstance(model, robel.CDF | robel.PP))
    return res.status, {
        "the interval holds the estimate": (least <= low) & (low <= res.estimate) & (res.estimate <= high),
        "the band holds the interval": ~(
            (band[0] > low + abs(low) * 1e-9) | (high > band[1] + abs(high) * 1e-9)
        ),
        "the p-value is a probability": (res.pvalue <= 1) & (res.pvalue > 0),
        "the interval's end is where p = 0.05": ~there | (inside >= 0.05 - 1e-5) & (outside <= 0.05 + 1e-5),
        "the weights add to 1": np.isinf(res.statistic) | np.isclose(total, 1, 1e-4) | unseen,
    }


def several(samples: list[Floats], model: Any) -> tuple[Any, dict[str, Any]]:
    res, back = (robel.el_ksamp(s, model, axis=1) for s in (samples, samples[::-1]))
    return res.status, {
        "the p-value is a probability": (res.pvalue <= 1) & (res.pvalue > 0) & (res.statistic >= 0),
        "the order of the samples is nothing": np.isclose(res.pvalue, back.pvalue, 1e-3, 1e-9),
    }


def batch(rng: np.random.Generator) -> tuple[str, Any, dict[str, Any]]:
    lopsided = rng.random() < 0.05
    rows, sizes = (
        (2, rng.permutation([5, 100_000])) if lopsided else (50, rng.integers(2, rng.choice([11, 40]), 2))
    )
    names = rng.choice(list(SHAPES), 2) if rng.random() < 0.3 else [rng.choice(list(SHAPES))] * 2
    x, y = (1.0 * SHAPES[name](rng, (rows, n)) for name, n in zip(names, sizes, strict=True))
    if rng.random() < 0.15:
        model: Any = [robel.Location(), robel.Mean(), robel.Quantile(0.5)][rng.integers(3)]
        label, found = "el_ksamp", several([x, y, 1.0 * SHAPES[names[0]](rng, (rows, 8))], model)
    else:
        model, options = draw_model(rng, y)
        label, found = options.get("contrast", "el_2samp"), two_samples(x, y, model, options)
    smoothing = ", fixed bandwidth" * (getattr(model, "bandwidth", 0) not in (0, "auto"))
    return f"{label}, {model.describe()}{smoothing}, {' and '.join(names)}", *found


if __name__ == "__main__":
    sys.exit(run(batch, *map(int, sys.argv[1:])))
