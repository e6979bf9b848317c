"""Run m_estimate and posterior on many awkward cases. Each must give a coherent answer or name the cause.

Usage: python -m tools.awkward_bayes [cases] [seed]
"""

import re
import sys
import time
import warnings
from collections import Counter
from typing import Any

import numpy as np
from scipy import stats
from tqdm import tqdm

import robel
from robel.core.inputs import Floats
from tools.awkward import SHAPES, named, pick

LOSSES = [*[robel.Huber()] * 4, robel.Absolute(), robel.LogCosh(), robel.StudentT(2), robel.Bisquare()]
ROWS = 25  # in each batch of locations


def draw_case(rng: np.random.Generator) -> tuple[str, Floats, Any, Any]:
    shape, n, loss = pick(rng, list(SHAPES)), pick(rng, [2, 3, 4, 5, 7, 10, 30, 200]), pick(rng, LOSSES)
    x, kind = SHAPES[shape](rng, (n, ROWS)) * 1.0, rng.random()
    unit, centre = 1e-150 if shape == "tiny units" else 1.0, 1e9 * (shape == "offset")
    options = {"scale": pick(rng, ["auto", "auto", "mad", unit]), "smoothing": pick(rng, ["auto", 0])}
    family = pick(rng, [None, None, stats.norm, stats.cauchy, stats.uniform, stats.expon])
    prior = family and family(centre + unit * pick(rng, [0, -3, 100]), unit * pick(rng, [1e-3, 1, 1e3]))
    model: Any = robel.Mean() if kind < 0.1 else robel.Location(loss, **options)
    if kind > 0.9:
        x, model, prior = x[:, 0], robel.LocationScale(), prior and [prior, None]
    elif kind > 0.7:
        p = pick(rng, [1, 2, 3])
        X = np.column_stack(
            [np.ones(n), SHAPES[pick(rng, ["normal", "ties", "skewed", "offset"])](rng, (n, p - 1))]
        )
        x, model = x[:, 0], robel.Regression(X, loss, **options)
        prior = prior and [prior, *[stats.norm(0, 10 * unit)] * (p - 1)]
    return f"{shape}, n = {n}, {model!r}, prior {family and family.name}", x, model, prior


def faults(x: Floats, model: Any, prior: Any, outcomes: Counter[str]) -> list[str]:
    """What is wrong with the answers. Causes of refusal are counted in `outcomes`."""
    fit, post = robel.m_estimate(x, model), robel.posterior(x, model, prior=prior)
    (low, high), status = post.credible_interval(), np.ravel(post.status)
    outcomes.update(re.sub(r"\d[\d.e+-]*", "#", cause)[:70] for cause in status)
    slack = 1e-3 * post.sd + 1e-15 * abs(post.b_estimate)
    checks = {
        "the estimates are finite": np.isfinite([fit.estimate, post.b_estimate, post.mpl_estimate]).all(
            axis=0
        ),
        "the intervals are in order": np.less_equal(*post.confidence_interval()) & (low <= high),
        "Chebyshev's inequality holds": np.maximum(post.b_estimate - low, high - post.b_estimate)
        <= 6.5 * post.sd + slack,
    }
    return [
        name
        for name, holds in checks.items()
        if (~holds.reshape(len(status), -1).all(axis=1) & (status == "ok")).any()
    ]


def main(cases: int = 100_000, seed: int = 0) -> int:
    outcomes: Counter[str] = Counter()
    failures, slowest, index = 0, (0.0, ""), 0
    warnings.simplefilter("error")
    for expected in (robel.DegenerateWarning, robel.AccuracyWarning):
        warnings.simplefilter("ignore", expected)
    with tqdm(total=cases, disable=None) as bar:
        while outcomes.total() < cases:
            name, x, model, prior = draw_case(np.random.default_rng([seed, index := index + 1]))
            began = time.process_time()
            try:
                found = faults(x, model, prior, outcomes)
            except Exception as error:
                outcomes[str(error)[:70]] += x.size // len(x)
                found = [] if named(error) else [repr(error)]
            slowest, failures = (
                max(slowest, (time.process_time() - began, f"{index}: {name}")),
                failures + bool(found),
            )
            if found:
                bar.write(f"case {index}: {name}: {found}")
            bar.update(x.size // len(x))
    for outcome, count in outcomes.most_common():
        print(f"{count:8,}  {outcome}")
    print(f"{failures} failures; the slowest call took {slowest[0]:.1f} s (case {slowest[1]})")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
