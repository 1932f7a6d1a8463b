"""Clients that send requests ahead of the answers, or never read those."""

import json
from http.client import parse_headers

import psutil
import pytest
from tests.api.wire import ask, head, message, send, sleep_for
from tests.servers import running_server, wait_for


def test_requests_sent_ahead_are_all_answered_in_order(server):
    texts = [f"turn {number} " + "x" * (number * 37 % 1900) for number in range(200)]
    requests = [message("/normalize", {"type": "text", "text": text}) for text in texts]
    requests.insert(100, head("/normalize", "Content-Length: 300000") + b"7".ljust(300_000))
    connection = send(server, b"".join(requests))
    answers = []
    with connection, connection.makefile("rb") as stream:
        for _ in requests:
            stream.readline()
            answers.append(json.loads(stream.read(int(parse_headers(stream)["Content-Length"]))))
    assert answers.pop(100)["code"] == "invalid_request"
    assert [answer["value"] for answer in answers] == texts


def test_a_client_that_asks_and_never_reads_is_cut_off_and_costs_little_memory(server):
    worker = psutil.Process(server.workers[0])
    before = worker.memory_info().rss
    request = head("/openapi.json", "X-Filler: " + "a" * 100, method="GET")
    with send(server, b"") as connection, pytest.raises(ConnectionError):
        for _ in range(500):
            connection.sendall(request * 1000)
            assert worker.memory_info().rss - before < 20 << 20


def test_a_connection_is_closed_when_idle_but_not_while_its_answer_is_awaited(with_plugin):
    with running_server(env=with_plugin | {"SPANFILL_KEEP_ALIVE": 1}) as server:
        silent, busy = send(server, b""), send(server, sleep_for(0) + sleep_for(1.1) * 2)
        with silent, busy, busy.makefile("rb") as stream:
            assert stream.read().count(b"200 OK") == 3
            assert silent.recv(1) == b""


def test_a_client_that_leaves_with_requests_waiting_is_no_fault(server):
    faults = len(server.events("internal_error"))
    answered = server.metric("spanfill_requests_total", route="/normalize")
    send(server, sleep_for(0.05) * 3).close()
    wait_for(
        lambda: server.metric("spanfill_requests_total", route="/normalize") > answered,
        "the first to be run or dropped",
    )
    assert ask(server, sleep_for(0.2)).status == 200
    assert len(server.events("internal_error")) == faults
