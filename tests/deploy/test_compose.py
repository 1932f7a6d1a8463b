import json
from pathlib import Path

import pytest
from tests.deploy.programs import ROOT, outside_environment, program, run

from spanfill.api.settings import Settings


def compose(**variables):
    command = (program("docker-compose"), "--env-file", "/dev/null", "config", "--format", "json")
    return json.loads(run(*command, cwd=ROOT, env=outside_environment() | variables))


def test_every_mounted_file_exists():
    sources = [
        Path(volume["source"])
        for service in compose()["services"].values()
        for volume in service.get("volumes", [])
        if volume["type"] == "bind"
    ]
    assert sources
    assert [source for source in sources if not source.exists()] == []


def test_only_loopback_is_published_and_replicas_hold_no_port():
    services = compose()["services"]
    assert "ports" not in services.pop("spanfill")
    assert {port["host_ip"] for s in services.values() for port in s["ports"]} == {"127.0.0.1"}


def test_prometheus_gets_the_key_of_the_service():
    config = compose(SPANFILL_API_KEY="a-key")
    assert config["services"]["spanfill"]["environment"]["SPANFILL_API_KEY"] == "a-key"
    assert config["configs"]["api-key"]["content"] == "a-key"


@pytest.mark.parametrize("zone", ["", "Europe/London"])
def test_the_service_understands_its_environment(zone, monkeypatch):
    environment = compose(SPANFILL_TIMEZONE=zone)["services"]["spanfill"]["environment"]
    for name, value in environment.items():
        assert name.removeprefix("SPANFILL_").lower() in Settings.model_fields
        monkeypatch.setenv(name, value)
    assert (Settings().timezone, Settings().api_key) == (zone or None, None)
