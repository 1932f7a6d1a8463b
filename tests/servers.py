"""A real `spanfill serve` on a free loopback port."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil
from prometheus_client.parser import text_string_to_metric_families

SPANFILL = [sys.executable, "-c", "from spanfill.cli import main; main()"]
PATIENCE = 90  # seconds; nothing waits this long unless it is failing or the machine is very busy


def environment(extra=None):
    """This process's variables without its SPANFILL_* settings, and then `extra`."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("SPANFILL_")}
    return inherited | {name: str(value) for name, value in (extra or {}).items()}


def wait_for(condition, what):
    """The first true result of `condition`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


@contextmanager
def suspended(pid):
    """Keep a worker stopped while the block runs."""
    worker = psutil.Process(pid)
    worker.suspend()
    try:
        wait_for(lambda: worker.status() == psutil.STATUS_STOPPED, "the worker to stop")
        yield
    finally:
        with suppress(psutil.NoSuchProcess):
            worker.resume()


@dataclass
class Server:
    process: subprocess.Popen  # the supervisor
    log_path: Path
    url: str = ""
    workers: tuple[int, ...] = ()  # the process ids of those that it started with

    @property
    def address(self):
        url = httpx.URL(self.url)
        return url.host, url.port

    def events(self, name):
        """The log's lines for one event."""
        *lines, _unfinished = self.log_path.read_text().split("\n")
        parsed = (json.loads(line) for line in lines if line.startswith("{"))
        return [line for line in parsed if line["event"] == name]

    def samples(self):
        """All samples of one scrape."""
        with httpx.Client(verify=False) as client:  # plain HTTP, so loading certificates is waste
            response = client.get(f"{self.url}/metrics", timeout=PATIENCE).raise_for_status()
        return [
            s for family in text_string_to_metric_families(response.text) for s in family.samples
        ]

    def metric(self, name, **labels):
        """The sum of a metric's series that have these labels."""
        samples = self.samples()
        return sum(
            s.value for s in samples if s.name == name and labels.items() <= s.labels.items()
        )


@contextmanager
def running_server(*args, env=None):
    """Start `spanfill serve ARGS`, with one worker unless told otherwise, and wait until ready."""
    with tempfile.TemporaryDirectory() as folder:
        log_path = Path(folder, "log")
        defaults = {"SPANFILL_LISTEN_PORT": 0, "SPANFILL_WORKERS": 1, "TMPDIR": folder}
        with log_path.open("ab") as log:
            process = subprocess.Popen(
                [*SPANFILL, "serve", *map(str, args)],
                env=environment(defaults | (env or {})),
                stderr=log,
                start_new_session=True,
            )
        server = Server(process, log_path)

        def ready():
            assert process.poll() is None, f"the server ended:\n{log_path.read_text()}"
            return server.events("ready")

        try:
            [event] = wait_for(ready, "the server to start")
            server.url, server.workers = event["url"], tuple(event["workers"])
            yield server
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)  # whatever it left in its own session
