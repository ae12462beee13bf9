"""Who runs a search's tasks. A task is a method of a worker, and each machine has one worker for all its threads."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

Value = TypeVar("Value")
Share = TypeVar("Share")

_NAME = "treegen-worker"
_SECONDS_BETWEEN_CHECKS = 0.5  # On Windows, a wait without a timeout ignores Ctrl-C.


class Threads(ThreadPoolExecutor):
    """This machine's. Kernels release the GIL, and running them off the main thread keeps Ctrl-C prompt."""

    def __init__(self, jobs: int | None) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        self.jobs = jobs or cores or 1
        super().__init__(self.jobs, thread_name_prefix=_NAME)

    def share(self, work: Callable[[Share], None], shares: Iterable[Share]) -> None:
        """Do all the shares, in order, on every thread that is free or becomes so.

        A thread of the pool takes shares itself, since waiting for the pool that it is part of could never end.
        """
        waiting = deque(shares)
        takes_part = len(waiting) == 1 or threading.current_thread().name.startswith(_NAME)
        others = [self.submit(_take_shares, work, waiting) for _ in range(min(self.jobs, len(waiting)) - takes_part)]
        try:
            if takes_part:
                _take_shares(work, waiting)
            for other in others:
                if not (takes_part and other.cancel()):
                    result_of(other)
        finally:
            waiting.clear()


def _take_shares(work: Callable[[Share], None], waiting: deque[Share]) -> None:
    while True:
        try:
            share = waiting.popleft()
        except IndexError:
            return
        work(share)


@contextmanager
def running_threads(jobs: int | None) -> Iterator[Threads]:
    """A pool that, on an error or Ctrl-C, drops its queue and does not wait."""
    threads = Threads(jobs)
    try:
        yield threads
    finally:
        threads.shutdown(wait=False, cancel_futures=True)


def finished(futures: Iterable[Future[Value]]) -> set[Future[Value]]:
    """The futures that are done, after a short wait for the first."""
    return wait(futures, timeout=_SECONDS_BETWEEN_CHECKS, return_when=FIRST_COMPLETED).done


def result_of(future: Future[Value]) -> Value:
    while not (future.done() or finished([future])):
        pass
    return future.result()


class Stoppable(Protocol):
    def stop(self) -> None:
        """End the running tasks, and refuse later ones."""


class Pool(Protocol):
    def submit(self, task: Callable[..., Value], *arguments: Any) -> Future[Value]:
        """Run `task(worker, *arguments)`."""

    def slots(self) -> int:
        """How many tasks to keep under way."""


@dataclass(frozen=True)
class _ThreadPool:
    worker: Stoppable
    threads: Threads

    def submit(self, task: Callable[..., Value], *arguments: Any) -> Future[Value]:
        return self.threads.submit(task, self.worker, *arguments)

    def slots(self) -> int:
        return self.threads.jobs


@contextmanager
def thread_pool(worker: Stoppable, threads: Threads) -> Iterator[Pool]:
    try:
        yield _ThreadPool(worker, threads)
    finally:
        worker.stop()
