"""Reading a request's body within limits on size, time and the worker's memory."""

import asyncio

from starlette.types import Receive

from spanfill.api import metrics
from spanfill.api.refusals import Refusal, client_left, overloaded

MAX_BODY_BYTES = 1 << 20

_MAX_HELD_BYTES = 16 << 20
# Each request may hold this much outside the budget, so that big bodies cannot crowd out turns.
_FREE_BYTES = 16 << 10


class BodyReader:
    """Reads bodies, and keeps count of the bytes that requests in flight hold."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._held = 0

    async def read(self, receive: Receive, declared_length: int) -> bytes:
        """The whole body. Give it to `release` once the request is answered."""
        if declared_length > MAX_BODY_BYTES:
            raise _too_large()
        body = bytearray()
        try:
            async with asyncio.timeout(self._timeout):
                while await self._read_more(receive, body):
                    pass
        except BaseException as error:
            self.release(body)
            body.clear()
            if isinstance(error, TimeoutError):
                detail = f"The body did not arrive within {self._timeout:g} s. Send it at once."
                raise Refusal(408, "slow_body", detail) from None
            raise
        return bytes(body)

    def release(self, body: bytes | bytearray) -> None:
        """Return a body's bytes to the budget."""
        self._held -= _charge(body)

    async def _read_more(self, receive: Receive, body: bytearray) -> bool:
        message = await receive()
        if message["type"] == "http.disconnect":
            metrics.abandoned.inc()
            raise client_left()
        before = _charge(body)
        body += message["body"]
        charged = _charge(body)
        self._held += charged - before
        if len(body) > MAX_BODY_BYTES:
            raise _too_large()
        if charged and self._held > _MAX_HELD_BYTES:
            metrics.shed.labels("memory").inc()
            raise overloaded("too many large requests are in flight")
        return bool(message["more_body"])


def _charge(body: bytes | bytearray) -> int:
    return max(0, len(body) - _FREE_BYTES)


def _too_large() -> Refusal:
    detail = "The body is over the limit of 1 MiB. Split it into smaller requests."
    return Refusal(413, "body_too_large", detail)
