"""One worker's rate under wrk, against the rate of the same turns in process."""

import gc
from itertools import cycle
from time import perf_counter, sleep

from benchmarks.speed.bench import Bench
from benchmarks.speed.measure import resident_mb
from benchmarks.speed.serving import CONNECTIONS, body_of, wrk
from benchmarks.speed.systems import Spanfill
from tests.servers import running_server


def measure(bench: Bench) -> dict:
    system = Spanfill(bench.extractor)
    rounds = bench.size(8, 1)
    served = served_seconds = local_seconds = 0
    gc.freeze()  # as the worker does; what other sections loaded would slow the turns in process
    with running_server("--workers", "1") as server:
        for i in range(rounds):
            start = i * len(bench.turns) // rounds
            turns = bench.turns[start:] + bench.turns[:start]
            load = wrk(bench, server.url, map(body_of, turns), seconds=2)
            served += load["requests"]
            served_seconds += load["seconds"]

            sleep(0.1)  # the worker, on this core, finishes what wrk left
            began = perf_counter()
            for _, turn in zip(range(load["requests"]), cycle(turns)):
                system.run(turn)
            local_seconds += perf_counter() - began
        alone = wrk(bench, server.url, map(body_of, bench.turns), seconds=2, connections=1)
        return {
            "connections": CONNECTIONS,
            "http_per_second": served / served_seconds,
            "in_process_per_second": served / local_seconds,
            "p50_ms": alone["p50_ms"],
            "p99_ms": alone["p99_ms"],
            "worker_mb": resident_mb(server.workers[0]),
            "supervisor_mb": resident_mb(server.process.pid),
        }
