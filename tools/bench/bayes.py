"""M-estimates, posteriors and their diagnostics, beside scipy's quad, emcee, statsmodels and R's smoothmest."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import emcee
import numpy as np
import statsmodels.api as sm
from scipy import integrate, stats
from scipy.special import ndtri

import robel
from robel.core.inputs import Floats
from tools.bench.case import Case, Peer, python, r, yuen


def huber(residuals: Floats) -> Any:
    clipped = residuals.clip(-1.35, 1.35)
    return (clipped * (residuals - clipped / 2)).sum(axis=-1)


def by_quad(log_density: Callable[[float], Any], n: int) -> float:
    """The mean of a density near 0 by two calls of quad, given a tight range and kept from underflow."""
    top, reach = log_density(0), 15 / np.sqrt(n)
    options: Any = {"a": -reach, "b": reach, "epsabs": 0, "full_output": True}
    total = integrate.quad(lambda t: np.exp(log_density(t) - top), **options)[0]
    return float(
        integrate.quad(lambda t: (t + reach) * np.exp(log_density(t) - top), **options)[0] / total - reach
    )


def default_by_quad(x: Floats, prior: Any) -> Callable[[], float]:
    """The two integrals of the default posterior. Its scale, smoothing and rate come free."""
    fit, rate = robel.m_estimate(x), robel.posterior(x).rate
    centre, s = fit.estimate, fit.scale
    z, loss = (x - centre) / s, robel.Huber().smoothed(fit.standard_error / s)
    return lambda: (
        centre + s * by_quad(lambda t: prior.logpdf(centre + s * t) - rate * loss.rho(z - t).sum(), len(x))
    )


def plain_by_quad(x: Floats, scale: float | None = None) -> float:
    """Plain Huber with a standard normal prior and this scale or the MAD, with the integrand written out by hand."""
    centre = np.median(x)
    z = (x - centre) / (s := scale or np.median(abs(x - centre)) / ndtri(0.75))
    return float(centre + s * by_quad(lambda t: -huber(z - t) - (centre + s * t) ** 2 / 2, len(x)))


def rlm(y: Floats, X: Floats, **options: Any) -> Any:
    return sm.RLM(y, X).fit(**options).conf_int()


def emcee_seconds(X: Floats, y: Floats) -> float:
    """The time that emcee needs for robel's standard error, scaled from a run that measures its autocorrelation."""
    model = robel.Regression(X, smoothing=0)
    post, scale = robel.posterior(y, model), robel.m_estimate(y, model).scale
    rate, walkers, steps = post.rate, 64, 3000
    sampler = emcee.EnsembleSampler(
        walkers, X.shape[1], lambda b: -rate * huber((y - b @ X.T) / scale), vectorize=True
    )
    began = time.process_time()
    sampler.run_mcmc(post.sample(walkers, rng=0), steps)  # started in equilibrium, so no burn-in is charged
    per_draw = (time.process_time() - began) / (walkers * steps)
    return float(per_draw * sampler.get_autocorr_time(tol=0).max() / (post.numerical_error / 2) ** 2)


def everything(f: Callable[..., Any], *args: Any, **options: Any) -> Callable[[], object]:
    """The result with its interval."""
    return lambda: f(*args, **options).confidence_interval()


def b_estimate(*args: Any, **options: Any) -> Callable[[], object]:
    return lambda: robel.posterior(*args, **options).b_estimate


def locations(rng: np.random.Generator) -> Iterator[Case]:
    cauchy = robel.Location(robel.StudentT(1), scale=1.0, smoothing=0)
    for n, target in ((50, 10), (100_000, 30)):
        x = rng.standard_t(3, n)
        peer = python("scipy quad, on robel's smoothed loss", default_by_quad(x, prior := stats.norm()))
        yield Case(f"B-estimate, n = {n:,}", b_estimate(x, prior=prior), [peer])
        for name, scale in (("MAD", None), ("scale given", 1.0)):
            model = robel.Location(scale=scale or "mad", smoothing=0)
            peer = python("scipy quad, hand-written integrand", partial(plain_by_quad, x, scale), target)
            yield Case(
                f"B-estimate, plain Huber, {name}, n = {n:,}",
                b_estimate(x, model, prior=prior, rate=1),
                [peer],
            )
    x = rng.standard_cauchy(50)
    yield Case(
        "Pitman estimate, Cauchy, n = 50", b_estimate(x, cauchy, rate=1), [r("smoothmest", "pitman(x)", x=x)]
    )
    for size in ((50,), (100_000,), (10_000_000,), (50, 10_000)):
        x, calls = rng.lognormal(size=size), int(np.prod(size[1:]))
        where = f"n = {size[0]:,}" + (f", {calls:,} samples" if calls > 1 else "")
        yield Case(f"m_estimate, {where}", fit := everything(robel.m_estimate, x))
        yield Case(
            f"posterior with interval, {where}",
            everything(robel.posterior, x, prior=stats.norm(1, 2)),
            [python("m_estimate", fit, 1 / 15)] if calls > 1 else [],
        )
        yield Case(
            f"m_estimate, LocationScale, {where}", everything(robel.m_estimate, x, robel.LocationScale())
        )
        if calls == 1:
            yield Case(
                f"posterior, LocationScale, {where}", everything(robel.posterior, x, robel.LocationScale())
            )


