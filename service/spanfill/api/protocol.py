"""uvicorn's HTTP protocol, with the limits that it lacks on headers, pipelining and readers."""

import asyncio
from typing import Any, ClassVar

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

    client_timeout: ClassVar[float] = 10  # for it to send headers, or to read an answer

    flow: _Flow

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.flow = _Flow(transport)
        # ASGI's own way to learn this is to wait on `receive`, which takes a task per request.
        self.app_state = {**self.app_state, "client_gone": transport.is_closing}
        self._header_bytes = 0  # since the last byte of a body, so trailers count too
        self._header_timer: asyncio.TimerHandle | None = None
        self._reader_timer: asyncio.TimerHandle | None = None
        self._answering: RequestResponseCycle | None = None
        self.timeout_keep_alive_task = self.loop.call_later(
            self.timeout_keep_alive, self.timeout_keep_alive_handler
        )

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_header_timer()
        self._unset_keepalive_if_required()  # uvicorn leaves it running after a reset
        self._stop_reader_timer()
        if self._answering is not None and not self._answering.response_complete:
            self._answering.disconnected = True  # uvicorn tells only the last of a pipeline
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        super().pause_writing()
        # `close` would wait for the answer to be read, and hold it in memory for ever.
        self._reader_timer = self.loop.call_later(self.client_timeout, self.transport.abort)

    def resume_writing(self) -> None:
        self._stop_reader_timer()
        super().resume_writing()

    def data_received(self, data: bytes) -> None:
        self.flow.unparsed = memoryview(data)
        self._parse_what_waits()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self.flow.unparsed:
            self._parse_what_waits()
            self.flow.resume_reading()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def _parse_what_waits(self) -> None:
        """Stop where requests are sent ahead of their answers, and go on once those are given."""
        flow = self.flow
        while flow.unparsed and not self.pipeline and not self.transport.is_closing():
            data, flow.unparsed = flow.unparsed[:_PARSED_BYTES], flow.unparsed[_PARSED_BYTES:]
            self._parse(bytes(data))
        if flow.unparsed:
            flow.pause_reading()
        else:
            flow.unparsed = _Flow.unparsed  # an empty view would still hold all the bytes

    def _parse(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self._header_bytes += len(data)
        try:
            try:
                self.parser.feed_data(data)
            except httptools.HttpParserUpgrade as upgrade:
                self._decline_upgrade(data[upgrade.args[0] :])
        except (httptools.HttpParserError, httptools.HttpParserUpgrade):
            self._refuse(
                400, "bad_http", "The request is not valid HTTP. Use HTTP/1.1, without TLS."
            )
            return
        if self._header_bytes > MAX_HEADER_BYTES:
            self._refuse(431, "headers_too_large", "The headers are over 64 KiB. Send fewer.")
        elif self._header_timer is None and (self.cycle is None or self.cycle.response_complete):
            detail = (
                f"The headers did not arrive within {self.client_timeout:g} s. Send them at once."
            )
            self._header_timer = self.loop.call_later(
                self.client_timeout, self._refuse, 408, "slow_headers", detail
            )

    def on_headers_complete(self) -> None:
        self._stop_header_timer()
        if not self.parser.should_upgrade():
            self._header_bytes = 0
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def _decline_upgrade(self, rest: bytes) -> None:
        # Java's HttpClient offers HTTP/2 on every request, and httptools then skips the body.
        # So the request is parsed again without the offer.
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (method, self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        self.parser.feed_data(b"\r\n".join([*lines, b"", rest]))

    def _stop_header_timer(self) -> None:
        if self._header_timer is not None:
            self._header_timer.cancel()
            self._header_timer = None

    def _stop_reader_timer(self) -> None:
        if self._reader_timer is not None:
            self._reader_timer.cancel()
            self._reader_timer = None

    def _refuse(self, status: int, code: str, detail: str) -> None:
        if self.transport.is_closing():
            return
        metrics.record_request("other", status, 0)
        body = encode_json({"code": code, "detail": detail}).encode()
        headers = b"content-type: application/json\r\ncontent-length: %d\r\n" % len(body)
        self.transport.write(STATUS_LINE[status] + headers + b"connection: close\r\n\r\n" + body)
        self.transport.close()
