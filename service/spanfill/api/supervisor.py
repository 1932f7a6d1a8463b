"""The process that owns the port, keeps the workers alive and stops them in good order.

It imports neither the models nor the application, so it stays small. uvicorn's own supervisor
does not run for a single worker, and cannot bring back a worker's reason for not starting.
"""

import logging
import multiprocessing
import os
import signal
import socket
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from time import monotonic

from prometheus_client.multiprocess import mark_process_dead

from spanfill.api.logs import configure_logging, log
from spanfill.api.settings import Settings
from spanfill.errors import SpanfillError

_BACKLOG = 2048
_OPEN_FILES = 10_240
_TICK_SECONDS = 0.1
_RETRY_SECONDS = 2
_EXIT_SECONDS = 2


def serve(settings: Settings) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    configure_logging(settings.log_level)
    _allow_more_connections()
    with _listen(settings) as listener, _metrics_directory() as directory:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = directory
        # NumPy's BLAS would otherwise start a thread for each core of the host, in each worker.
        for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
            os.environ.setdefault(variable, "1")
        _Supervisor(settings, listener).run()


def _allow_more_connections() -> None:
    """Under the usual soft limit of 1,024 open files, a burst would get resets instead of 503s."""
    with suppress(ImportError, ValueError):  # Windows has no such limit; macOS has a hidden one
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 < soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _listen(settings: Settings) -> socket.socket:
    host, port = settings.host, settings.listen_port
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise SpanfillError(
            "cannot_listen",
            f"Cannot listen on {host}, port {port}: {reason}. Choose another --host or --port.",
        ) from None


def _metrics_directory() -> tempfile.TemporaryDirectory[str]:
    try:
        return tempfile.TemporaryDirectory(prefix="spanfill-metrics-")
    except OSError as error:
        raise SpanfillError(
            "no_temporary_directory",
            f"The workers share their metrics through a temporary directory: {error.strerror}. "
            "Mount a writable /tmp, or set TMPDIR.",
        ) from None


def _run_worker(settings: Settings, listener: socket.socket, pipe: Connection, new: bool) -> None:
    """A worker's main. It sends None every second once it is ready, or else why it cannot be."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal sends Ctrl-C to every process
    configure_logging(settings.log_level)
    from spanfill.api import metrics
    from spanfill.api.worker import Worker

    metrics.worker_restarts.inc(0 if new else 1)
    try:
        worker = Worker(settings, listener, pipe)
    except SpanfillError as error:
        pipe.send(error)
    else:
        worker.run([listener])


@dataclass(slots=True)
class _Child:
    process: BaseProcess
    pipe: Connection
    heard_at: float | None = None  # None until it is ready
    failure: SpanfillError | None = None

    def listen(self) -> None:
        try:
            while self.pipe.poll():
                self.failure = self.pipe.recv()
                if self.failure is None:
                    self.heard_at = monotonic()
        except (EOFError, OSError):
            self.process.join(_TICK_SECONDS)


class _Supervisor:
    def __init__(self, settings: Settings, listener: socket.socket) -> None:
        self._settings = settings
        self._listener = listener
        self._children: list[_Child] = []
        self._replace_at: list[float] = []
        self._ready = False
        self._signals = 0

    def run(self) -> None:
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._on_signal)
        try:
            for _ in range(self._settings.worker_count):
                self._start_worker()
            while not self._signals:
                wait([child.pipe for child in self._children], _TICK_SECONDS)
                self._look_after_workers()
        finally:
            self._stop()

    def _on_signal(self, number: int, _: object) -> None:
        self._signals += 1
        if number == signal.SIGINT and self._signals > 1:
            for child in self._children:
                child.process.kill()

    def _start_worker(self) -> None:
        # Spawned, not forked: ONNX Runtime's sessions and threads must be made in the worker.
        spawn = multiprocessing.get_context("spawn")
        ours, theirs = spawn.Pipe(duplex=False)
        arguments = (self._settings, self._listener, theirs, not self._ready)
        process = spawn.Process(target=_run_worker, args=arguments)
        process.start()
        theirs.close()
        self._children.append(_Child(process, ours))

    def _look_after_workers(self) -> None:
        for child in list(self._children):
            alive = child.process.is_alive()  # asked first, so that its last words are not missed
            child.listen()
            if not alive and not self._signals:
                self._bury(child)
            elif child.heard_at and monotonic() - child.heard_at > self._settings.worker_timeout:
                log(logging.ERROR, "worker_stuck", worker=child.process.pid)
                child.process.kill()
                child.process.join()
        while self._replace_at and min(self._replace_at) <= monotonic():
            self._replace_at.remove(min(self._replace_at))
            self._start_worker()
        if not self._ready and all(child.heard_at for child in self._children):
            self._ready = True
            host, port = self._listener.getsockname()[:2]
            url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
            pids = [child.process.pid for child in self._children]
            log(logging.INFO, "ready", url=url, workers=pids)

    def _bury(self, child: _Child) -> None:
        pid, status = child.process.pid, child.process.exitcode
        if not self._ready:
            raise child.failure or SpanfillError(
                "worker_failed",
                f"A worker ended with status {status} while starting. If no error is shown above, "
                "it may have run out of memory: allow 200 MB a worker, or lower --workers.",
            )
        self._children.remove(child)
        child.pipe.close()
        mark_process_dead(pid)  # type: ignore[no-untyped-call]
        reason = child.failure.detail if child.failure else "It is being replaced."
        log(logging.ERROR, "worker_died", worker=pid, status=status, message=reason)
        # One that never got ready will fail again until the model directory is mended.
        self._replace_at.append(monotonic() + (0 if child.heard_at else _RETRY_SECONDS))

    def _stop(self) -> None:
        if self._ready:
            log(logging.INFO, "stopping")
        self._listener.close()  # the port stays open until the workers close their copies
        for child in self._children:
            if self._ready:
                child.process.terminate()
            else:
                child.process.kill()
        allowed = self._settings.drain_seconds + self._settings.shutdown_timeout + _EXIT_SECONDS
        deadline = monotonic() + allowed
        for child in self._children:
            child.process.join(max(0, deadline - monotonic()))
            child.process.kill()
            child.process.join()
        if self._ready:
            log(logging.INFO, "stopped")
