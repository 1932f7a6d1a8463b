"""What a route works with: the worker's queue and its runtime."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from fastapi import Request

from spanfill.api.queue import Steps, WorkQueue, in_one_step
from spanfill.api.runtime import Runtime
from spanfill.pipeline import Extractor

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Service:
    """One worker's means of doing work."""

    runtime: Runtime
    queue: WorkQueue
    stopping: Callable[[], bool]

    @property
    def extractor(self) -> Extractor:
        """The models being served now."""
        return self.runtime.extractor

    async def run(self, request: Request, work: Callable[[], Result]) -> Result:
        """Do a short piece of work in its turn, unless the client has left by then."""
        return await self.queue.submit(self.queue.turns, in_one_step(work), _client_gone(request))

    async def run_long(self, request: Request, steps: Steps[Result]) -> Result:
        """Read one long text, letting other work in between its steps."""
        return await self.queue.submit(self.queue.long_texts, steps, _client_gone(request))

    async def run_batch(self, request: Request, steps: Steps[Result]) -> Result:
        """Read many turns, letting other work in between them."""
        return await self.queue.submit(self.queue.batches, steps, _client_gone(request))


def _client_gone(request: Request) -> Callable[[], bool]:
    client_gone: Callable[[], bool] = request.scope["state"]["client_gone"]
    return client_gone


def service_of(request: Request) -> Service:
    """The service of the worker that got this request."""
    service: Service = request.scope["state"]["service"]
    return service
