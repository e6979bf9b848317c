"""Time robel beside its peers, and store the table that the speed note shows.

Usage: python -m tools.bench [group ...]    With groups named, only their rows are replaced.
"""

import csv
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import numpy as np

from tools.bench.case import peak_bytes
from tools.bench.el import test

GROUPS = [
    "el",
    "curves",
    "designs",
    "censoring",
    "bayes",
    "models",
    "awkward",
    "study",
    "explore",
    "interfaces",
    "cores",
    "footprint",
]
COLUMNS = ["group", "case", "robel", "peer", "theirs", "target"]
STORE = Path("nbs/notes/results/speed.csv")
Row = list[str | float | None]


def import_time(module: str) -> float:
    code = f"from time import perf_counter as now; start = now(); import {module}; print(now() - start)"
    with tempfile.TemporaryDirectory() as cache:  # compiled once, as an installed package is
        env = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        return min(float(subprocess.check_output([sys.executable, "-c", code], env=env)) for _ in range(10))


def footprint() -> Iterator[Row]:
    yield [
        "import robel",
        import_time("robel"),
        "import scipy.special + 50 ms",
        import_time("scipy.special") + 0.05,
        1,
    ]
    x, y = np.random.default_rng().normal(size=(2, 10**7))
    peak = peak_bytes(lambda: test(x, y))
    yield ["peak bytes of el_2samp, n = 10,000,000", peak, "4 times the input", 4 * (x.nbytes + y.nbytes), 1]


def timings(group: str) -> Iterator[Row]:
    for case in import_module(f"tools.bench.{group}").cases():
        ours = case.measure(case.work) / case.calls
        yield from [[case.name, ours, p.name, p.seconds(), p.target] for p in case.peers] or [
            [case.name, ours, "", None, None]
        ]


def verdict(ours: float, peer: str, theirs: float | None, target: float | None) -> str:
    if not theirs:
        return peer and f"{peer}: skipped, not installed"
    ratio = f"{ours / theirs:.3g} Y" if peer == "Y" else f"{theirs / ours:.3g} × {peer}"
    return ratio + ("  MISSED" if target and theirs / ours < target else "")


def main(groups: list[str]) -> None:
    old = list(csv.reader(STORE.read_text(encoding="utf-8").splitlines()))[1:] if groups != GROUPS else []
    rows: list[list[str]] = [row for row in old if row[0] not in groups]
    for group in groups:
        for row in footprint() if group == "footprint" else timings(group):
            print(f"{row[0]:<62}{row[1]:>10.3g}  {verdict(*row[1:])}", flush=True)  # type: ignore[arg-type]
            rows.append([group, *(v if isinstance(v, str) else "" if v is None else f"{v:.4g}" for v in row)])
    with STORE.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(
            [COLUMNS, *sorted(rows, key=lambda row: GROUPS.index(row[0]))]
        )


if __name__ == "__main__":
    main(sys.argv[1:] or GROUPS)
