"""A pool on a Dask cluster, which runs a lost machine's tasks again elsewhere."""

import hashlib
import logging
import pickle
import sys
import threading
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import treegen
from treegen.errors import InputError
from treegen.search.pool import Pool, Stoppable, Value

log = logging.getLogger(__name__)

_CONNECT_SECONDS = 8
_SECONDS_BETWEEN_COUNTS = 1


class _ClusterPool:
    def __init__(self, client: Any, name: str, make_worker: Callable[[], Stoppable]) -> None:
        self._client, self._name = client, name
        self._executor = client.get_executor(pure=False)
        # Dask sends it to each machine once. As a task's result it is made again if the machines that hold it are lost.
        self._make_worker = client.submit(bytes, pickle.dumps(make_worker))

    def submit(self, task: Callable[..., Value], *arguments: Any) -> Future[Value]:
        call = only_with_this_code(_run, self._name, task, arguments)  # A worker may join at any time.
        future: Future[Value] = self._executor.submit(call, {"further": [self._make_worker]})
        return future

    def slots(self) -> int:
        return 2 * int(sum(self._client.nthreads().values())) or 1


@contextmanager
def cluster_pool(make_worker: Callable[[], Stoppable], address: str) -> Iterator[Pool]:
    client, name, dask_log = _connect(address), uuid.uuid4().hex, logging.getLogger("distributed.client")
    level, ended = dask_log.level, threading.Event()
    dask_log.setLevel(logging.CRITICAL)  # It would print tracebacks for what is reported below.
    from distributed import KilledWorker

    try:
        threading.Thread(target=_say_when_no_worker_is_left, args=(client, address, ended), daemon=True).start()
        yield _ClusterPool(client, name, make_worker)
    except OtherCode as error:
        raise InputError(f"{error} Install there what this machine has, and restart that worker. Or stop it.") from None
    except (OSError, CancelledError, KilledWorker):
        raise InputError(f"lost the cluster at {address}. With `checkpoint`, a rerun resumes.") from None
    finally:
        ended.set()
        with suppress(Exception):
            client.run(only_with_this_code(_end, name), {"further": []}, on_error="ignore", callback_timeout=0.5)
        with suppress(Exception):
            client.close(timeout=0.5)
        dask_log.setLevel(level)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError('`scheduler` needs Dask. Install treegen with its extra: pip install ".[cluster]"') from None
    try:
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {address} ({error}). Start one: `dask scheduler`.") from None


def _say_when_no_worker_is_left(client: Any, address: str, ended: threading.Event) -> None:
    had_workers = True
    with suppress(Exception):  # A lost scheduler is reported by the tasks that were waiting for it.
        while not ended.is_set():
            has_workers = bool(client.nthreads())
            if had_workers and not has_workers:
                log.warning("the cluster has no workers, so the search waits. Start some: `dask worker %s`.", address)
            had_workers = has_workers
            ended.wait(_SECONDS_BETWEEN_COUNTS)


# On each machine of the cluster: the worker of the one search in hand, and the searches that have ended.
_workers: dict[str, Stoppable] = {}
_ended: set[str] = set()
_making = threading.Lock()


def _run(name: str, task: Callable[..., Value], arguments: tuple[Any, ...], make_worker: bytes) -> Value:
    with _making:
        if name not in _workers and name not in _ended:
            _workers.clear()
            _workers[name] = pickle.loads(make_worker)()
        worker = _workers.get(name)
    if worker is None or name in _ended:  # The search may have ended while its worker was being made.
        _end(name)
        raise CancelledError
    return task(worker, *arguments)


def _end(name: str) -> None:
    _ended.add(name)
    if worker := _workers.pop(name, None):
        worker.stop()


# A proof may rest on another machine's results only if that machine runs the very same treegen.


OtherCode = ImportError
"""What a machine raises to refuse a call. It must be a built-in error, since that machine may have no treegen."""

_SOURCES = sorted(Path(treegen.__file__).parent.rglob("*.py"), key=Path.as_posix)
DIGEST = hashlib.sha256("".join(path.read_text("utf-8") for path in _SOURCES).encode()).hexdigest()
"""A version number would not do: it stays the same from one commit to the next."""

_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"

# This is sent as text. Dask would send a function as bytecode, which crashes any other version of Python.
_CHECK = """
import importlib, pickle, sys, distributed

def refuse(has):
    raise ImportError(f"the Dask worker {distributed.get_worker().name} has {has}.")

if (own := f"{sys.version_info.major}.{sys.version_info.minor}") != python:
    refuse(f"Python {own}, and not {python}")
try:
    found = importlib.import_module(module).DIGEST
except ImportError as error:
    found = error.name
if found != digest:
    refuse("no treegen" if found == "treegen" else "another version of treegen")
function, arguments = pickle.loads(sealed)
"""


def only_with_this_code(function: Callable[..., Any], *arguments: Any) -> Callable[..., Any]:
    """A call for a Dask worker, which first checks that it has this Python and this treegen.

    It takes `{"further": [...]}`, the arguments that follow these. Nothing of treegen is unpickled before the check.
    """
    facts = {"python": _PYTHON, "module": __name__, "digest": DIGEST, "sealed": pickle.dumps((function, arguments))}
    return partial(eval, "exec(check, globals()) or function(*arguments, *further)", facts | {"check": _CHECK})
