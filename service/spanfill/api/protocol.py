"""uvicorn's HTTP protocol, with the limits on headers that it lacks."""

import asyncio
from typing import ClassVar

import httptools
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from spanfill.api import metrics
from spanfill.schema import encode_json

MAX_HEADER_BYTES = 64 << 10


class GuardedProtocol(HttpToolsProtocol):
    """It also tells the application whether the client is still there."""

    header_timeout: ClassVar[float] = 10

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # ASGI's own way to learn this is to wait on `receive`, which takes a task per request.
        self.app_state = {**self.app_state, "client_gone": transport.is_closing}
        self._header_bytes = 0  # since the last byte of a body, so trailers count too
        self._header_timer: asyncio.TimerHandle | None = None
        self.timeout_keep_alive_task = self.loop.call_later(
            self.timeout_keep_alive, self.timeout_keep_alive_handler
        )

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_header_timer()
        self._unset_keepalive_if_required()  # uvicorn leaves it running after a reset
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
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
                f"The headers did not arrive within {self.header_timeout:g} s. Send them at once."
            )
            self._header_timer = self.loop.call_later(
                self.header_timeout, self._refuse, 408, "slow_headers", detail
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

    def _refuse(self, status: int, code: str, detail: str) -> None:
        if self.transport.is_closing():
            return
        metrics.record_request("other", status, 0)
        body = encode_json({"code": code, "detail": detail}).encode()
        headers = b"content-type: application/json\r\ncontent-length: %d\r\n" % len(body)
        self.transport.write(STATUS_LINE[status] + headers + b"connection: close\r\n\r\n" + body)
        self.transport.close()
