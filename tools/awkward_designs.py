"""Run `compare` under every design, and `el_fit`, on awkward frames.

Usage: python -m tools.awkward_designs [cases] [seed]
"""

import sys
from typing import Any

import numpy as np
import pandas as pd

import robel
from tools.awkward import SHAPES, run

DESIGNS: list[dict[str, Any]] = [{}, {"cluster": "site"}, {"weights": "w"}, {"blocks": "auto"}]
MODELS = [robel.Location(), robel.Location(), robel.Mean(), robel.AUC(), robel.Quantile(0.5)]
LOSSES = [robel.Huber(), robel.Huber(), robel.Squared(), robel.Bisquare()]


def analysis(rng: np.random.Generator, frame: pd.DataFrame) -> tuple[str, Any]:
    """A label, and the call to make."""
    if rng.random() < 0.4:
        design, loss = DESIGNS[rng.integers(len(DESIGNS))], LOSSES[rng.integers(len(LOSSES))]
        regression = robel.Regression("y ~ arm + z", loss)
        return f"el_fit, {loss!r}, {design}", lambda: robel.el_fit(frame, regression, **design)
    design = [*DESIGNS, {"covariates": ["z"]}, {"event": "seen"}][rng.integers(len(DESIGNS) + 2)]
    model = robel.Quantile(0.3) if "event" in design else MODELS[rng.integers(len(MODELS))]
    return f"compare, {model.describe()}, {design}", lambda: robel.compare(
        frame, "y", by="arm", model=model, **design
    )


def batch(rng: np.random.Generator) -> tuple[str, Any, dict[str, Any]]:
    shape, n = rng.choice(list(SHAPES)), 2 * int(rng.choice([6, 10, 25, 100]))
    columns = {
        "y": 1.0 * SHAPES[shape](rng, (1, n))[0],
        "z": rng.lognormal(size=n),
        "w": rng.uniform(1, 10, n),
    }
    labels = {"arm": np.repeat(["a", "b"], n // 2), "site": np.arange(n) // 2, "seen": rng.random(n) < 0.8}
    label, call = analysis(rng, pd.DataFrame(columns | labels))
    try:
        res = call()
        (low, high), estimate, p = res.confidence_interval(), res.estimate, res.pvalue
    except ValueError as refusal:
        return label, np.array([str(refusal)], dtype=object), {}
    claims = {
        "the interval holds the estimate": (low <= estimate) & (estimate <= high),
        "the p-value is a probability": (p >= 0) & (p <= 1),
    }
    return (
        f"{label}, {shape}",
        np.array(["ok"], dtype=object),
        {k: np.all(v, keepdims=True) for k, v in claims.items()},
    )


if __name__ == "__main__":
    sys.exit(run(batch, *map(int, sys.argv[1:])))
