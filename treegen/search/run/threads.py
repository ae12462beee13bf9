"""This machine's threads. Kernels release the GIL, and running them off the main thread keeps Ctrl-C prompt."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

Result = TypeVar("Result")
Share = TypeVar("Share")

_NAME = "treegen-worker"
_SECONDS_BETWEEN_CHECKS = 0.5  # On Windows, a wait without a timeout ignores Ctrl-C.


class Threads(ThreadPoolExecutor):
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


def finished(futures: Iterable[Future[Result]]) -> set[Future[Result]]:
    """The futures that are done, after a short wait for the first."""
    return wait(futures, timeout=_SECONDS_BETWEEN_CHECKS, return_when=FIRST_COMPLETED).done


def result_of(future: Future[Result]) -> Result:
    while not (future.done() or finished([future])):
        pass
    return future.result()
