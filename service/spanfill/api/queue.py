"""One worker's bounded queue.

Work runs on the event loop itself, one turn at a time, and the loop gets control back between
turns. A turn is over in about a millisecond, so handing it to a thread and back would cost more
than it frees; and an answer cannot depend on what else is in flight, since nothing else is.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, TypeVar

from spanfill.api import metrics
from spanfill.api.backlog import Backlog
from spanfill.api.refusals import Refusal, client_left, overloaded

Result = TypeVar("Result")
Steps = Generator[None, None, Result]  # work that yields wherever other work may cut in

_MAX_ACCEPTING_SECONDS = 0.01
_MAX_SLICE_SECONDS = 0.1


@dataclass(slots=True)
class _Job:
    steps: Steps[Any]
    client_gone: Callable[[], bool]
    answer: asyncio.Future[Any]
    queued_at: float
    started: bool = False


@dataclass(slots=True)
class Lane:
    """First come, first served: at most `size` jobs, each waiting at most `timeout` seconds."""

    size: int
    timeout: float
    jobs: deque[_Job] = field(default_factory=deque)


class WorkQueue:
    """Single turns and batches wait in separate lanes, which share the time equally."""

    def __init__(self, turns: Lane, batches: Lane, backlog: Backlog) -> None:
        self._turns = turns
        self._batches = batches
        self._backlog = backlog
        self._batch_lead = 0.0  # seconds that batches have had more than turns, while both waited
        self._paused_at: float | None = None  # None while there is no work
        metrics.queue_capacity.set(turns.size + batches.size)

    def submit(
        self, work: Callable[[], Result], client_gone: Callable[[], bool]
    ) -> asyncio.Future[Result]:
        """Queue one short piece of work, or raise the 503."""
        return self._admit(self._turns, _in_one_step(work), client_gone)

    def submit_batch(
        self, steps: Steps[Result], client_gone: Callable[[], bool]
    ) -> asyncio.Future[Result]:
        """Queue long work, or raise the 503."""
        return self._admit(self._batches, steps, client_gone)

    def _admit(
        self, lane: Lane, steps: Steps[Result], client_gone: Callable[[], bool]
    ) -> asyncio.Future[Result]:
        now = perf_counter()
        # Slow turns fill a lane's time before its places. Say so now, not after the wait.
        behind = bool(lane.jobs) and now - lane.jobs[0].queued_at > lane.timeout / 2
        if len(lane.jobs) >= lane.size or behind:
            raise _shed("queue_full", "its queue is full")
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[Result] = loop.create_future()
        lane.jobs.append(_Job(steps, client_gone, answer, now))
        if self._paused_at is None:
            self._paused_at = now
            loop.call_soon(self._work, loop)
        return answer

    def _work(self, loop: asyncio.AbstractEventLoop) -> None:
        # As a rule this runs one step. But when a flood of requests to refuse has kept the loop
        # busy, the accepted ones get as long again, so that they still have half of the CPU.
        assert self._paused_at is not None
        now = perf_counter()
        until = now + min(now - self._paused_at, _MAX_SLICE_SECONDS)
        while lane := self._next_lane():
            began = now
            self._step(lane, began)
            now = perf_counter()
            self._batch_lead += now - began if lane is self._batches else began - now
            if now >= until:
                break
        depth = len(self._turns.jobs) + len(self._batches.jobs)
        metrics.queue_depth.set(depth)
        self._paused_at = now
        loop.call_soon(self._pause, loop)

    def _pause(self, loop: asyncio.AbstractEventLoop) -> None:
        # The loop accepts one connection per round. With a turn in every round, a burst would
        # wait unseen in the kernel's backlog, and the probes behind it, instead of getting a 503.
        assert self._paused_at is not None
        if not (self._turns.jobs or self._batches.jobs):
            self._paused_at = None
        elif not self._backlog:
            loop.call_soon(self._work, loop)
        elif perf_counter() - self._paused_at < _MAX_ACCEPTING_SECONDS:
            loop.call_soon(self._pause, loop)
        else:
            # Rounds lengthen with each busy connection, so one at a time would never catch up.
            self._backlog.accept_more()
            loop.call_soon(self._work, loop)

    def _next_lane(self) -> Lane | None:
        if self._turns.jobs and self._batches.jobs:
            return self._turns if self._batch_lead >= 0 else self._batches
        self._batch_lead = 0.0
        return self._turns if self._turns.jobs else self._batches if self._batches.jobs else None

    def _step(self, lane: Lane, now: float) -> None:
        job = lane.jobs[0]
        if not job.answer.cancelled():
            try:
                if job.client_gone():
                    metrics.abandoned.inc()
                    raise client_left()
                if not job.started:
                    if now - job.queued_at > lane.timeout:
                        raise _shed("queue_timeout", f"the request waited {lane.timeout:g} s")
                    metrics.queue_seconds.observe(now - job.queued_at)
                    job.started = True
                next(job.steps)
                return
            except StopIteration as finished:
                job.answer.set_result(finished.value)
            except Exception as error:
                job.answer.set_exception(error)
        lane.jobs.popleft()
        # An error's traceback holds this frame, and the job holds the error and the request's
        # body. Left as a cycle, big bodies would pile up until the next full collection.
        del job


def _in_one_step(work: Callable[[], Result]) -> Steps[Result]:
    yield from ()
    return work()


def _shed(reason: str, cause: str) -> Refusal:
    metrics.shed.labels(reason).inc()
    return overloaded(cause)
