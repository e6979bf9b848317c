"""How long each explorer takes to answer a control, from the new value to the PNG and the text."""

from collections.abc import Iterator, Sequence
from itertools import cycle

import numpy as np

from robel import explore
from tools.bench.case import Case, Peer

PLAIN, SIMULATED = 0.2, 1.0


def move(
    name: str, explorer: explore.Explorer, control: str, values: Sequence[object], budget: float
) -> Case:
    """Each call moves `control` on to the next of `values`."""
    upcoming = cycle(values)

    def work() -> None:
        if problem := explorer.set(**{control: next(upcoming)}).problem:
            raise RuntimeError(problem)

    return Case(f"redraw {name}", work, [Peer("budget", lambda: budget, target=1)])


def cases() -> Iterator[Case]:
    x, y = np.random.default_rng(0).lognormal(size=(2, 10_000))
    yield move("smoothing: n", explore.smoothing(), "n", [5, 50], PLAIN)
    yield move("two_sample: drag", explore.two_sample(), "drag", [5, 15], PLAIN)
    yield move("two_sample: k", explore.two_sample(), "k", [1, 2], PLAIN)
    yield move("two_sample: drag, n = 10,000", explore.two_sample(x, y), "drag", [5, 15], PLAIN)
    yield move("equivalence: n", explore.equivalence(), "n", [10, 800], PLAIN)
    yield move("equivalence: seed", explore.equivalence(), "seed", [1, 2], SIMULATED)
    smoothed = explore.equivalence().set(loss="Huber", smoothing=1, scale="auto")
    yield move("equivalence: seed, smoothed Huber", smoothed, "seed", [1, 2], SIMULATED)
    yield move("wilks: n", explore.wilks(), "n", [10, 200], PLAIN)
    yield move("wilks: skew", explore.wilks(), "skew", [0.5, 0], SIMULATED)
    yield move("curves: shift, four bootstrap bands", explore.curves(), "shift", [-1, 0.5], SIMULATED)
    yield move("curves: shift, n = 1,000", explore.curves(x[:1000], y[:1000]), "shift", [-1, 0.5], SIMULATED)
    yield move("regression: the point", explore.regression(), "y", [-10, 10], PLAIN)
    yield move("regression: the point, n = 500", explore.regression().set(n=500), "y", [-10, 10], PLAIN)
    yield move("regression: the point, MM", explore.regression().set(line="MM"), "y", [-10, 10], PLAIN)
    yield move("your_data: estimand", explore.your_data(), "estimand", ["mean", "Huber location"], PLAIN)
