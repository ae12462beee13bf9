"""How kernels are compiled, and where the machine code is kept."""

import functools
import hashlib
import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, event

from treegen.files import cache_folder

log = logging.getLogger(__name__)

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels never allocate, so they can do without numba's reference counts, which threads would fight over.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, and keep its machine code for later runs."""
    compiled, folder = numba.njit(function, **_OPTIONS), _kernel_folder()
    # numba reads this setting when a cache is made. Other users of numba in this process keep their own.
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder
    try:
        if folder:
            compiled._cache = _QuickCache(function)
    finally:
        numba.config.CACHE_DIR = theirs
    return cast(Function, compiled)


def routine(function: Function) -> Function:
    """Compile a function that only other compiled code calls."""
    return _callee(function)


def inlined(function: Function) -> Function:
    """Compile a small function into its callers."""
    return _callee(function, forceinline=True)


def view(function: Function) -> Function:
    """Paste a function into its callers: without reference counts, that is the only way to return a slice."""
    return _callee(function, inline="always")


def _callee(function: Function, **options: object) -> Function:
    compiled = numba.njit(function, no_cpython_wrapper=True, **options, **_OPTIONS)
    # Left alone, numba compiles a function once more for each constant that it is called with.
    resolve = compiled.get_call_template
    compiled.get_call_template = lambda kinds, named: resolve(tuple(map(numba.types.unliteral, kinds)), named)
    return cast(Function, compiled)


@functools.cache
def _kernel_folder() -> str:
    """A folder named after all the kernels' source, since numba misses edits to a callee in another file."""
    source = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    digest = hashlib.sha256(source + repr(numba.config.BOUNDSCHECK).encode()).hexdigest()
    folder = cache_folder() / "kernels" / digest[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return str(folder)
    except OSError:
        pass
    log.warning("%s is read-only, so every run compiles anew. Set TREEGEN_CACHE to a writable folder.", cache_folder())
    return ""


class _QuickCache(caching.FunctionCache):  # type: ignore[misc]
    """numba's own cache first loads its whole library, a third of its start. Kernels call nothing in it."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        return self._load_overload(signature, context)


class _FirstRunNotice(event.Listener):  # type: ignore[misc]
    given = False

    def on_start(self, compilation: Any) -> None:
        if not self.given and compilation.data["dispatcher"].py_func.__module__.startswith(__package__):
            self.given = True
            log.info("Compiling kernels for this machine, which takes under a minute. Later runs reuse them.")

    def on_end(self, compilation: Any) -> None:
        pass


event.register("numba:compile", _FirstRunNotice())
