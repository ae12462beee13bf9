"""Who runs a search's tasks: this machine's threads, or a Dask cluster."""

import logging
import threading
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from treegen.errors import InputError
from treegen.search.kernels.state import Stopped
from treegen.search.lexicon import Lexicon
from treegen.search.threads import Threads
from treegen.search.worker import Job, Worker

log = logging.getLogger(__name__)

_PATIENCE = 8  # Seconds to wait for a scheduler.


@dataclass(frozen=True)
class Crew:
    submit: Callable[..., Future[Any]]
    """Takes a method of Worker and its arguments."""
    slots: Callable[[], int]
    """How many tasks to keep under way."""


@contextmanager
def local_crew(job: Job, lexicon: Lexicon) -> Iterator[Crew]:
    worker, threads = Worker(job, lexicon), lexicon.threads
    try:
        yield Crew(lambda task, *arguments: threads.submit(task, worker, *arguments), lambda: threads.jobs)
    finally:
        worker.solver.stop()


@contextmanager
def cluster_crew(job: Job, address: str) -> Iterator[Crew]:
    """Dask runs a lost worker's tasks again elsewhere, and every result comes back here as soon as it is known."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError("--scheduler needs Dask. Install treegen with its extra: pip install '.[cluster]'") from None
    try:
        client: Any = Client(address, timeout=_PATIENCE, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {address} ({error}). Start one: `dask scheduler`.") from None
    name, dask_log = uuid.uuid4().hex, logging.getLogger("distributed.client")
    level = dask_log.level
    dask_log.setLevel(logging.CRITICAL)  # It would print tracebacks for what is reported below.
    try:
        if not client.nthreads():
            log.info("The scheduler has no workers yet. Start some with `dask worker %s`.", address)
        shared = client.submit(_Parcel.sealed, _Parcel(name, job))
        executor = client.get_executor(pure=False)
        yield Crew(lambda *task: executor.submit(_run, shared, *task), lambda: 2 * sum(client.nthreads().values()) or 1)
    except (OSError, CancelledError, KilledWorker):
        raise InputError(f"lost the cluster at {address}. With --checkpoint, a rerun resumes.") from None
    finally:
        with suppress(Exception):
            client.run(_dismiss, name, on_error="ignore", callback_timeout=0.5)
        with suppress(Exception):
            client.close(timeout=0.5)
        dask_log.setLevel(level)


class _Parcel:
    """A job as a task's result, which Dask sends to each worker once, and makes again if its holders are lost."""

    def __init__(self, name: str, job: Job) -> None:
        self.name, self.job = name, job

    def sealed(self) -> "_Parcel":
        return self


# In a cluster's worker process: the one job in hand, whose table and memo all its threads share.
_workers: dict[str, Worker] = {}
_dismissed: set[str] = set()
_hiring = threading.Lock()


def _run(parcel: _Parcel, task: Callable[..., Any], *arguments: Any) -> Any:
    with _hiring:
        if parcel.name not in _workers and parcel.name not in _dismissed:
            _workers.clear()
            _workers[parcel.name] = Worker(parcel.job, Lexicon(parcel.job.game, Threads(1)))
        worker = _workers.get(parcel.name)
    if worker is None or parcel.name in _dismissed:  # The search may have ended while the table was being made.
        _dismiss(parcel.name)
        raise Stopped
    return task(worker, *arguments)


def _dismiss(name: str) -> None:
    _dismissed.add(name)
    if worker := _workers.pop(name, None):
        worker.solver.stop()
