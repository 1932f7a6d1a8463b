"""Replicas behind the real proxy, found through DNS as they are under Compose."""

import os
import signal
import subprocess
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families
from tests.deploy.programs import (
    DEPLOY,
    fetch,
    free_port,
    program,
    replaced,
    started,
    wait_until_ready,
)
from tests.deploy.prometheus import running_prometheus, shipped_config
from tests.servers import SPANFILL, environment, wait_for

# resolv.conf cannot name a port, so each test run takes a loopback address of its own.
DNS_ADDRESS = f"127.53.{os.getpid() // 250 % 250}.{os.getpid() % 250 + 1}"
CLIENTS = 8
CUT = "cut short"
TURNS_PER_CLIENT = 5000  # a bound; the test stops them long before


class Stack:
    """dnsmasq in the place of Docker's DNS, and replicas on loopback addresses."""

    def __init__(self, folder, cleanup):
        self.port = free_port()
        self.replicas = {}
        self._folder, self._cleanup = folder, cleanup
        (folder / "hosts").touch()
        (folder / "resolv.conf").write_text(f"nameserver {DNS_ADDRESS}\n")
        mount = f'mount --bind {folder}/resolv.conf /etc/resolv.conf && exec "$@"'
        # Only the wrapped program sees this resolv.conf.
        self.with_dns = (program("unshare"), "--mount", "sh", "-c", mount, "sh")
        if subprocess.run([*self.with_dns, "true"], capture_output=True).returncode:
            pytest.skip("needs root and a mount namespace, to point programs at a test DNS server")
        self._dns = self._start(
            program("dnsmasq"),
            *("--keep-in-foreground", "--conf-file=/dev/null", "--pid-file=", "--user=root"),
            *("--no-resolv", "--no-hosts", "--local=/#/", f"--addn-hosts={folder}/hosts"),
            *("--bind-interfaces", f"--listen-address={DNS_ADDRESS}", "--log-facility=-"),
        )

    def add_replica(self, host, **settings):
        self.replicas[host] = self._start(
            *SPANFILL,
            *("serve", "--host", host, "--port", str(self.port), "--workers", "1"),
            env=environment(settings),
        )
        wait_until_ready(f"http://{host}:{self.port}/readyz", self.replicas[host])
        (self._folder / "hosts").write_text("".join(f"{h} spanfill\n" for h in self.replicas))
        self._dns.send_signal(signal.SIGHUP)

    def start_proxy(self):
        address = f"127.0.0.1:{free_port()}"
        config = (DEPLOY / "haproxy/haproxy.cfg").read_text()
        config = replaced(config, "bind :8000", f"bind {address}")
        config = replaced(config, "spanfill:8000", f"spanfill:{self.port}")
        (self._folder / "haproxy.cfg").write_text(config)
        self._start(*self.with_dns, program("haproxy"), "-f", self._folder / "haproxy.cfg")
        return f"http://{address}"

    def answered_by(self, host):
        page = fetch(f"http://{host}:{self.port}/metrics").text
        return sum(
            sample.value
            for family in text_string_to_metric_families(page)
            for sample in family.samples
            if sample.name == "spanfill_turns_total"
        )

    def _start(self, *command, **options):
        return self._cleanup.enter_context(started(*command, **options))


@pytest.fixture
def stack(tmp_path):
    with ExitStack() as cleanup:
        yield Stack(tmp_path, cleanup)


def send_turns(url, stop):
    """The status of every request sent before `stop` is set, or CUT where its body broke off."""
    outcomes = Counter()
    with httpx.Client(base_url=url, timeout=30, trust_env=False) as client:
        while not stop.is_set() and outcomes.total() < TURNS_PER_CLIENT:
            turn = {"utterance": f"a table for {outcomes.total() % 9 + 2} people"}
            with client.stream("POST", "/extract", json=turn) as response:
                try:
                    response.read()
                    outcomes[response.status_code] += 1
                except httpx.TransportError:
                    outcomes[CUT] += 1
    return outcomes


@contextmanager
def load_on(url):
    """Clients that send turns while the block runs. Their outcomes are counted as it ends."""
    stop, outcomes = threading.Event(), Counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(send_turns, url, stop) for _ in range(CLIENTS)]
        try:
            yield outcomes
        finally:
            stop.set()
        for client in clients:
            outcomes.update(client.result())


def test_replicas_join_stop_and_die_under_load(stack, tmp_path):
    survivor, stopped, *killed = (f"127.0.0.{n}" for n in range(2, 6))
    stack.add_replica(survivor)
    proxy = stack.start_proxy()
    config = shipped_config()
    config["scrape_configs"][0]["dns_sd_configs"][0]["port"] = stack.port

    def wait_for_traffic(host):
        before = stack.answered_by(host)
        wait_for(lambda: stack.answered_by(host) > before + 50, f"traffic on {host}")

    with running_prometheus(config, tmp_path, wrapper=stack.with_dns) as prometheus:
        wait_for(lambda: (answer := fetch(f"{proxy}/readyz")) and answer.is_success, "the proxy")
        for host in (stopped, *killed):
            stack.add_replica(host, SPANFILL_DRAIN_SECONDS="0")  # harder than Compose's 3 s
        wait_for(lambda: prometheus.total("up") == 4, "Prometheus to find every replica")

    with load_on(proxy) as outcomes:
        for host in killed:
            wait_for_traffic(host)
        for host in killed:  # together, so that a retry away from one can land on the other
            kill_with_workers(stack.replicas[host])
        wait_for_traffic(survivor)
    # A worker may die between an answer's headers and its body, when it is too late to retry.
    assert outcomes.pop(CUT, 0) <= len(killed)
    assert outcomes.keys() == {200}

    with load_on(proxy) as outcomes:
        wait_for_traffic(stopped)
        stack.replicas[stopped].terminate()
        assert stack.replicas[stopped].wait(30) == 0
        wait_for_traffic(survivor)
    assert outcomes.keys() == {200}


def test_a_proxy_without_replicas_answers_in_the_shape_of_the_service(stack):
    proxy = stack.start_proxy()
    response = wait_for(lambda: fetch(f"{proxy}/domains"), "the proxy")
    assert (response.status_code, response.headers["Retry-After"]) == (503, "1")
    assert response.json().keys() == {"code", "detail"}


def kill_with_workers(replica):
    """What the loss of a container does."""
    supervisor = psutil.Process(replica.pid)
    for process in [supervisor, *supervisor.children()]:
        process.kill()
