"""uvicorn's HTTP protocol, with the limits that it lacks on headers, pipelining and readers.

It hooks the callbacks of asyncio and httptools. Each limit has a test under tests/api.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import partial

import httptools
from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from spanfill.api import metrics
from spanfill.schema import encode_json

MAX_HEADER_BYTES = 64 << 10

# Parsed at once. A request that waits behind another takes a hundred times its bytes as objects.
_PARSED_BYTES = 4 << 10


class _Flow(FlowControl):
    """Reads no more from a client while some of what it sent is still unparsed."""

    unparsed = memoryview(b"")

    def resume_reading(self) -> None:
        if not self.unparsed:
            super().resume_reading()


class GuardedProtocol(HttpToolsProtocol):
    """It also tells the application whether the client is still there."""

    flow: _Flow

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.flow = _Flow(transport)
        state = self.app_state
        state["backlog"].held[transport] = partial(
            type(self), self.config, self.server_state, state
        )
        # ASGI's own way to learn this is to wait on `receive`, which takes a task per request.
        self.app_state = {**state, "client_gone": transport.is_closing}
        self._timeout: float = state["client_timeout"]  # to send headers, or to read an answer
        self._header_bytes = 0  # since the last byte of a body, so trailers count too
        self._unanswered: deque[RequestResponseCycle] = deque()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._start_timer("idle", self.config.timeout_keep_alive, transport.close)

    def connection_lost(self, exc: Exception | None) -> None:
        del self.app_state["backlog"].held[self.transport]
        for name in list(self._timers):
            self._stop_timer(name)
        for cycle in self._unanswered:  # uvicorn tells only the last of a pipeline
            cycle.disconnected = True
        super().connection_lost(None)  # told of a reset, it would leave its idle timer running

    def pause_writing(self) -> None:
        super().pause_writing()
        # `close` would wait for the answer to be read, and hold it in memory for ever.
        self._start_timer("reader", self._timeout, self.transport.abort)

    def resume_writing(self) -> None:
        self._stop_timer("reader")
        super().resume_writing()

    def data_received(self, data: bytes) -> None:
        self._stop_timer("idle")
        self.flow.unparsed = memoryview(data)
        self._parse_what_waits()

    def on_headers_complete(self) -> None:
        self._stop_timer("headers")
        if not self.parser.should_upgrade():
            self._header_bytes = 0
            super().on_headers_complete()
            self._unanswered.append(self.cycle)

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def on_response_complete(self) -> None:
        self._unanswered.popleft()
        super().on_response_complete()
        if self.flow.unparsed:
            self._parse_what_waits()
            self.flow.resume_reading()

    def _parse_what_waits(self) -> None:
        """Stop where requests are sent ahead of their answers, and go on once those are given."""
        flow = self.flow
        super().data_received(b"")  # which stops uvicorn's idle timer
        while flow.unparsed and len(self._unanswered) < 2 and not self.transport.is_closing():
            data, flow.unparsed = flow.unparsed[:_PARSED_BYTES], flow.unparsed[_PARSED_BYTES:]
            self._parse(bytes(data))
        if flow.unparsed:
            flow.pause_reading()
        else:
            flow.unparsed = _Flow.unparsed  # an empty view would still hold all the bytes

    def _parse(self, data: bytes) -> None:
        self._header_bytes += len(data)
        try:
            try:
                self.parser.feed_data(data)
            except httptools.HttpParserUpgrade as upgrade:
                self._decline_upgrade(data[upgrade.args[0] :])
        except (httptools.HttpParserError, httptools.HttpParserUpgrade):
            detail = "The request is not valid HTTP. Use HTTP/1.1, without TLS."
            self._refuse(400, "bad_http", detail)
            return
        if self._header_bytes > MAX_HEADER_BYTES:
            self._refuse(431, "headers_too_large", "The headers are over 64 KiB. Send fewer.")
        elif not self._unanswered and "headers" not in self._timers:
            detail = f"The headers did not arrive within {self._timeout:g} s. Send them at once."
            refuse = partial(self._refuse, 408, "slow_headers", detail)
            self._start_timer("headers", self._timeout, refuse)

    def _decline_upgrade(self, rest: bytes) -> None:
        # Java's HttpClient offers HTTP/2 on every request, and httptools then skips the body.
        # So the request is parsed again without the offer.
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (method, self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        self.parser.feed_data(b"\r\n".join([*lines, b"", rest]))

    def _start_timer(self, name: str, seconds: float, action: Callable[[], None]) -> None:
        self._timers[name] = self.loop.call_later(seconds, action)

    def _stop_timer(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()

    def _refuse(self, status: int, code: str, detail: str) -> None:
        if self.transport.is_closing():
            return
        metrics.record_request("other", status, 0)
        body = encode_json({"code": code, "detail": detail}).encode()
        headers = b"content-type: application/json\r\ncontent-length: %d\r\n" % len(body)
        self.transport.write(STATUS_LINE[status] + headers + b"connection: close\r\n\r\n" + body)
        self.transport.close()
