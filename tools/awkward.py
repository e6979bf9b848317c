"""Run robel on many awkward cases. Each must give a coherent answer or name the cause.

Usage: python -m tools.awkward [cases] [seed]
"""

import sys
import time
import warnings
from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np
from tqdm import tqdm

import robel
from robel.core.inputs import Floats

Draw = Callable[[np.random.Generator, tuple[int, int]], Any]
SHAPES: dict[str, Draw] = {
    "normal": lambda rng, s: rng.normal(size=s),
    "skewed": lambda rng, s: rng.lognormal(0, 3, s),
    "ties": lambda rng, s: rng.integers(3, size=s),
    "zero inflation": lambda rng, s: rng.exponential(size=s) * (rng.random(s) < 0.4),
    "clusters": lambda rng, s: 50 * rng.integers(3, size=s) + rng.normal(0, 1e-3, s),
    "offset": lambda rng, s: 1e9 + rng.normal(size=s).round(2),
    "outliers": lambda rng, s: rng.normal(size=s) + rng.choice([0, -1e6, 1e12], s, p=[0.8, 0.1, 0.1]),
    "extremes": lambda rng, s: rng.normal(size=s) + rng.choice([0, -1e300, 1e300], s, p=[0.9, 0.05, 0.05]),
    "tiny units": lambda rng, s: 1e-150 * rng.standard_cauchy(s),
}
MODELS = [
    *[robel.Location()] * 6,
    *[robel.Mean()] * 3,
    robel.Location(scale="mad", smoothing=0),
    robel.Location(robel.Absolute()),
    robel.Location(robel.Bisquare()),
]


def pick(rng: np.random.Generator, options: list[Any]) -> Any:
    return options[rng.integers(len(options))]


def named(error: Exception) -> bool:
    """Is this a refusal of robel's own, in a sentence?"""
    return type(error) is ValueError and len(str(error).split()) > 7 and "broadcast" not in str(error)


def two_samples(x: Floats, y: Floats, model: Any, calibration: Any) -> tuple[Any, dict[str, Any]]:
    def test(a: Floats, b: Floats, null: Any = 0) -> Any:
        return robel.el_2samp(a, b, model, null=np.nan_to_num(null), calibration=calibration, axis=1)

    res = test(x, y)
    low, high = res.confidence_interval()
    # A redescending profile can jump, so an end need only separate the rejected nulls from the others.
    hair = np.nan_to_num(1e-5 * (high - low) + 1e-14 * (abs(low) + abs(high)), posinf=0)
    inside, outside = test(x, y, np.maximum(high - hair, res.estimate)).pvalue, test(x, y, high + hair).pvalue
    return res.status, {
        "the interval holds the estimate": (low <= res.estimate)
        & (res.estimate <= high)
        & np.isfinite(high - low),
        "the p-value is a probability": (res.pvalue <= 1) & (res.pvalue >= (calibration == "auto") * 1e-308),
        "the interval's end is where p = 0.05": (inside >= 0.05 - 1e-6) & (outside <= 0.05 + 1e-6),
        "swapping the samples keeps the p-value": np.isclose(test(y, x).pvalue, res.pvalue, 1e-4, 1e-9),
        "the weights add to 1": np.isinf(res.statistic)
        | (np.ptp(x, axis=1) == 0)
        | np.isclose(res.weights[0].sum(axis=1), 1, 1e-6),
    }


def one_sample(x: Floats, model: Any) -> tuple[Any, dict[str, Any]]:
    fit, res = robel.m_estimate(x, model, axis=1), robel.el_1samp(x, model, axis=1)
    low, high = res.confidence_interval()
    return res.status, {
        "m_estimate and el_1samp agree": abs(fit.estimate - res.estimate) <= 1e-6 * fit.standard_error,
        "the interval holds the estimate": (low <= res.estimate)
        & (res.estimate <= high)
        & np.isfinite(high - low),
        "the p-value is a probability": (res.pvalue > 0) & (res.pvalue <= 1),
    }


def posterior(x: Floats, model: Any) -> tuple[Any, dict[str, Any]]:
    post, mirrored = robel.posterior(x, model, axis=1), robel.posterior(-x, model, axis=1)
    low, high = post.confidence_interval()
    slack = 1e-5 * post.sd + 1e-15 * abs(post.b_estimate)
    return post.status, {
        "the posterior is finite": np.isfinite(post.b_estimate + post.mpl_estimate + post.sd + high - low),
        "mirroring the data mirrors B": abs(post.b_estimate + mirrored.b_estimate) <= slack,
    }


def batch(rng: np.random.Generator) -> tuple[str, Any, dict[str, Any]]:
    lopsided = rng.random() < 0.1
    rows, sizes = (2, (5, 100_000)) if lopsided else (100, tuple(rng.integers(2, 11, 2)))
    names = rng.choice(list(SHAPES), 2) if rng.random() < 0.3 else [rng.choice(list(SHAPES))] * 2
    x, y = (1.0 * SHAPES[name](rng, (rows, n)) for name, n in zip(names, sizes, strict=True))
    model, kind = MODELS[rng.integers(len(MODELS))], rng.random()
    if kind < 0.6:
        status, checks = two_samples(x, y, model, rng.choice(["auto", "auto", "chi2"]))
    else:
        status, checks = one_sample(y, model) if kind < 0.8 or model.loss.bounded else posterior(y, model)
    return f"{model.describe()}, {' and '.join(names)}", status, checks


def run(batch: Callable[..., Any], cases: int = 100_000, seed: int = 0) -> int:
    warnings.simplefilter("error")
    warnings.simplefilter("ignore", robel.DegenerateWarning)
    rng, slowest = np.random.default_rng(seed), (0.0, "")
    outcomes: Counter[str] = Counter()
    faults: Counter[str] = Counter()
    with tqdm(total=cases, disable=None) as progress:
        while cases > 0:
            start = time.process_time()
            label, status, checks = batch(rng)
            slowest = max(slowest, (time.process_time() - start, label))
            outcomes.update(cause[:70] for cause in status.flat)
            if lost := sum("not converge" in cause for cause in status.flat):
                faults[f"the solver converges: {label}"] += lost
            for claim, holds in checks.items():
                if broken := int((~holds & (status == "ok")).sum()):
                    faults[f"{claim}: {label}"] += broken
            progress.update(len(status))
            cases -= len(status)
    print(*(f"{count:8,}  {cause}" for cause, count in outcomes.most_common()), sep="\n")
    print(f"{faults.total():,} faults; the slowest batch took {slowest[0]:.1f} s ({slowest[1]})")
    print(*(f"{count:8,}  {claim}" for claim, count in faults.most_common()), sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(run(batch, *map(int, sys.argv[1:])))
