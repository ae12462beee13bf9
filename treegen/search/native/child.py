"""Have a kernel compiled by a child process, so that this one never imports numba. compiler/ is the other end."""

import itertools
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import treegen
from treegen.common.messages import wait_displays
from treegen.errors import InputError
from treegen.search.native import cache

log = logging.getLogger(__name__)

CODE, OTHER_SOURCE = b"code: ", b"other source"
"""How the child's replies start. Any other line is a sign of life, or part of a traceback."""

_SECONDS_KEPT_IDLE = 20
_SECONDS_UNMENTIONED = 3

_compilers: dict[int, "_Compiler"] = {}  # By process, since one that was forked must not share its parent's child.
_notices = itertools.count()
_waiting: set[threading.Thread] = set()


def compile_and_save(request: object, name: str) -> bytes:
    """The machine code that the child makes of `request`. It is kept in the cache under `name`."""
    compiler = _compilers.setdefault(os.getpid(), _Compiler())
    with one_wait():
        return compiler.code(request, name)


@contextmanager
def one_wait() -> Iterator[None]:
    """All that this thread has compiled in the block is one wait, which is shown once it has lasted a while.

    Nobody waits for a daemon thread, and a notice would land in what a player is typing.
    """
    thread = threading.current_thread()
    if thread.daemon or thread in _waiting:
        yield
        return
    with ExitStack() as shown:
        timer = threading.Timer(_SECONDS_UNMENTIONED, _show_wait, [shown])
        timer.start()
        _waiting.add(thread)
        try:
            yield
        finally:
            _waiting.remove(thread)
            timer.cancel()
            timer.join()


def _show_wait(shown: ExitStack) -> None:
    if wait_displays:
        shown.enter_context(wait_displays[-1]("Compiling for this machine, once"))
    elif next(_notices) == 0:
        log.info("Compiling kernels for this machine, which takes under a minute. Later runs reuse them.")


class _Compiler:
    """One child serves kernels that are wanted in close succession, which share its start and many of their callees."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._child: subprocess.Popen[bytes] | None = None
        self._compiled: dict[str, bytes] = {}

    def code(self, request: object, name: str) -> bytes:
        with self._lock:
            if name not in self._compiled:  # Another thread may have been first.
                self._compiled[name] = self._ask(pickle.dumps(request))
                timer = threading.Timer(_SECONDS_KEPT_IDLE, self._end_if_idle, [len(self._compiled)])
                timer.daemon = True
                timer.start()
            cache.write(name, self._compiled[name])
            return self._compiled[name]

    def _ask(self, request: bytes) -> bytes:
        try:
            if self._child is None or self._child.poll() is not None:
                self._end()
                self._child = _start_child()
            return _exchange(self._child, request)
        except BaseException:  # After Ctrl-C too: its reply must not be taken for the next one.
            self._end()
            raise

    def _end_if_idle(self, compiled_before: int) -> None:
        with self._lock:
            if len(self._compiled) == compiled_before:
                self._end()

    def _end(self) -> None:
        child, self._child = self._child, None
        if child is not None:
            with suppress(OSError), child:
                child.kill()


def _start_child() -> subprocess.Popen[bytes]:
    """The child imports what this process would, from any folder. It ends itself once nobody reads what it writes."""
    folders = list(map(os.path.abspath, sys.path))
    if (home := str(Path(treegen.__file__).parent.parent)) not in folders:
        folders.insert(0, home)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "treegen.search.native.compiler"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=Path(__file__).parent,  # numba would read settings from a file in the user's folder.
        env=environment | cache.SETTINGS | {"PYTHONPATH": os.pathsep.join(folders), "OPENBLAS_NUM_THREADS": "1"},
        start_new_session=True,  # Ctrl-C is for this process to answer.
    )


def _exchange(child: subprocess.Popen[bytes], request: bytes) -> bytes:
    assert child.stdin and child.stdout
    with suppress(OSError):  # If the child has ended, what it wrote says why.
        child.stdin.write(request.hex().encode() + b"\n")
        child.stdin.flush()
    output = []
    for line in child.stdout:
        if line.startswith(CODE):
            return bytes.fromhex(line.removeprefix(CODE).decode())
        if line.startswith(OTHER_SOURCE):
            raise InputError("treegen or one of its libraries was changed while it ran. Run it again.")
        if line.strip():
            output.append(line.decode(errors="replace"))
    if child.wait() < 0:
        raise InputError(f"signal {-child.returncode} ended the compiler, perhaps for lack of memory. Run it again.")
    raise RuntimeError("The compiler failed:\n" + "".join(output))