def regressions(rng: np.random.Generator) -> Iterator[Case]:
    for n, p in ((200, 5), (200, 20), (100_000, 5)):
        X = np.column_stack([np.ones(n), rng.normal(size=(n, p - 1))])
        y, where = X.sum(axis=1) + rng.standard_t(3, n), f"n = {n:,}, {p} coefficients"
        peer = python("statsmodels RLM, its defaults", partial(rlm, y, X))
        yield Case(f"Huber regression, {where}", everything(robel.m_estimate, y, robel.Regression(X)), [peer])
        peer = python(
            "statsmodels RLM, Proposal 2", partial(rlm, y, X, scale_est=sm.robust.scale.HuberScale())
        )
        yield Case(
            f"plain Huber regression, {where}",
            everything(robel.m_estimate, y, robel.Regression(X, smoothing=0)),
            [peer],
        )
        yield Case(
            f"MM regression, {where}", everything(robel.m_estimate, y, robel.Regression(X, robel.Bisquare()))
        )
        peers = [Peer("emcee, equal error", partial(emcee_seconds, X, y), 50)] if (n, p) == (200, 5) else []
        yield Case(f"regression B-estimate, {where}", b_estimate(y, robel.Regression(X, smoothing=0)), peers)
    model = robel.Objective(
        lambda x, t: np.log(t[1]) + ((x - t[0]) / t[1]) ** 2 / 2, [0, 1], bounds=[(None, None), (0, None)]
    )
    for f in (robel.m_estimate, robel.posterior):
        yield Case(f"{f.__name__}, Objective, n = 200", everything(f, rng.normal(3, 2, 200), model))


def against_r(rng: np.random.Generator) -> Iterator[Case]:
    for n, levels in ((20, 1), (200, 1), (200, 6), (2000, 1), (2000, 6), (20_000, 1), (20_000, 6)):
        X = np.column_stack([np.eye(levels)[rng.integers(levels, size=n)], rng.normal(size=(n, 3))])
        y, where = X.sum(axis=1) + rng.standard_t(3, n), f"n = {n:,}, 3 slopes" + ", a factor" * (levels > 1)
        call, data = "(y ~ matrix(X, length(y)) - 1) |> summary()", {"y": y, "X": X.T.ravel()}
        for name, loss, peer in (
            ("MM", robel.Bisquare(), r("robustbase", "lmrob" + call, 2, 1, **data)),
            ("Huber", robel.Huber(), r("MASS", "rlm" + call, 3 if n >= 2000 else None, 1, **data)),
        ):
            work = everything(robel.m_estimate, y, robel.Regression(X, loss))
            yield Case(f"{name} regression, {where}", work, [peer])


def influences(rng: np.random.Generator) -> Iterator[Case]:
    X = np.column_stack([np.ones(4000), rng.normal(size=(4000, 4))])
    y = X.sum(axis=1) + rng.standard_t(3, 4000)
    for name, x, model in (
        ("location", rng.lognormal(size=1250), None),
        ("location", rng.lognormal(size=5000), None),
        ("location and scale", rng.lognormal(size=5000), robel.LocationScale()),
        ("regression", y[:1000], robel.Regression(X[:1000])),
        ("regression", y, robel.Regression(X)),
        ("regression by MM", y[:1000], robel.Regression(X[:1000], robel.Bisquare())),
        ("logistic regression", 1.0 * (y[:1000] > 1), robel.GLM(X[:1000], "binomial")),
    ):
        peer = python("m_estimate", partial(robel.m_estimate, x, model), 1 / 100)
        yield Case(f"influence of a {name}, n = {len(x):,}", partial(robel.influence, x, model), [peer])


def cases() -> Iterator[Case]:
    rng = np.random.default_rng(0)
    yield from locations(rng)
    yield from regressions(rng)
    yield from against_r(rng)
    yield from influences(rng)
    x, y = rng.lognormal(size=(2, 50))
    for f in (robel.sensitivity_curve, robel.influence, robel.breakdown):
        yield Case(f"{f.__name__}, n = 50", partial(f, x))
    yield Case("sensitivity to k, n = 50", partial(robel.sensitivity, x, vary="k"))
    yield Case("population_correction", partial(robel.population_correction, stats.expon()))
    yield Case(
        "posterior of an EL difference with its interval, n = 50",
        lambda: robel.el_2samp(x, y).posterior().confidence_interval(),
        [yuen(x, y, 30)],
    )
