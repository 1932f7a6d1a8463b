"""`spanfill train` on 64 turns, from start to exit, against BERT-base's forward pass."""

import subprocess
import sys
from statistics import fmean
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.speed.bench import ROOT, Bench
from benchmarks.speed.measure import interleave
from benchmarks.speed.peers import bert
from tests.servers import SPANFILL, environment


def measure(bench: Bench) -> dict:
    baseline = {"bert": bert.TorchBert(bench.cached("bert", bert.export))}
    turns = bench.turns[: bench.size(150, 5)]
    domain, data = ROOT / "domains/restaurants.yaml", bench.data / "restaurants-8k/train_7.json"

    # pip compiles what it installs. Where nothing has, do so before the clock starts.
    env = environment({"PYTHONDONTWRITEBYTECODE": ""})
    imports = "import spanfill.cli, spanfill.training.train, torch._dynamo"
    subprocess.run([sys.executable, "-c", imports], check=True, env=env)

    before = interleave(baseline, turns)
    with TemporaryDirectory() as models:
        command = [*SPANFILL, "train", domain, "--data", data, "--models", models, "--all"]
        began = perf_counter()
        subprocess.run(command, check=True, stdout=sys.stderr, env=env)
        seconds = perf_counter() - began
    after = interleave(baseline, turns)
    return {"seconds": seconds, "bert_ms": fmean(t["bert"]["mean_ms"] for t in (before, after))}
