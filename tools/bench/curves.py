"""Curves and bands, the other estimands, the bootstrap, and several samples."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from scipy import stats
from statsmodels.emplike.elanova import ANOVA

import robel
from robel.core.inputs import Floats
from tools.bench.case import Case, python, r, yuen
from tools.bench.el import SHAPES, test

GRID = np.linspace(0.05, 0.8, 50)
SMOOTH = 'EL.smooth("roc", x, y, t = t, conf.level = 0.95{})'
BAND = ", simultaneous = TRUE, bootstrap.samples = 300"


def intervals(x: Floats, y: Floats, model: Any) -> object:
    return robel.el_2samp(x, y, model).confidence_interval()


def band(x: Floats, y: Floats, model: Any) -> object:
    return robel.el_2samp(x, y, model).confidence_band(n_resamples=300, rng=0)


def pair(shape: str, size: Any) -> tuple[Floats, Floats]:
    return SHAPES[shape](size) + 0.2 * (shape != "counts"), SHAPES[shape](size)


def curves() -> Iterator[Case]:
    for shape in SHAPES:
        (x, y), roc = pair(shape, 200), robel.ROC(GRID)
        for name, work, limit, lead, option in (
            ("intervals", intervals, 20, 100, ""),
            ("band", band, 400, 50, BAND),
        ):
            peers = [r("EL", SMOOTH.format(option), lead, x=x, y=y, t=GRID)] if shape == "normal" else []
            yield Case(
                f"ROC {name}, n = 200, 50 points, {shape}",
                partial(work, x, y, roc),
                [yuen(x, y, limit), *peers],
            )
    x, y = pair("normal", 200)
    work = partial(intervals, x, y, robel.ROC(GRID, bandwidth=0.3))
    yield Case("ROC intervals, n = 200, 50 points, bandwidth 0.3", work, [yuen(x, y, 20)])
    for n in (200, 100_000):
        x, y = pair("lognormal", n)
        t = np.quantile(y, GRID + 0.1)
        for model in (robel.Quantile(GRID), robel.CDF(t), robel.PP(GRID + 0.1), robel.QQ(t)):
            yield Case(
                f"{type(model).__name__} band, n = {n:,}, 50 points", partial(band, x, y, model), [yuen(x, y)]
            )


def estimands() -> Iterator[Case]:
    models: dict[str, dict[str, Any]] = {
        "a median": {"model": robel.Quantile(0.5)},
        "a trimmed mean": {"model": robel.TrimmedMean()},
        "the AUC": {"model": robel.AUC()},
        "location and scale": {"model": robel.LocationScale()},
        "a ratio": {"contrast": "ratio"},
        "Equation": {"model": robel.Equation(lambda x, t: x - t)},
        "Equations": {"model": robel.Equations(lambda x, t, d: x - t - d, lambda y, t, d: y - t, (1, 0))},
    }
    for size, text in ((50, "n = 50"), (100_000, "n = 100,000"), ((50, 1000), "1,000 pairs of 50")):
        x, y = SHAPES["lognormal"](size), SHAPES["lognormal"](size)
        for name, options in models.items():
            limit = {("a median", 50): 5, ("a median", (50, 1000)): 20}.get((name, size))
            yield Case(f"el_2samp for {name}, {text}", partial(test, x, y, **options), [yuen(x, y, limit)])
    x, y = pair("lognormal", 50)
    peer = partial(stats.bootstrap, (x, y), lambda a, b, axis: a.mean(axis) - b.mean(axis), n_resamples=2000)
    work = partial(test, x, y, calibration="bootstrap", rng=0)
    yield Case("el_2samp by 2,000 resamples, n = 50", work, [yuen(x, y), python("scipy BCa for means", peer)])


def several() -> Iterator[Case]:
    def pvalue(samples: list[Floats], model: Any, **options: Any) -> object:
        return robel.el_ksamp(samples, model, **options).pvalue

    def pairwise(samples: list[Floats]) -> object:
        return robel.el_ksamp(samples).pairwise().confidence_interval()

    for n in (50, 100_000):
        samples = [SHAPES["lognormal"](n) for _ in range(4)]
        peers = [python("statsmodels ANOVA", partial(ANOVA(samples).compute_ANOVA, result_object=True))]
        yield Case(
            f"el_ksamp for 4 means, n = {n:,}",
            partial(pvalue, samples, robel.Mean(), calibration="chi2"),
            peers,
        )
        yield Case(f"el_ksamp, 4 samples, n = {n:,}", partial(pvalue, samples, robel.Location()))
        yield Case(f"el_ksamp's 6 pairs, n = {n:,}", partial(pairwise, samples))
    batch = [SHAPES["lognormal"]((50, 1000)) for _ in range(4)]
    yield Case("el_ksamp, 1,000 sets of 4 samples of 50", partial(pvalue, batch, robel.Location()))


def cases() -> Iterator[Case]:
    yield from curves()
    yield from estimands()
    yield from several()
