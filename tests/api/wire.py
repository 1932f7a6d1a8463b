"""HTTP by hand, for what a client library will not do: stall, hang up, or send many at once."""

import json
import socket
from http.client import HTTPResponse
from typing import NamedTuple

from tests.servers import PATIENCE


class Answer(NamedTuple):
    status: int
    headers: object
    json: object


def head(path, *headers, method="POST"):
    return "\r\n".join([f"{method} {path} HTTP/1.1", "Host: test", *headers, "", ""]).encode()


def message(path, fields, *headers):
    body = json.dumps(fields).encode()
    return head(path, f"Content-Length: {len(body)}", *headers) + body


def sleep_for(seconds):
    """A request that keeps a worker busy."""
    return message("/normalize", {"type": "slow", "text": f"{seconds:f}"})


def send(server, data):
    """A new connection with `data` sent on it."""
    connection = socket.create_connection(server.address, timeout=PATIENCE)
    connection.sendall(data)
    return connection


def answer(connection):
    """Read one answer, and close the connection."""
    with connection, HTTPResponse(connection) as response:
        response.begin()
        return Answer(response.status, response.headers, json.loads(response.read()))


def ask(server, data):
    return answer(send(server, data))
