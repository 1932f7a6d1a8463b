"""A real `spanfill serve` on the benchmark's core, and wrk on another."""

import json
import os
import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import NamedTemporaryFile

from benchmarks.speed.bench import Bench

from spanfill.turns import LabelledTurn

CONNECTIONS = 8


def body_of(turn: LabelledTurn) -> dict:
    return {"utterance": turn.utterance, "requested_slots": turn.requested_slots}


def wrk(
    bench: Bench, url: str, bodies: Iterable[dict], *, seconds: int, connections: int = CONNECTIONS
) -> dict[str, float]:
    """Post `bodies` in order, over and over, for some seconds."""
    with NamedTemporaryFile("w") as file:
        file.writelines(json.dumps(body) + "\n" for body in bodies)
        file.flush()
        cores = ",".join(map(str, bench.spare_cores or os.sched_getaffinity(0)))
        script = Path(__file__).with_name("turns.lua")
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "30s", "-s", script]
        printed = subprocess.check_output(
            ["taskset", "-c", cores, "wrk", *options, f"{url}/extract", "--", file.name], text=True
        )
    figures = json.loads(printed.splitlines()[-1])
    if figures.pop("failed") or not figures["requests"]:
        raise RuntimeError(f"Requests failed, so the figures mean nothing:\n{printed}")
    return figures
