"""A pool on a Dask cluster, which runs a lost machine's tasks again elsewhere."""

import logging
import threading
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from typing import Any

from treegen.errors import InputError
from treegen.search.run.pool import Pool, Result, Stoppable

log = logging.getLogger(__name__)

_CONNECT_SECONDS = 8


class _WorkerMaker:
    """How to make one search's worker. Dask sends it to each machine once."""

    def __init__(self, make: Callable[[], Stoppable]) -> None:
        self.name, self.make = uuid.uuid4().hex, make

    def itself(self) -> "_WorkerMaker":
        return self


class _ClusterPool:
    def __init__(self, client: Any, maker: _WorkerMaker) -> None:
        self._client = client
        self._executor = client.get_executor(pure=False)
        # As a task's result it is made again if the machines that hold it are lost, which scattered data is not.
        self._maker = client.submit(_WorkerMaker.itself, maker)

    def submit(self, task: Callable[..., Result], *arguments: Any) -> Future[Result]:
        future: Future[Result] = self._executor.submit(_run, self._maker, task, *arguments)
        return future

    def slots(self) -> int:
        return 2 * int(sum(self._client.nthreads().values())) or 1


@contextmanager
def cluster_pool(make_worker: Callable[[], Stoppable], address: str) -> Iterator[Pool]:
    client, maker, dask_log = _connect(address), _WorkerMaker(make_worker), logging.getLogger("distributed.client")
    level = dask_log.level
    dask_log.setLevel(logging.CRITICAL)  # It would print tracebacks for what is reported below.
    from distributed import KilledWorker

    try:
        if not client.nthreads():
            log.info("The scheduler has no workers yet. Start some with `dask worker %s`.", address)
        yield _ClusterPool(client, maker)
    except (OSError, CancelledError, KilledWorker):
        raise InputError(f"lost the cluster at {address}. With --checkpoint, a rerun resumes.") from None
    finally:
        with suppress(Exception):
            client.run(_end, maker.name, on_error="ignore", callback_timeout=0.5)
        with suppress(Exception):
            client.close(timeout=0.5)
        dask_log.setLevel(level)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--scheduler needs Dask. Install treegen with its extra: pip install '.[cluster]'") from None
    try:
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {address} ({error}). Start one: `dask scheduler`.") from None


# On each machine of the cluster: the worker of the one search in hand, and the searches that have ended.
_workers: dict[str, Stoppable] = {}
_ended: set[str] = set()
_making = threading.Lock()


def _run(maker: _WorkerMaker, task: Callable[..., Result], *arguments: Any) -> Result:
    with _making:
        if maker.name not in _workers and maker.name not in _ended:
            _workers.clear()
            _workers[maker.name] = maker.make()
        worker = _workers.get(maker.name)
    if worker is None or maker.name in _ended:  # The search may have ended while its worker was being made.
        _end(maker.name)
        raise CancelledError
    return task(worker, *arguments)


def _end(name: str) -> None:
    _ended.add(name)
    if worker := _workers.pop(name, None):
        worker.stop()
