"""Each model and design through each interface, at ten times the size, and on real data."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import polars as pl

import robel
from tools.bench.case import Case, Peer, peak_bytes, python, yuen
from tools.bench.designs import answers
from tools.bench.el import test
from tools.bench.explore import PLAIN, move

CORPUS = Path("../shared/corpus/pairs.npz")
MODELS: dict[str, Any] = {
    "Huber": robel.Location(),
    "bisquare": robel.Location(robel.Bisquare()),
    "mean": robel.Mean(),
    "trimmed mean": robel.TrimmedMean(),
    "median": robel.Quantile(0.5),
}
OF_TWO: dict[str, Any] = {"AUC": robel.AUC(), "ROC": robel.ROC(), "Q-Q": robel.QQ([1, 2, 3])}
DESIGNS = {"cluster": "site", "weights": "weight", "covariates": "age"}
JOBS: dict[str, dict[str, Any]] = {
    **{name: {"model": model} for name, model in (MODELS | OF_TWO).items()},
    **{f"Huber with {option}": {option: column} for option, column in DESIGNS.items()},
    "Huber with blocks": {"blocks": "auto"},
    "censored median": {"model": robel.Quantile(0.5), "event": "seen"},
}
rng = np.random.default_rng()


def trial(n: int, groups: int = 2, apart: float = 0, step: float = 1e-12) -> dict[str, Any]:
    """The columns of a long frame: skewed values, in these steps, whose groups are so many sd apart."""
    size, arm = groups * n, np.repeat(np.arange(groups), n)
    return {
        "value": step * np.ceil((rng.gamma(2, size=size) + apart * 2**0.5 * arm) / step),
        "arm": np.char.add("arm ", arm.astype(str)),
        "site": rng.integers(n // 5, size=size),
        "weight": rng.uniform(1, 5, size),
        "age": rng.normal(size=size),
        "seen": rng.random(size) < 0.8,
    }


def on_arrays(columns: dict[str, Any], options: dict[str, Any], values: Any = None) -> object:
    halves = {key: np.split(columns[v], 2) if v in list(columns) else v for key, v in options.items()}
    return test(*np.split(columns["value"] if values is None else values, 2), **halves)


def on_frame(frame: Any, options: dict[str, Any], pairwise: bool = False) -> object:
    result = robel.compare(frame, "value", by="arm", **options)
    return answers(result.pairwise() if pairwise else result)


def interfaces() -> Iterator[Case]:
    """The peers of one call are the other ways in, each for one comparison."""
    columns, batch, groups = trial(80), rng.gamma(2, size=(160, 200)), pd.DataFrame(trial(80, 8))
    for name, options in JOBS.items():
        peers = [
            python("compare, pandas", partial(on_frame, pd.DataFrame(columns), options)),
            python("compare, polars", partial(on_frame, pl.DataFrame(columns), options)),
            python("each of a batch of 200", partial(on_arrays, columns, options, batch), calls=200),
        ]
        if name not in OF_TWO:
            peers.append(python("each of pairwise's 28", partial(on_frame, groups, options, True), calls=28))
        yield Case(f"{name}, n = 80", partial(on_arrays, columns, options), peers)
    for n in (80, 8000):
        explorer = robel.explore.your_data(pd.DataFrame(trial(n))).set(value="value", by="arm")
        yield move(
            f"your_data: estimand, n = {n:,}", explorer, "estimand", ["median", "Huber location"], PLAIN
        )


def growth() -> Iterator[Case]:
    """Ten times the rows should take at most 15 times the time and 12 times the memory."""
    kinds: dict[str, dict[str, Any]] = {"": {}, ", tied": {"step": 0.25}, ", 2 sd apart": {"apart": 2}}
    frames = {kind: [pd.DataFrame(trial(n, **how)) for n in (5000, 50_000)] for kind, how in kinds.items()}
    for name, options in JOBS.items():
        for kind, pair in frames.items():
            small, large = (partial(on_frame, frame, options) for frame in pair)
            yield Case(f"{name}, n = 50,000{kind}", large, [python("a tenth of the rows", small, 1 / 15)])
        small, large = (partial(on_frame, frame, options) for frame in frames[""])
        tenth = Peer("a tenth of the rows", partial(peak_bytes, small), 1 / 12)
        yield Case(f"peak bytes of {name}, n = 50,000", large, [tenth], measure=peak_bytes)


def corpus() -> Iterator[Case]:
    """The mean over every eighth of the real comparisons."""
    file = np.load(CORPUS)
    samples = np.split(file["values"], np.cumsum(file["sizes"])[:-1])
    pairs = list(zip(samples[::16], samples[1::16], strict=True))

    def over(model: Any) -> None:
        for x, y in pairs:
            with suppress(ValueError):  # a refusal is an answer too
                test(x, y, model=model)

    unit = yuen(*rng.normal(size=(2, 100)))  # Y is the same for any samples as small as these
    for name, model in (MODELS | {"AUC": robel.AUC(), "ROC": robel.ROC()}).items():
        yield Case(f"{name}, {len(pairs)} real comparisons", partial(over, model), [unit], len(pairs))


def cases() -> Iterator[Case]:
    yield from interfaces()
    yield from growth()
    if CORPUS.exists():
        yield from corpus()
