"""Time and memory, measured the same way for every system."""

import gc
import sys
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from time import perf_counter

import numpy as np
import psutil
from benchmarks.speed.systems import System

from spanfill.turns import LabelledTurn

MB = 1e6
_WARM_UP = LabelledTurn("a table for two on Friday")


def interleave(
    systems: Mapping[str, System], turns: Sequence[LabelledTurn], *, block: int = 20
) -> dict[str, dict[str, float]]:
    """Time each system on each turn. They take turns by blocks, so drift hits all alike."""
    seconds: dict[str, list[float]] = {name: [] for name in systems}
    gc.freeze()  # or one system would pay to scan the objects of the others
    order = deque(systems.items())
    for start in range(0, len(turns), block):
        for name, system in order:
            system.run(system.prepare(_WARM_UP))  # the others have emptied the CPU's caches
            for prepared in [system.prepare(turn) for turn in turns[start : start + block]]:
                began = perf_counter()
                system.run(prepared)
                seconds[name].append(perf_counter() - began)
        order.rotate(-1)  # the first to see a turn warms the caches for systems that share its code
    gc.unfreeze()
    return {
        name: {
            "mean_ms": 1000 * float(np.mean(times)),
            "p50_ms": 1000 * float(np.percentile(times, 50)),
            "p99_ms": 1000 * float(np.percentile(times, 99)),
        }
        for name, times in seconds.items()
    }


def memory_mb(
    load: Callable[[Path], System],
    folder: Path,
    turns: Sequence[LabelledTurn],
    *,
    needs_torch: bool = False,
) -> float:
    """The resident memory of a new process that has loaded one system and run `turns`."""
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        return fresh.submit(_memory_here, load, folder, turns, needs_torch).result()


def resident_mb(pid: int | None = None) -> float:
    return psutil.Process(pid).memory_info().rss / MB


def _memory_here(
    load: Callable[[Path], System], folder: Path, turns: Sequence[LabelledTurn], needs_torch: bool
) -> float:
    if not needs_torch:
        # spaCy imports PyTorch wherever it is installed, which would count against it.
        sys.modules["torch"] = None
    system = load(folder)
    for turn in turns:
        system.run(system.prepare(turn))
    return resident_mb()
