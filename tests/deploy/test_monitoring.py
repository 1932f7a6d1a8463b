"""A real Prometheus scrapes a real two-worker service that asks for a key."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import yaml
from tests.deploy.programs import DEPLOY, program, run
from tests.deploy.prometheus import running_prometheus, shipped_config
from tests.servers import running_server, wait_for

KEY = "monitoring-test-key"
GOOD, IMPOSSIBLE_DATE, REFUSED = 80, 10, 7

DASHBOARD = json.loads((DEPLOY / "grafana/dashboards/spanfill.json").read_text())
PANEL_QUERIES = [
    target["expr"].replace("$__rate_interval", "5m").replace("$domain", ".*")
    for panel in DASHBOARD["panels"]
    for target in panel.get("targets", [])
]
ALERTS = yaml.safe_load((DEPLOY / "prometheus/alerts.yml").read_text())["groups"][0]["rules"]


@pytest.fixture(scope="module")
def prometheus(tmp_path_factory):
    program("prometheus")
    turns = (
        [{"utterance": "a table for two people tomorrow"}] * GOOD
        + [{"utterance": "book it for the 31st of February"}] * IMPOSSIBLE_DATE
        + [{"uterance": "a typo"}] * REFUSED
    )
    with running_server("--workers", "2", env={"SPANFILL_API_KEY": KEY}) as server:
        # No keep-alive, so that the requests spread over both workers.
        headers = {"Authorization": f"Bearer {KEY}", "Connection": "close"}
        with (
            httpx.Client(base_url=server.url, headers=headers, timeout=30) as client,
            ThreadPoolExecutor(8) as pool,
        ):
            list(pool.map(lambda turn: client.post("/extract", json=turn), turns))

        config = shipped_config()
        job = config["scrape_configs"][0]
        del job["dns_sd_configs"]  # test_scaling.py covers discovery
        job["static_configs"] = [{"targets": [server.url.removeprefix("http://")]}]
        folder = tmp_path_factory.mktemp("prometheus")
        with running_prometheus(config, folder, api_key=KEY) as prometheus:
            wait_for(lambda: prometheus.total("sum_over_time(up[5m])") >= 3, "three scrapes")
            yield prometheus


def test_counts_equal_the_requests_sent(prometheus):
    answered = GOOD + IMPOSSIBLE_DATE
    expected = {
        "spanfill_workers": 2,
        'spanfill_requests_total{route="/extract", status="200"}': answered,
        'spanfill_requests_total{route="/extract", status="422"}': REFUSED,
        'spanfill_request_duration_seconds_count{route="/extract"}': answered + REFUSED,
        'spanfill_stage_duration_seconds_count{stage="encode"}': answered,
        'spanfill_turns_total{domain="restaurants"}': answered,
        'spanfill_slots_filled_total{slot="people"}': GOOD,
        'spanfill_slot_confidence_count{slot="people"}': GOOD,
        'spanfill_value_problems_total{slot="date", problem="no_such_date"}': IMPOSSIBLE_DATE,
    }
    assert {selector: prometheus.total(selector) for selector in expected} == expected


def test_every_dashboard_query_finds_data(prometheus):
    assert [query for query in PANEL_QUERIES if not prometheus.query(query)] == []


def test_every_query_names_real_metrics_and_labels(prometheus):
    variable = DASHBOARD["templating"]["list"][-1]["query"]
    for query in [*PANEL_QUERIES, *(alert["expr"] for alert in ALERTS), variable]:
        labels = set()
        for metric in re.findall(r"\b(spanfill_\w+|up)\b", query):
            series = prometheus.query(metric)
            assert series, f"{metric} is not exported, in {query}"
            labels.update(*(one["metric"] for one in series))
        matched = re.findall(r"(\w+)(?:=~|!~|!=|=)\"", query)
        grouped = re.findall(r"\w+", " ".join(re.findall(r"(?:by|on) \((.*?)\)", query)))
        assert labels >= {*matched, *grouped}, query


def test_every_alert_evaluates_and_none_fires(prometheus):
    rules = prometheus.get("rules")["groups"][0]["rules"]
    assert [(rule["name"], rule["health"]) for rule in rules] == [
        (alert["alert"], "ok") for alert in ALERTS
    ]
    assert not prometheus.query('ALERTS{alertstate="firing"}')


def test_each_alert_fires_for_its_own_fault():
    cases = DEPLOY / "prometheus/alerts.test.yml"
    run(program("promtool"), "test", "rules", cases)
    assert [alert["alert"] for alert in ALERTS if alert["alert"] not in cases.read_text()] == []
