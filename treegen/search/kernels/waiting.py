"""While kernels compile: say so, show that it goes on, and let Ctrl-C through."""

import logging
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

log = logging.getLogger(__name__)

Result = TypeVar("Result")

_SECONDS_BETWEEN_SIGNS = 2.0
_STAND_IN = "treegen-compiler"


class Signs:
    """One notice a process, and then, on a terminal, a line every few seconds. numba compiles one thing at a time."""

    def __init__(self) -> None:
        self._functions = 0
        self._last_sign: float | None = None

    def kernel_started(self) -> None:
        if self._last_sign is None:
            log.info("Compiling kernels for this machine, which takes under a minute. Later runs reuse them.")
            self._last_sign = time.monotonic()

    def function_done(self) -> None:
        self._functions += 1
        due = self._last_sign is not None and time.monotonic() - self._last_sign >= _SECONDS_BETWEEN_SIGNS
        if due and _someone_watches():
            log.info("Still compiling: %d functions done.", self._functions)
            self._last_sign = time.monotonic()


def _someone_watches() -> bool:
    """Nobody waits for a daemon thread, and its lines would land in what a player is typing."""
    thread = threading.current_thread()
    return (thread.name == _STAND_IN or not thread.daemon) and sys.stderr is not None and sys.stderr.isatty()


def off_main_thread(work: Callable[[], Result]) -> Result:
    """Ctrl-C reaches only the main thread, and is lost there if it comes while LLVM is calling back into Python."""
    if threading.current_thread() is not threading.main_thread():
        return work()
    outcome: Future[Result] = Future()
    threading.Thread(target=_settle, args=(outcome, work), name=_STAND_IN, daemon=True).start()
    while not outcome.done():
        wait([outcome], timeout=0.1)  # On Windows, Ctrl-C does not end a wait that has no timeout.
    return outcome.result()


def _settle(outcome: Future[Result], work: Callable[[], Result]) -> None:
    try:
        outcome.set_result(work())
    except BaseException as error:
        outcome.set_exception(error)
