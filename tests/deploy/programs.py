"""Running the real programs of a deployment, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from tests.servers import wait_for

ROOT = Path(__file__).resolve().parents[2]
DEPLOY = ROOT / "deploy"


def program(name):
    """The path of a program. Without it the test is skipped."""
    return shutil.which(name) or pytest.skip(f"needs {name}; see scripts/install-programs")


def run(*command, **options):
    """What a command prints, once it has succeeded."""
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


@contextmanager
def started(*command, **options):
    """A running program. Its output is shown if the test fails."""
    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, **options)
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(30)
            process.kill()
            process.wait()
            log.seek(0)
            print(*command, "printed:\n" + log.read()[-3000:])


def fetch(url):
    """The response, or None while nothing listens."""
    with suppress(httpx.TransportError):
        return httpx.get(url, trust_env=False)


def wait_until_ready(url, process):
    def ready():
        assert process.poll() is None, f"{process.args} exited with {process.returncode}"
        return (response := fetch(url)) and response.is_success

    wait_for(ready, url)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def replaced(text, old, new):
    assert old in text
    return text.replace(old, new)


def party_size(url):
    """What a server makes of a turn about two people."""
    turn = {"utterance": "a table for two people tomorrow"}
    response = httpx.post(f"{url}/extract", json=turn, timeout=30, trust_env=False)
    return response.raise_for_status().json()["slots"]["people"]["value"]


def outside_environment():
    """The environment, less what would lead Python or spanfill back to this checkout."""
    hidden = ("PYTHON", "SPANFILL_", "VIRTUAL_ENV")
    return {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
