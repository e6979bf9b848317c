"""The Monte Carlo engine: the slides' Table 3 in full, and each public function small and large."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np
from scipy import stats

import robel
from robel import study
from tools.bench.case import Case, Peer, python, r

DIRTY = study.contaminated(stats.norm(), stats.norm(10), 0.06)
SKEWED = stats.lognorm(1)


def table3() -> None:
    """Six cells of 10,000 replicates, with the t, EL-mean and EL-Huber intervals."""
    methods = {"t": study.TTest(), "mean": robel.Mean(), "Huber": robel.Location()}
    for mu, n in product((1, 5, 10), (50, 100)):
        y = study.contaminated(stats.norm(), stats.norm(mu), 0.06)
        study.coverage(methods, stats.norm(), y, sizes=n, progress=False)


def scipy_power() -> object:
    def test(x: np.ndarray, y: np.ndarray, axis: int) -> object:
        return stats.ttest_ind(x, y, axis=axis, equal_var=False)

    rng = np.random.default_rng()
    return stats.power(test, (rng.lognormal, rng.normal), (50, 50), significance=0.05)  # type: ignore[arg-type]


def cases() -> Iterator[Case]:
    x, y = stats.norm().rvs(75), DIRTY.rvs(75)
    one_replicate = "EL.Huber(x, y); EL.means(x, y); t.test(x, y)"
    peers = [Peer("20 s", lambda: 20, 1), r("EL", f"{{{one_replicate}}}", times=60_000, x=x, y=y)]
    yield Case(
        "the slides' Table 3 in full", table3, [peers[0], Peer("R EL, from one replicate", peers[1].seconds)]
    )
    for n, replicates in (15, 2000), (50, 10_000), (10_000, 100):
        for function in study.coverage, study.power:
            work = partial(
                function, robel.Location(), SKEWED, DIRTY, sizes=n, replicates=replicates, progress=False
            )
            yield Case(f"study.{function.__name__}, {replicates:,} pairs of {n:,}", work)
    yield Case(
        "study.power of Welch's test, 10,000 pairs of 50",
        partial(study.power, study.TTest(), SKEWED, stats.norm(), sizes=50),
        [python("scipy.stats.power", scipy_power)],
    )
    for method, replicates in (study.Wald(), 2000), (study.Bayes(), 1000), (study.Bootstrap(), 100):
        work = partial(study.coverage, method, SKEWED, sizes=50, replicates=replicates, progress=False)
        yield Case(f"study.coverage of {type(method).__name__}, {replicates:,} samples of 50", work)
    yield Case(
        "study.sample_size", partial(study.sample_size, robel.Location(), study.shifted(DIRTY, 0.5), DIRTY)
    )
    yield Case("study.true_value", partial(study.true_value, robel.Location(), SKEWED, stats.gamma(0.5)))
    yield Case("study.theory", partial(study.theory, SKEWED, prior=stats.norm()))
    for ladder in study.equivalence, study.smoothing_gap, study.wald_gap:
        yield Case(f"study.{ladder.__name__}, 400 replicates at n = 25 to 1,600", partial(ladder, SKEWED))
    yield Case("study.wilks, 2,000 pairs of 50", partial(study.wilks, SKEWED, y=SKEWED, sizes=50))
