"""A worker's memory over 200,000 requests that do not repeat."""

import random
import re
import sys
from collections.abc import Iterator
from datetime import datetime, timedelta

from benchmarks.speed.bench import Bench
from benchmarks.speed.measure import resident_mb
from benchmarks.speed.serving import body_of, wrk
from tests.servers import running_server

from spanfill.turns import MAX_UTTERANCE_CHARS

_ZONES = ("Europe/London", "America/New_York", "Asia/Kolkata", "Australia/Sydney", "UTC")
_MAX_LEGS = 500


def measure(bench: Bench) -> dict:
    wanted, rng = bench.size(200_000, 300), random.Random(0)
    with running_server("--workers", "1") as server:
        worker, sent = server.workers[0], 0
        samples = [{"requests": 0, "worker_mb": resident_mb(worker)}]
        for _ in range(_MAX_LEGS):
            bodies = _varied(bench, rng, bench.size(20_000, 500))
            sent += wrk(bench, server.url, bodies, seconds=bench.size(15, 2))["requests"]
            samples.append({"requests": sent, "worker_mb": resident_mb(worker)})
            print(f"  {sent:,} requests, {samples[-1]['worker_mb']:.1f} MB", file=sys.stderr)
            if sent >= wanted:
                return {"samples": samples}
    raise RuntimeError(f"Only {sent:,} requests were answered in {_MAX_LEGS} runs of wrk.")


def _varied(bench: Bench, rng: random.Random, count: int) -> Iterator[dict]:
    """Test turns with new digits, clocks and a made-up word, so that any cache keeps filling."""
    for turn in rng.choices(bench.turns, k=count):
        text = re.sub(r"\d", lambda _: str(rng.randrange(10)), turn.utterance)
        text += " " + "".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=4))
        if rng.random() < 0.001:
            text = " ".join(other.utterance for other in rng.choices(bench.turns, k=100))
        clock = datetime(2025, 1, 1) + timedelta(seconds=rng.randrange(10**8))
        yield body_of(turn) | {
            "utterance": text[:MAX_UTTERANCE_CHARS],
            "reference_time": clock.isoformat(),
            "timezone": rng.choice(_ZONES),
        }
