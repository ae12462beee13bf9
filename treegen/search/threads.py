"""Worker threads. Kernels release the GIL, and running them off the main thread keeps Ctrl-C prompt."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from treegen.errors import InputError
from treegen.limits import MAX_JOBS

_NAME = "treegen-worker"


class Threads(ThreadPoolExecutor):
    def __init__(self, jobs: int | None) -> None:
        if jobs is not None and not 1 <= jobs <= MAX_JOBS:
            raise InputError(f"--jobs must be from 1 to {MAX_JOBS}.")
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        self.jobs = jobs or cores or 1
        super().__init__(self.jobs, thread_name_prefix=_NAME)

    def share(self, work: Callable[[slice], None], shares: Sequence[slice]) -> None:
        """Do all the shares. A worker does its own, since waiting for the pool that it is part of could never end."""
        alone = len(shares) == 1 or threading.current_thread().name.startswith(_NAME)
        list(map(work, shares) if alone else self.map(work, shares))


@contextmanager
def running_threads(jobs: int | None) -> Iterator[Threads]:
    """A pool that, on an error or Ctrl-C, drops its queue and does not wait."""
    threads = Threads(jobs)
    try:
        yield threads
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
