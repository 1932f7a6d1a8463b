import socket

import pytest
from tests.servers import running_server


@pytest.fixture(scope="session")
def examples(pytestconfig):
    return pytestconfig.rootpath / "examples"


@pytest.fixture(scope="session")
def api_key():
    return "open-sesame"


@pytest.fixture(scope="session")
def keyed_server(api_key):
    with running_server(env={"SPANFILL_API_KEY": api_key}) as server:
        yield server


@pytest.fixture
def dead_url():
    """A port that this test holds, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"
