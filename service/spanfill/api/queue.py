"""One worker's bounded queue.

Work runs on the event loop itself, one turn at a time, and the loop gets control back between
turns. A turn is over in about a millisecond, so handing it to a thread and back would cost more
than it frees; and an answer cannot depend on what else is in flight, since nothing else is.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from operator import attrgetter
from time import perf_counter
from typing import Any, TypeVar

from spanfill.api import metrics
from spanfill.api.backlog import Backlog
from spanfill.api.refusals import Refusal, client_left, overloaded

Result = TypeVar("Result")
Steps = Generator[None, None, Result]  # work that yields wherever other work may cut in

_MAX_ACCEPTING_SECONDS = 0.01
_MAX_SLICE_SECONDS = 0.1
# Turns that are already waiting run back to back for this long. The encoder and the HTTP code push
# each other out of the CPU's caches, so both are faster in runs.
_RUN_SECONDS = 0.01


@dataclass(slots=True)
class _Job:
    steps: Steps[Any]
    client_gone: Callable[[], bool]
    answer: asyncio.Future[Any]
    queued_at: float
    started: bool = False


@dataclass(slots=True, eq=False)
class Lane:
    """First come, first served: at most `size` jobs, each waiting at most `timeout` seconds."""

    size: int
    timeout: float
    jobs: deque[_Job] = field(default_factory=deque)
    used: float = 0  # seconds of work, on a clock that the lanes with jobs keep level


class WorkQueue:
    """Single turns, long texts and batches wait in separate lanes, which share the time equally."""

    def __init__(self, *, turns: Lane, long_texts: Lane, batches: Lane, backlog: Backlog) -> None:
        self.turns, self.long_texts, self.batches = self._lanes = turns, long_texts, batches
        self._backlog = backlog
        self._busy: list[Lane] = []  # the lanes that have jobs
        self._clock = 0.0  # what the lane that ran last had used before
        self._paused_at: float | None = None  # None while there is no work
        metrics.queue_capacity.set(sum(lane.size for lane in self._lanes))

    def submit(
        self, lane: Lane, steps: Steps[Result], client_gone: Callable[[], bool]
    ) -> asyncio.Future[Result]:
        """Queue work, or raise the 503."""
        now = perf_counter()
        # Slow turns fill a lane's time before its places. Say so now, not after the wait.
        behind = bool(lane.jobs) and now - lane.jobs[0].queued_at > lane.timeout / 2
        if len(lane.jobs) >= lane.size or behind:
            raise _shed("queue_full", "its queue is full")
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[Result] = loop.create_future()
        if not lane.jobs:  # a lane that was idle is owed nothing
            lane.used = max(lane.used, self._clock)
            self._busy.insert(0, lane)
        lane.jobs.append(_Job(steps, client_gone, answer, now))
        if self._paused_at is None:
            self._paused_at = now
            loop.call_soon(self._work, loop)
        return answer

    def _work(self, loop: asyncio.AbstractEventLoop) -> None:
        # As a rule this is one step or one run. But when a flood of requests to refuse has kept
        # the loop busy, the accepted ones get as long again, and so still have half of the CPU.
        assert self._paused_at is not None
        now = perf_counter()
        run_ends = now + _RUN_SECONDS
        until = now + min(now - self._paused_at, _MAX_SLICE_SECONDS)
        while self._busy:
            lane, began = min(self._busy, key=attrgetter("used")), now
            self._clock = lane.used
            self._step(lane, began)
            now = perf_counter()
            lane.used += now - began
            if not lane.jobs:
                self._busy.remove(lane)
            if now >= until and not (self.turns.jobs and now < run_ends):
                break
        metrics.queue_depth.set(sum(len(lane.jobs) for lane in self._busy))
        self._paused_at = now
        loop.call_soon(self._pause, loop)

    def _pause(self, loop: asyncio.AbstractEventLoop) -> None:
        # The loop accepts one connection per round. With a turn in every round, a burst would
        # wait unseen in the kernel's backlog, and the probes behind it, instead of getting a 503.
        assert self._paused_at is not None
        if not self._busy:
            self._paused_at = None
        elif not self._backlog:
            loop.call_soon(self._work, loop)
        elif perf_counter() - self._paused_at < _MAX_ACCEPTING_SECONDS:
            loop.call_soon(self._pause, loop)
        else:
            # Rounds lengthen with each busy connection, so one at a time would never catch up.
            self._backlog.accept_more()
            loop.call_soon(self._work, loop)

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


def in_one_step(work: Callable[[], Result]) -> Steps[Result]:
    """Short work, which nothing cuts into."""
    yield from ()
    return work()


def _shed(reason: str, cause: str) -> Refusal:
    metrics.shed.labels(reason).inc()
    return overloaded(cause)
