import os
from pathlib import Path

import httpx
import pytest
from tests.api.directories import add_domain, copy_of_shipped
from tests.servers import PATIENCE, running_server

import spanfill


@pytest.fixture(scope="session")
def with_plugin(pytestconfig):
    """The variables that load tests/api/plugin.py."""
    folders = [pytestconfig.rootpath, Path(spanfill.__file__).parents[1]]
    return {
        "SPANFILL_PLUGINS": "tests.api.plugin",
        "PYTHONPATH": os.pathsep.join(map(str, folders)),
    }


@pytest.fixture(scope="session")
def slow_models(tmp_path_factory):
    """The shipped models, and a domain in which a party size takes 20 ms to read."""
    path = copy_of_shipped(tmp_path_factory.mktemp("slow") / "models")
    add_domain(path, "slow", people={"type": "slow"})
    return path


@pytest.fixture(scope="session")
def server(with_plugin, slow_models):
    """One worker with a short queue, for every test that leaves it as it found it."""
    limits = {"SPANFILL_QUEUE_SIZE": 8, "SPANFILL_BATCH_QUEUE_SIZE": 2, "SPANFILL_BODY_TIMEOUT": 1}
    with running_server("--models", slow_models, env=with_plugin | limits) as running:
        yield running


@pytest.fixture(scope="session")
def client(server):
    with httpx.Client(base_url=server.url, timeout=PATIENCE) as client:
        yield client
