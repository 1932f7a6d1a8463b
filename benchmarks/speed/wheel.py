"""F1 over HTTP, from a `spanfill serve` installed from a wheel."""

import subprocess
import sys
from tempfile import TemporaryDirectory

import httpx
from benchmarks.speed.bench import ROOT, Bench
from benchmarks.speed.serving import body_of
from tests.servers import running_server

from spanfill.turns import Span


def measure(bench: Bench) -> dict:
    with TemporaryDirectory() as site:
        # pip builds the wheel and installs it. The dependencies are those of this environment.
        install = ["install", "--quiet", "--no-deps", "--no-compile", "--target", site, ROOT]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True, stdout=sys.stderr)
        env = {"PYTHONPATH": site}
        where = "from spanfill.model import shipped_models; print(shipped_models())"
        models = subprocess.check_output([sys.executable, "-c", where], env=env, text=True)
        if not models.startswith(site):
            raise RuntimeError(f"The server would load {models.strip()}, not the wheel's models.")

        with (
            running_server("--workers", "1", env=env) as server,
            httpx.Client(base_url=server.url, timeout=30, trust_env=False) as client,
        ):
            answers = [
                client.post("/extract", json=body_of(turn)).raise_for_status().json()["slots"]
                for turn in bench.turns
            ]
    spans = [{name: Span(s["start"], s["end"]) for name, s in slots.items()} for slots in answers]
    return {"turns": len(spans), "f1": bench.f1(spans)}
