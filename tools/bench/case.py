"""What a benchmark case is, and how robel and its peers are timed."""

import shutil
import subprocess
import tempfile
import timeit
import tracemalloc
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import stats

from robel.core.inputs import Floats


def seconds(work: Callable[[], object]) -> float:
    """The best of five timings, each of at least 40 ms; of two, for work that takes over a second."""
    first = timeit.timeit(work, number=1)
    number = max(1, int(0.04 / first))
    return min(first, min(timeit.repeat(work, number=number, repeat=1 if first > 1 else 5)) / number)


def peak_bytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


@dataclass(frozen=True)
class Peer:
    """Another tool doing a case's job. `target` is the least acceptable ratio of its time to robel's."""

    name: str
    seconds: Callable[[], float | None]  # None if the tool is not installed
    target: float | None = None


@dataclass(frozen=True)
class Case:
    name: str
    work: Callable[[], object]
    peers: Sequence[Peer] = ()
    calls: int = 1  # how many times `work` does the job
    measure: Callable[[Callable[[], object]], float] = seconds


def python(name: str, work: Callable[[], object], target: float | None = None, calls: int = 1) -> Peer:
    return Peer(name, lambda: seconds(work) / calls, target)


def yuen(x: Floats, y: Floats, at_most: float | None = None) -> Peer:
    """The unit Y: scipy's trimmed t-test with its interval. robel should take `at_most` so many Y."""

    def work() -> object:
        return stats.ttest_ind(x, y, equal_var=False, trim=0.2).confidence_interval()

    return python("Y", work, at_most and 1 / at_most)


def r(package: str, call: str, target: float | None = None, times: int = 1, **vectors: Floats) -> Peer:
    """An R expression in the given vectors, timed inside R. `times` scales up a job that R would do in a loop."""

    def run() -> float | None:
        if not shutil.which("Rscript"):
            return None
        with tempfile.TemporaryDirectory() as folder:
            for name, values in vectors.items():
                np.savetxt(Path(folder, name), values)
            script = f"""
                if (!suppressMessages(require({package}, quietly = TRUE))) quit()
                for (name in dir()) assign(name, scan(name, quiet = TRUE))
                work <- function() {call}
                once <- function() {{ t <- Sys.time(); work(); as.numeric(Sys.time() - t, units = "secs") }}
                best <- once()
                if (best < 2) best <- min(best, replicate(5, once()))
                cat(best)"""
            command = ["Rscript", "-"]
            text = subprocess.run(
                command, input=script, cwd=folder, capture_output=True, text=True, check=True
            ).stdout
        return times * float(text.split()[-1]) if text.strip() else None

    return Peer(f"R {package}::{call.split('(')[0]}", run, target)
