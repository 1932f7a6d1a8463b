"""What every request passes: an id, the API key, the body's limits, the metrics and the log."""

import asyncio
import itertools
import logging
import re
import secrets
from collections.abc import Awaitable, Collection
from contextlib import suppress
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spanfill.api import metrics
from spanfill.api.auth import ApiKey, is_open
from spanfill.api.bodies import BodyReader
from spanfill.api.logs import log, log_request
from spanfill.api.refusals import Refusal, internal_error
from spanfill.api.responses import error_response
from spanfill.api.settings import Settings

# A client's id goes into a header and a log line, so only a harmless one is kept.
_REQUEST_ID = re.compile(rb"[\w.:=/+-]{1,128}")
_POLLED_ROUTES = {"/healthz", "/readyz", "/metrics"}
_LINGER_SECONDS = 2


class _Exchange:
    """One request's body on the way in, and its status on the way out."""

    __slots__ = ("_receive", "_replayed", "_send", "began", "body", "id", "route", "status")

    def __init__(self, request_id: bytes, route: str, receive: Receive, send: Send) -> None:
        self.began = perf_counter()
        self.id = request_id
        self.route = route
        self.body = b""
        self.status = 0
        self._receive = receive
        self._send = send
        self._replayed = False

    async def receive(self) -> Message:
        if self._replayed:
            return await self._receive()
        self._replayed = True
        return {"type": "http.request", "body": self.body, "more_body": False}

    def send(self, message: Message) -> Awaitable[None]:
        if message["type"] == "http.response.start":
            self.status = message["status"]
            message["headers"] = [*message["headers"], (b"x-request-id", self.id)]
            # Counted first, so that a client that has its answer finds it in any worker's metrics.
            metrics.record_request(self.route, self.status, perf_counter() - self.began)
        return self._send(message)

    async def refuse_unread(self, refusal: Refusal, *, linger: bool) -> None:
        """Answer before the body is in, and close the connection."""
        response = error_response(refusal)
        headers = [*response.raw_headers, (b"connection", b"close")]
        await self.send(
            {"type": "http.response.start", "status": refusal.status, "headers": headers}
        )
        await self.send({"type": "http.response.body", "body": response.body, "more_body": True})
        # Closing on a client that is still sending resets it, and it never reads the answer.
        with suppress(TimeoutError):
            async with asyncio.timeout(_LINGER_SECONDS if linger else 0):
                while (await self._receive()).get("more_body"):
                    pass
        await self.send({"type": "http.response.body"})


class Gate:
    """The application's one middleware."""

    def __init__(self, app: ASGIApp, *, routes: Collection[str], settings: Settings) -> None:
        self._app = app
        self._routes = frozenset(routes)
        self._key = ApiKey(settings.api_key.get_secret_value()) if settings.api_key else None
        self._bodies = BodyReader(settings.body_timeout)
        self._access_log = settings.access_log and settings.log_level in ("debug", "info")
        prefix = secrets.token_hex(6).encode()
        self._ids = (b"%s-%x" % (prefix, number) for number in itertools.count())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        path, headers = scope["path"], dict(scope["headers"])
        offered_id = headers.get(b"x-request-id")
        request_id = offered_id if offered_id and _REQUEST_ID.fullmatch(offered_id) else None
        route = path if path in self._routes else "other"
        exchange = _Exchange(request_id or next(self._ids), route, receive, send)
        try:
            if self._key is not None and not is_open(path):
                self._key.check(headers.get(b"authorization", b""))
            length = int(headers.get(b"content-length", 0))
            exchange.body = await self._bodies.read(receive, length)
        except Refusal as refusal:
            await exchange.refuse_unread(refusal, linger=refusal.status != 408)
        else:
            try:
                await self._answer(scope, exchange)
            finally:
                self._bodies.release(exchange.body)
        if self._access_log and not (route in _POLLED_ROUTES and exchange.status == 200):
            seconds = perf_counter() - exchange.began
            log_request(exchange.id.decode(), scope["method"], route, exchange.status, seconds)

    async def _answer(self, scope: Scope, exchange: _Exchange) -> None:
        if scope["method"] == "HEAD":  # as some health checks send; uvicorn leaves the body out
            scope = {**scope, "method": "GET"}
        try:
            await self._app(scope, exchange.receive, exchange.send)
        except Exception as error:
            log(logging.ERROR, "internal_error", error=error, request_id=exchange.id.decode())
            if not exchange.status:
                await error_response(internal_error())(scope, exchange.receive, exchange.send)
