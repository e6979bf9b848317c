"""Censored times, beside the same call on complete data and R's survival."""

from collections.abc import Iterator
from functools import partial

import numpy as np

import robel
from tools.bench.case import Case, python, r
from tools.bench.el import test

CURVES = "survfit(Surv(time, seen) ~ arm)"
PEERS = {
    robel.RestrictedMean(1): f"summary({CURVES}, rmean = 1)",
    robel.CDF(0.7): f"summary({CURVES}, times = 0.7)",
    robel.Quantile(0.5): f"quantile({CURVES}, 0.5)",
}


def cases() -> Iterator[Case]:
    rng = np.random.default_rng(0)
    for n in (50, 1000, 100_000):
        times, ends = rng.exponential([[1.05], [1.0]], (2, n)), rng.exponential(1.5, (2, n))
        x, event = np.minimum(times, ends), times <= ends
        columns = {"time": x.ravel(), "seen": 1.0 * event.ravel(), "arm": np.repeat([0.0, 1], n)}
        for model, call in PEERS.items():
            plain = partial(test, x[0], x[1], model=model)
            yield Case(
                f"el_2samp for {type(model).__name__}, 40% censored, n = {n:,}",
                partial(plain, event=event),
                [python("the call without event", plain, 1 / 5), r("survival", call, None, 1, **columns)],
            )
