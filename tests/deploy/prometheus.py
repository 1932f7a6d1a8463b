"""A real Prometheus with the shipped configuration and rules."""

import shutil
from contextlib import contextmanager

import httpx
import yaml
from tests.deploy.programs import DEPLOY, free_port, program, started, wait_until_ready


def shipped_config():
    """The shipped configuration, at a test's pace."""
    config = yaml.safe_load((DEPLOY / "prometheus/prometheus.yml").read_text())
    config["global"] = {"scrape_interval": "1s", "evaluation_interval": "1s"}
    config["scrape_configs"][0]["dns_sd_configs"][0]["refresh_interval"] = "1s"
    return config


class Prometheus:
    def __init__(self, url):
        self.url = url

    def get(self, path, **parameters):
        response = httpx.get(
            f"{self.url}/api/v1/{path}", params=parameters, timeout=30, trust_env=False
        )
        assert response.status_code == 200, f"{parameters}: {response.text}"
        return response.json()["data"]

    def query(self, expression):
        return self.get("query", query=expression)["result"]

    def total(self, selector):
        return sum(float(series["value"][1]) for series in self.query(selector))


@contextmanager
def running_prometheus(config, folder, *, api_key="none", wrapper=()):
    (folder / "prometheus.yml").write_text(yaml.safe_dump(config))
    (folder / "api-key").write_text(api_key)
    shutil.copy(DEPLOY / "prometheus/alerts.yml", folder)
    address = f"127.0.0.1:{free_port()}"
    with started(
        *wrapper,
        program("prometheus"),
        f"--config.file={folder}/prometheus.yml",
        f"--storage.tsdb.path={folder}/series",
        f"--web.listen-address={address}",
    ) as process:
        wait_until_ready(f"http://{address}/-/ready", process)
        yield Prometheus(f"http://{address}")
