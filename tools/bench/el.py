"""The one- and two-sample tests, from 50 values to ten million."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from statsmodels.emplike.descriptive import DescStatUV

import robel
from robel.core.inputs import Floats
from tools.bench.case import Case, Peer, python, r, yuen

rng = np.random.default_rng()
SHAPES: dict[str, Callable[[Any], Floats]] = {
    "normal": lambda size: rng.normal(size=size),
    "lognormal": lambda size: rng.lognormal(size=size),
    "contaminated": lambda size: rng.normal(size=size) + 10 * (rng.random(size) < 0.06),
    "counts": lambda size: 1.0 * rng.poisson(4, size),
}
HUBER = "EL.Huber(x, y, scaleX = mad(x), scaleY = mad(y))"


def test(*samples: Any, model: Any = robel.Location(), **options: Any) -> object:  # noqa: B008
    run: Any = robel.el_1samp if len(samples) == 1 else robel.el_2samp
    res = run(*samples, model, **options)
    return res.pvalue, res.confidence_interval()


def mean_interval(x: Floats) -> object:
    return robel.el_1samp(x, robel.Mean()).confidence_interval()


def over(pairs: list[tuple[Floats, Floats]]) -> object:
    return [test(x, y) for x, y in pairs]


def two_samples() -> Iterator[Case]:
    # Small samples vary in how hard they are, so their time is the mean over 40 pairs.
    for n, repeats, limit, lead in [
        (50, 40, 3, 20),
        (1000, 40, 3, 150),
        (100_000, 1, 7, 500),
        (10**7, 1, 4.5, 0),
    ]:
        for shape, draw in SHAPES.items():
            pairs = [(draw(n) + 0.2 * (shape != "counts"), draw(n)) for _ in range(repeats)]
            x, y = pairs[0]
            peers = [
                yuen(x, y, limit),
                *([r("EL", HUBER, lead, x=x, y=y)] if lead and shape == "normal" else []),
            ]
            yield Case(f"el_2samp, n = {n:,}, {shape}", partial(over, pairs), peers, calls=repeats)
    for shape, draw in SHAPES.items():
        x, y = draw((50, 10_000)) + 0.2 * (shape != "counts"), draw((50, 10_000))
        loop = [r("EL", HUBER, 400, 10_000, x=x[:, 0], y=y[:, 0])] if shape == "normal" else []
        yield Case(f"el_2samp, 10,000 pairs of 50, {shape}", partial(test, x, y), [yuen(x, y, 20), *loop])
    for n in (50, 100_000):
        x, y = rng.normal(size=(2, n))
        peers = [yuen(x, y), r("EL", "EL.means(x, y)", x=x, y=y)]
        yield Case(f"el_2samp for means, n = {n:,}", partial(test, x, y, model=robel.Mean()), peers)
    x, y = rng.normal(size=(2, 1000))
    counts = tuple(rng.multinomial(10**7, np.full(1000, 1e-3), size=2))
    plain = python("robel on 1,000 rows", partial(test, x, y), 1)
    yield Case(
        "el_2samp, ten million rows as 1,000 counts",
        partial(test, x, y, counts=counts, null=x.mean() - y.mean()),
        [plain],
    )


def far_nulls() -> Iterator[Case]:
    """A clear effect beside none. A summary also holds the published statistic, which needs a global search."""

    def printed(x: Floats, y: Floats) -> object:
        return str(robel.el_2samp(x, y))

    def each(job: Callable[..., object], pairs: Floats, shift: float) -> object:
        return [job(x + shift, y) for x, y in pairs]

    for size, repeats, name in [
        ((50,), 40, "n = 50"),
        ((100_000,), 1, "n = 100,000"),
        ((50, 2000), 1, "2,000 pairs of 50"),
    ]:
        pairs = rng.normal(size=(repeats, 2, *size))
        for job, title, target in (test, "el_2samp", 1 / 2), (printed, "el_2samp's summary", None):
            near = python("the same with no shift", partial(each, job, pairs, 0), target, repeats)
            for shift in (1.5, 5):
                yield Case(
                    f"{title}, {name}, normal, {shift} sd apart",
                    partial(each, job, pairs, shift),
                    [near],
                    repeats,
                )


def one_sample() -> Iterator[Case]:
    for n in (50, 100_000):
        x = rng.lognormal(size=n)
        peers: list[Peer] = [
            python("statsmodels ci_mean", DescStatUV(x).ci_mean, 2),
            r("melt", "confint(el_mean(x, par = 1.65))", x=x),
            r("emplik", "el.test(x, 1.65)", x=x),
        ]
        yield Case(f"el_1samp, the mean's interval alone, n = {n:,}", partial(mean_interval, x), peers)
        yield Case(f"el_1samp, n = {n:,}", partial(test, x, null=1.25))
    yield Case("el_1samp, 10,000 samples of 50", partial(test, rng.normal(size=(50, 10_000))))


def cases() -> Iterator[Case]:
    yield from two_samples()
    yield from far_nulls()
    yield from one_sample()
