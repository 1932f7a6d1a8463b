"""One worker process: it loads the models, then serves from the supervisor's socket."""

import asyncio
import gc
import socket
from multiprocessing.connection import Connection
from types import FrameType

import uvicorn

from spanfill.api import metrics
from spanfill.api.app import create_app
from spanfill.api.backlog import Backlog
from spanfill.api.protocol import GuardedProtocol
from spanfill.api.queue import Lane, WorkQueue
from spanfill.api.runtime import Runtime
from spanfill.api.service import Service
from spanfill.api.settings import Settings
from spanfill.plugins import import_plugins

_HEARTBEAT_SECONDS = 1


class Worker(uvicorn.Server):
    """Making one loads the models, and raises a SpanfillError if they cannot be served."""

    def __init__(self, settings: Settings, listener: socket.socket, supervisor: Connection) -> None:
        import_plugins(settings.plugins)
        self._runtime = Runtime(settings)
        self._supervisor = supervisor
        queue = WorkQueue(
            turns=Lane(settings.queue_size, settings.queue_timeout),
            batches=Lane(settings.batch_queue_size, settings.batch_queue_timeout),
            backlog=Backlog(listener, self._protocol, lambda: len(self.server_state.connections)),
        )
        service = Service(self._runtime, queue, stopping=lambda: self.should_exit)
        GuardedProtocol.client_timeout = settings.body_timeout
        config = uvicorn.Config(
            create_app(service, settings),
            http=GuardedProtocol,
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=settings.keep_alive,
            timeout_lame_duck=settings.drain_seconds,
            timeout_graceful_shutdown=settings.shutdown_timeout,
        )
        super().__init__(config)
        # What is loaded by now stays for good. Full collections would go through it mid-turn.
        gc.collect()
        gc.freeze()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        metrics.workers.set(1)
        self._chores = [asyncio.create_task(job) for job in (self._runtime.watch(), self._beat())]

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # uvicorn's would take a second Ctrl-C for "drop everything", and die of the signal later.
        self.should_exit = True

    def _protocol(self) -> GuardedProtocol:
        return GuardedProtocol(self.config, self.server_state, self.lifespan.state)

    async def _beat(self) -> None:
        while True:
            metrics.record_memory()
            try:
                self._supervisor.send(None)
            except OSError:  # the supervisor was killed, and an orphan would hold the port
                self.should_exit = True
                return
            await asyncio.sleep(_HEARTBEAT_SECONDS)
