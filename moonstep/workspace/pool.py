"""Where jobs run, so that nobody waits for somebody else.

Every job begins in one of a few ready workers. One that turns out to be long takes its worker out of the pool, to run
on at the lowest priority, and another is started in its place. So nothing has to guess what a job will cost.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, LifoQueue
from typing import Any, Protocol

from moonstep.worker import Outcome, Share, Worker, WorkerDied
from moonstep.workspace import say
from solvers.core import InputError

READY = 3  # workers: two long jobs can begin at once, and leave one
SHORT_CPU, SHORT_WALL = 0.25, 2.0  # seconds, past either of which a job is long
PATIENCE = 600  # seconds
TICK = 0.05
ABANDONED_AFTER = 2  # seconds with nobody waiting for a job
# A tab keeps the worker of its long job for a while, since that holds what it has read.
KEPT_FOR, MOST_KEPT = 40, 3  # seconds since the tab's last job, and workers
KEPT_AT_MOST = 180  # seconds since its last long one

type Call = tuple[Callable[..., Any], tuple[object, ...]]


class Unfinished(InputError):
    """A job that was ended, through no fault of its input."""


class Watcher(Protocol):
    def waiting(self, share: Share | None) -> None:
        """It may raise, to leave the job running. Asking for the same job again goes on waiting for it."""

    def done(self) -> None: ...


class Pool:
    def __init__(self, *modules: str) -> None:
        self._modules = modules
        self._ready = LifoQueue[Worker]()  # the last to have worked has the warmest caches
        self._workers: set[Worker] = set()
        self._closed = threading.Event()
        self.waiters: set[Waiter] = set()  # those that hold a worker
        self._start(READY)
        threading.Thread(target=self._tidy, daemon=True).start()

    def _start(self, count: int) -> None:
        def start() -> None:
            for _ in range(count):  # in turn, so that the first is ready sooner
                self._workers.add(worker := Worker(*self._modules))
                with suppress(WorkerDied):  # `take` sees to it
                    worker.outcome(None)
                self._ready.put(worker)

        if not self._closed.is_set():
            threading.Thread(target=start, daemon=True).start()

    def take(self) -> Worker | None:
        try:
            worker = self._ready.get(timeout=TICK)
        except Empty:
            return None
        if worker.is_alive:
            return worker
        self.end(worker)
        self.replace()
        return None

    def give_back(self, worker: Worker) -> None:
        self._ready.put(worker)

    def replace(self) -> None:
        self._start(1)

    def end(self, worker: Worker) -> None:
        self._workers.discard(worker)
        worker.end()

    def _tidy(self) -> None:
        while not self._closed.wait(ABANDONED_AFTER / 4):
            for place, waiter in enumerate(sorted(self.waiters.copy(), key=lambda waiter: waiter.idle_for)):
                waiter.tidy(KEPT_FOR if place < MOST_KEPT else ABANDONED_AFTER)

    def close(self) -> None:
        self._closed.set()
        for worker in self._workers.copy():
            self.end(worker)


class Waiter:
    """One tab's jobs. It has one at a time, so a new job ends the one before."""

    def __init__(self, pool: Pool) -> None:
        self._pool, self._lock = pool, threading.Lock()
        self._worker: Worker | None = None
        self._is_own = False  # whether the worker has left the pool
        self._running: Call | None = None
        self._began = self._last_waited = self._last_long = time.monotonic()
        self._finished = deque[tuple[Call, Outcome]](maxlen=3)  # long ones, for a command that is cut short and redone
        self.watcher: Watcher | None = None
        self.is_hurried = False  # so that a long job is stopped

    @property
    def idle_for(self) -> float:
        return time.monotonic() - self._last_waited

    def run(self, function: Callable[..., Any], *args: object) -> Any:
        call = function, args
        with self._lock:
            try:
                known = next((outcome for earlier, outcome in self._finished if earlier == call), None)
                outcome = known or self._wait_for(call)
            except WorkerDied:
                self._let_go()
                outcome = Outcome(error=Unfinished(say("worker_died")))
            finally:
                self._last_waited = time.monotonic()
        if self.watcher:
            self.watcher.done()
        return outcome.value()

    def _wait_for(self, call: Call) -> Outcome:
        worker = self._worker if self._running == call and self._worker else self._begin(call)
        while (outcome := worker.outcome(TICK)) is None:
            self._last_waited = time.monotonic()
            taken = self._last_waited - self._began
            if worker.spent < SHORT_CPU and taken < SHORT_WALL:
                continue
            if self.is_hurried or taken > PATIENCE:
                self._let_go()
                return Outcome(
                    error=Unfinished(say("stopped") if self.is_hurried else say("too_slow", seconds=PATIENCE))
                )
            self._last_long = self._last_waited
            if not self._is_own:
                self._is_own = True
                worker.give_way()
                self._pool.replace()
                self._pool.waiters.add(self)
            if self.watcher:
                self.watcher.waiting(worker.share)
        self._running = None
        if not self._is_own:
            self._pool.give_back(worker)
            self._worker = None
        elif worker.spent > SHORT_CPU:
            self._finished.append((call, outcome))
        return outcome

    def _begin(self, call: Call) -> Worker:
        if self._running or (self._worker and not self._worker.is_alive):
            self._let_go()
        while not self._worker:
            self._worker = self._pool.take()
        self._running, self._began = call, time.monotonic()
        self._worker.begin(call[0], *call[1])
        return self._worker

    def _let_go(self) -> None:
        if self._worker:
            self._pool.end(self._worker)
            if not self._is_own:
                self._pool.replace()
        self._worker, self._running, self._is_own = None, None, False
        self._finished.clear()
        self._pool.waiters.discard(self)

    def tidy(self, kept_for: float) -> None:
        """End a job that nobody waits for any more, or a worker that has long had none."""
        if self._lock.acquire(blocking=False):
            is_spent = time.monotonic() - self._last_long > KEPT_AT_MOST
            if self.idle_for > (ABANDONED_AFTER if self._running or is_spent else kept_for):
                self._let_go()
            self._lock.release()
